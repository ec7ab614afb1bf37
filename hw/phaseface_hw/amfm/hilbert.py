"""Grey levels to the analytic image, along each line."""

import itertools
from functools import partial
from operator import add, sub
from typing import Any

import numpy as np
from amaranth import Const, Mux, Shape

from phaseface.amfm.design import Design, Taps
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
    With ``keep_grey``, the pixel itself comes out too.
    """

    def __init__(self, design: Design, window: Flow, *, keep_grey: bool) -> None:
        self._design, self._keep_grey = design, keep_grey
        fields = {"real": shapes(design.analytic)["real"]} | (shapes(GREY) if keep_grey else {})
        super().__init__(window, Flow(fields, lanes=window.lanes))

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> list[Staged]:
        grey = inputs[self._design.dc_length + 1 :][: self.takes.lanes]
        return self._blocked(pipeline, inputs) + grey * self._keep_grey

    def _blocked(self, pipeline: Pipeline, inputs: list[Staged]) -> list[Staged]:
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
        step, start = (
            Staged(self.i.tag[flag], name=f"{name}_{flag}") for flag in ("step", "start")
        )
        total = pipeline.recur(name, accumulate, step, start, initial, whole, shape=shape)
        return [
            *(pipeline.register(name, sub, total, each, shape=shape) for each in later[::-1]),
            total,
        ]


class RowFilters(Datapath):
    """Pass the real part on, add its Hilbert transform, and smooth any grey levels beside it."""

    def __init__(self, design: Design, window: Flow) -> None:
        self._design = design
        fields = list(shapes(design.analytic).items())[: len(window.fields) + 1]
        super().__init__(window, Flow(dict(fields)))

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> list[Staged]:
        design, width = self._design, self.takes.window[-1]
        real, grey = inputs[:width], inputs[width:]

        def convolve(name: str, samples: list[Staged], taps: Taps, shift: int) -> Staged:
            near = samples[(width - len(taps)) // 2 :][: len(taps)]
            [total] = multiply(pipeline, near, fold(taps[None, None, ::-1]), name=f"{name}_sum")
            return pipeline.round(name, total, shift) if shift else total

        parts = [real[width // 2], convolve("imag", real, design.hilbert, design.hilbert_shift)]
        if grey and design.column:
            parts.append(convolve("smooth", grey, *design.column.row_filter))
        return parts


class Hilbert(Chain):
    """The analytic image, as :func:`phaseface.amfm.model.hilbert` gives it.

    With ``for_bank``, it is followed by the smoothed grey levels that a column channel needs.
    """

    def __init__(self, design: Design, lanes: int = 1, *, for_bank: bool = False) -> None:
        length, column = design.dc_length, design.column if for_bank else None
        grey = Flow(shapes(GREY), lanes=lanes)
        pixels = RowWindow(grey, left=length + 1, right=length - 1, recursive=True)
        blocker = DcBlocker(design, pixels.gives, keep_grey=column is not None)
        row_filters = [design.hilbert, column.smoothing] if column else [design.hilbert]
        radii = np.array([len(taps) // 2 for taps in row_filters])
        radius = int(radii.max())
        used = np.abs(np.arange(-radius, radius + 1)) <= radii[:, None]
        samples = RowWindow(blocker.gives, left=radius, right=radius, used=used)
        filters = SideBySide(partial(RowFilters, design), samples.gives)
        super().__init__(pixels=pixels, blocker=blocker, samples=samples, filters=filters)
