"""The lecture's detector: any classifier of windows, slid over a pyramid, then suppression."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.styles import WHOLE, reframe
from phaseface.faces import Detection, ranked, suppress
from phaseface.haar import model
from phaseface.haar.features import Size
from phaseface.haar.pyramid import Level, Scan
from phaseface.media.grey import Grey
from phaseface.threads import spread

Decisions = NDArray[np.floating[Any]]
Decide = Callable[[Grey, int], Decisions]
"""From a picture and a step, the value of each window of that grid. A flat one has -inf."""

VERDICTS = ("not face", "probably not", "probably face", "face")
BAND_PIXELS = 1 << 20


def verdict(decision: float) -> str:
    return VERDICTS[np.searchsorted([-1, 0, 1], decision, "right")]


@dataclass(frozen=True, kw_only=True)
class Sliding:
    decide: Decide
    window: Size
    face: tuple[float, ...]
    """The box to report, in units of the window."""
    least: float
    scan: Scan
    min_neighbors: int = 3
    threads: int | None = 1

    def decisions(self, grey: Grey) -> list[tuple[Level, Decisions]]:
        def of(level: Level) -> tuple[Level, Decisions]:
            rows = max(BAND_PIXELS // level.size[0] // level.step, 32)
            bands = (
                level.lines(top, min(rows, level.rows - top), self.window)
                for top in range(0, level.rows, rows)
            )
            values = [self.decide(model.resampled(grey, level, band), level.step) for band in bands]
            return level, np.vstack(values)

        def window_of(size: Size | None) -> Any:
            return size and tuple(np.rint(np.divide(size, self.face[2:])).astype(int).tolist())

        scan = Scan(
            scale_factor=self.scan.scale_factor,
            min_size=window_of(self.scan.min_size),
            max_size=window_of(self.scan.max_size),
        )
        return spread(of, scan.levels((grey.shape[1], grey.shape[0]), self.window), self.threads)

    def __call__(self, grey: Grey) -> Detection:
        levels = self.decisions(grey)
        windows = model.boxes([(level, each >= self.least) for level, each in levels], self.window)
        scores = np.concatenate([[], *(each[each >= self.least] for _, each in levels)])
        boxes = reframe(windows * 1.0, WHOLE, self.face)
        if self.min_neighbors:
            boxes, clusters = suppress(boxes, scores - self.least + 1e-3)
            kept = np.array([len(members) > self.min_neighbors for members in clusters], bool)
            boxes, scores = boxes[kept], scores[[members[0] for members in clusters]][kept]
        return Detection(ranked(boxes, scores, grey.shape))
