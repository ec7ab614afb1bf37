"""The analytic image through every channel of the Gabor bank at once."""

from functools import partial

import numpy as np

from phaseface.amfm.design import Design
from phaseface.amfm.folding import fold
from phaseface_hw.arith.adders import multiply
from phaseface_hw.arith.pipeline import Datapath, Pipeline, Staged
from phaseface_hw.stream.flow import Chain, Flow, SideBySide
from phaseface_hw.stream.video import shapes
from phaseface_hw.stream.window import Window


class Bank(Datapath):
    """Every response to one window, from a single adder graph."""

    def __init__(self, design: Design, window: Flow) -> None:
        self._design = design
        super().__init__(window, Flow(shapes(design.responses)))

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> list[Staged]:
        products = multiply(pipeline, inputs, fold(self._design.bank))
        shift = self._design.response_shift
        return [product.map(lambda value: value.shift_right(shift)) for product in products]


class Gabor(Chain):
    """The responses, as :func:`phaseface.amfm.model.gabor` gives them, up to ``width``."""

    def __init__(self, design: Design, lanes: int = 1, *, width: int) -> None:
        analytic = Flow(shapes(design.analytic), lanes=lanes)
        window = Window(analytic, used=np.asarray(design.bank.any(0)), width=width)
        super().__init__(window=window, bank=SideBySide(partial(Bank, design), window.gives))
