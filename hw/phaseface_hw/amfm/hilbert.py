"""Grey levels to the analytic image, along each line."""

from typing import Any

from amaranth import Mux

from phaseface.amfm.design import Design
from phaseface.amfm.folding import fold
from phaseface.words import GREY
from phaseface_hw.arith.adders import multiply
from phaseface_hw.arith.pipeline import Datapath, Pipeline, Staged, between
from phaseface_hw.stream.flow import Chain, Flow
from phaseface_hw.stream.video import shapes
from phaseface_hw.stream.window import RowWindow


class DcBlocker(Datapath):
    """Take a triangular local mean from each pixel, giving the analytic image's real part.

    The triangle's second difference has three taps, so two accumulators stand in for the rest.
    They start each line as if its first pixel had gone on for ever.
    """

    def __init__(self, design: Design, window: Flow) -> None:
        self._design = design
        super().__init__(window, Flow({"real": shapes(design.analytic)["real"]}))

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> list[Staged]:
        length, shift = self._design.dc_length, self._design.dc_shift
        fraction_bits = self._design.analytic_fraction_bits
        behind, middle, pixel, ahead = (inputs[n] for n in (0, length, length + 1, -1))
        if length == 1:
            return [pixel.map(lambda value: value.shift_left(fraction_bits))]
        step, start = Staged(self.i.tag.step), Staged(self.i.tag.start)

        def accumulate(total: Any, step: Any, start: Any, term: Any, initial: Any = 0) -> Any:
            return Mux(step, Mux(start, initial, total + term), total)

        ends = pipeline.register("ends", lambda a, b: a + b, ahead, behind)
        bend = pipeline.register("bend", lambda e, c: e - c.shift_left(1), ends, middle)
        steepest = 255 * length
        slope = pipeline.recur(
            "slope", accumulate, step, start, bend, shape=between(-steepest, steepest)
        )
        # Starting the mean half a step low makes the final cut round to nearest.
        half = (1 << shift >> 1) >> fraction_bits
        level = pipeline.register("level", lambda x: x.shift_left(shift) - half, ahead)
        mean = pipeline.recur(
            "mean", accumulate, step, start, slope, level, shape=between(-half, 255 << shift)
        )
        blocked = pipeline.register("blocked", lambda x, m: x.shift_left(shift) - m, pixel, mean)
        return [blocked.map(lambda value: value.shift_right(shift - fraction_bits))]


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

    def __init__(self, design: Design) -> None:
        length, radius = design.dc_length, len(design.hilbert) // 2
        pixels = RowWindow(Flow(shapes(GREY)), left=length + 1, right=length - 1)
        blocker = DcBlocker(design, pixels.gives)
        samples = RowWindow(blocker.gives, left=radius, right=radius)
        fir = HilbertFir(design, samples.gives)
        super().__init__(pixels=pixels, blocker=blocker, samples=samples, fir=fir)
