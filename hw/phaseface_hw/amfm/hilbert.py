"""Grey levels to the analytic image, along each line."""

import itertools
from functools import partial
from operator import add, sub
from typing import Any

from amaranth import Const, Mux, Shape

from phaseface.amfm.design import Design
from phaseface.amfm.folding import fold
from phaseface.words import GREY
from phaseface_hw.arith.adders import multiply
from phaseface_hw.arith.pipeline import Datapath, Pipeline, Staged, between
from phaseface_hw.stream.flow import Chain, Flow, SideBySide
from phaseface_hw.stream.video import shapes
from phaseface_hw.stream.window import RowWindow


class DcBlocker(Datapath):
    """Take a triangular local mean from each pixel, giving the analytic image's real part.

    The triangle's second difference has three taps, so two accumulators, which all lanes share,
    stand in for the rest. They start each line as if its first pixel had gone on for ever.
    """

    def __init__(self, design: Design, window: Flow) -> None:
        self._design = design
        super().__init__(
            window, Flow({"real": shapes(design.analytic)["real"]}, lanes=window.lanes)
        )

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> list[Staged]:
        length, shift = self._design.dc_length, self._design.dc_shift
        fraction_bits = self._design.analytic_fraction_bits
        behind, middle, pixels, ahead = (
            inputs[n:][: self.takes.lanes] for n in (0, length, length + 1, 2 * length)
        )
        if length == 1:
            return [pixel.map(lambda value: value.shift_left(fraction_bits)) for pixel in pixels]
        ends = map(partial(pipeline.register, "ends", add), ahead, behind)
        bend = partial(pipeline.register, "bend", lambda e, c: e - c.shift_left(1))
        steepest, zero = 255 * length, Staged(Const(0))
        bends = list(map(bend, ends, middle))
        slopes = self._running_sums(pipeline, "slope", bends, zero, between(-steepest, steepest))
        # Starting the mean half a step low makes the final cut round to nearest.
        half = (1 << shift >> 1) >> fraction_bits
        level = pipeline.register("level", lambda x: x.shift_left(shift) - half, behind[0])
        means = self._running_sums(pipeline, "mean", slopes, level, between(-half, 255 << shift))
        blocked = partial(pipeline.register, "blocked", lambda x, m: x.shift_left(shift) - m)
        cut = shift - fraction_bits
        return [
            each.map(lambda value: value.shift_right(cut)) for each in map(blocked, pixels, means)
        ]

    def _running_sums(
        self, pipeline: Pipeline, name: str, terms: list[Staged], initial: Staged, shape: Shape
    ) -> list[Staged]:
        """Only the last lane's sum is a loop. The others take the later terms back off it."""

        def accumulate(total: Any, step: Any, start: Any, initial: Any, term: Any) -> Any:
            return Mux(step, Mux(start, initial, total) + term, total)

        *later, whole = itertools.accumulate(terms[::-1], partial(pipeline.register, "terms", add))
        step, start = Staged(self.i.tag.step), Staged(self.i.tag.start)
        total = pipeline.recur(name, accumulate, step, start, initial, whole, shape=shape)
        return [
            *(pipeline.register(name, sub, total, each, shape=shape) for each in later[::-1]),
            total,
        ]


class HilbertFir(Datapath):
    """Pass the real part on, with its Hilbert transform as the imaginary part."""

    def __init__(self, design: Design, window: Flow) -> None:
        self._design = design
        super().__init__(window, Flow(shapes(design.analytic)))

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> list[Staged]:
        [product] = multiply(pipeline, inputs, fold(self._design.hilbert[None, None, ::-1]))
        return [
            inputs[len(inputs) // 2],
            pipeline.round("imag", product, self._design.hilbert_shift),
        ]


class Hilbert(Chain):
    """The analytic image, as :func:`phaseface.amfm.model.hilbert` gives it."""

    def __init__(self, design: Design, lanes: int = 1) -> None:
        length, radius = design.dc_length, len(design.hilbert) // 2
        grey = Flow(shapes(GREY), lanes=lanes)
        pixels = RowWindow(grey, left=length + 1, right=length - 1, recursive=True)
        blocker = DcBlocker(design, pixels.gives)
        samples = RowWindow(blocker.gives, left=radius, right=radius)
        fir = SideBySide(partial(HilbertFir, design), samples.gives)
        super().__init__(pixels=pixels, blocker=blocker, samples=samples, fir=fir)
