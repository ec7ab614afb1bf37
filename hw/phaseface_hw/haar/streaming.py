"""The ``integral`` and ``haar`` cores: one word out for each pixel in."""

from typing import Any

import numpy as np
from amaranth import Cat, Mux, signed

from phaseface.amfm.folding import fold
from phaseface.haar.feature_set import FeatureSet
from phaseface.haar.integral import INTEGRAL
from phaseface.words import GREY
from phaseface_hw.arith.adders import multiply
from phaseface_hw.arith.memories import LINE_LOOP, line_memory
from phaseface_hw.arith.pipeline import Datapath, Pipeline, Staged
from phaseface_hw.haar import sums
from phaseface_hw.stream.core import VideoCore
from phaseface_hw.stream.flow import Flow
from phaseface_hw.stream.video import Size, shapes


class Integral(Datapath):
    """The integral image, as :func:`phaseface.haar.integral.streamed` gives it."""

    line_gap = LINE_LOOP - 1

    def __init__(self, *, width: int) -> None:
        self._width = width
        super().__init__(Flow(shapes(GREY)), Flow(shapes(INTEGRAL)))

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> list[Staged]:
        raster = sums.Raster.of(pipeline, self.valid, self.i.tag, self._width)
        return [sums.integral(pipeline, raster, inputs[0], INTEGRAL.fields[0].width)]


class SlidingFeatures(Datapath):
    """The words of :meth:`FeatureSet.evaluate`, for the window that ends at each pixel.

    The line buffers hold pixels, not sums. Each line of the window's own integral image that some
    feature uses is rebuilt from them, and one adder graph weighs the corners.
    """

    line_gap = LINE_LOOP - 1

    def __init__(self, features: FeatureSet, *, width: int) -> None:
        self._features, self._width = features, width
        super().__init__(Flow(shapes(GREY)), Flow(shapes(features.word)))

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> list[Staged]:
        [pixel], (width, height) = inputs, self._features.window
        raster = sums.Raster.of(pipeline, self.valid, self.i.tag, self._width)
        above, _ = line_memory(
            pipeline,
            "pixels",
            lambda old, new: Cat(old[8:], new),
            pixel,
            shape=8 * (height - 1),
            **raster.line,
        )
        column = [Staged(above.value.word_select(y, 8), above.stage) for y in range(height - 1)] + [
            pixel
        ]
        variance = sums.variance_term(pipeline, raster, (width, height), pixel, column[1])

        def count_to(side: int, name: str, advances: Staged, restarts: Staged) -> Staged:
            def count(n: Any, advances: Any, restarts: Any) -> Any:
                return Mux(advances, Mux(restarts, 0, n + (n != side - 1)), n)

            return pipeline.recur(name, count, advances, restarts, shape=range(side)).map(
                lambda n: n == side - 1
            )

        new_line = pipeline.logic(lambda valid, first: valid & first, self.valid, raster.first)
        wide = count_to(width, "columns_seen", self.valid, raster.first)
        tall = count_to(height, "lines_seen", new_line, raster.top)
        fits = pipeline.register("fits", lambda wide, tall: wide & tall, wide, tall)
        return [
            pipeline.register(
                name, lambda fits, value: Mux(fits, value, 0), fits, value, shape=shape
            )
            for (name, shape), value in zip(
                self.gives.fields.items(),
                [variance, *self._score(pipeline, self._weigh(pipeline, raster, column))],
                strict=True,
            )
        ]

    def _score(self, pipeline: Pipeline, wrapped: list[Staged]) -> list[Staged]:
        """The score, then any reported features."""
        features = self._features
        if not features.size_weights.any():
            return wrapped[: len(self.gives.fields) - 1]
        linear, *apart = (
            pipeline.register("exact", lambda x: x, each, shape=signed(width))
            for each, width in zip(wrapped, features.widths, strict=True)
        )
        sizes = [pipeline.register("size", abs, each) for each in apart]
        weights = fold(np.append(1, features.size_weights).reshape(1, -1, 1))
        [score] = multiply(pipeline, [linear, *sizes], weights, name="score")
        return [score, *apart * features.report_features]

    def _weigh(self, pipeline: Pipeline, raster: sums.Raster, column: list[Staged]) -> list[Staged]:
        """The sums of ``corner_weights``, each right in as many low bits as it needs."""
        weights = self._features.corner_weights[:, 1:]  # the top line of an integral image is zero
        bits = max(self._features.widths)
        lines = np.flatnonzero(weights.any((0, 2)))
        prefixes = np.tri(len(column), dtype=np.int64)[lines, None]
        corners = []
        for y, prefix in zip(
            lines, multiply(pipeline, column, fold(prefixes), name="prefix"), strict=True
        ):
            # The sums never restart, since whatever they hold cancels in any rectangle.
            running = pipeline.recur(
                f"line{y}",
                lambda s, valid, term: Mux(valid, s + term, s),
                raster.valid,
                prefix,
                shape=bits,
            )
            corners += pipeline.history(f"corner{y}", raster.valid, running, weights.shape[2])[::-1]
        matrix = weights[:, lines].reshape(len(weights), -1, 1)  # with no centre to fold about
        return multiply(pipeline, corners, fold(matrix))


class IntegralCore(VideoCore):
    """Grey levels in, their integral image out."""

    def __init__(self, *, largest: Size) -> None:
        super().__init__(Integral(width=largest[0]), takes=GREY, gives=INTEGRAL, largest=largest)


class HaarCore(VideoCore):
    """Grey levels in; the variance term, score and features of a sliding window out."""

    def __init__(self, features: FeatureSet, *, largest: Size) -> None:
        stages = SlidingFeatures(features, width=largest[0])
        super().__init__(stages, takes=GREY, gives=features.word, largest=largest)
