"""Any classifier of windows, slid over a pyramid, then suppression."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.styles import WHOLE, reframe
from phaseface.faces import Detection, ranked, suppress
from phaseface.haar import model
from phaseface.haar.features import Size
from phaseface.haar.pyramid import Level, Scan
from phaseface.media.grey import Grey
from phaseface.threads import spread

Decisions = NDArray[np.floating]
Decide = Callable[[Grey, int], Decisions]
"""From a picture and a step, the value of each window of that grid. A flat one has -inf."""

BAND_PIXELS = 1 << 20


class StoredClassifier(Protocol):
    """A stored classifier of windows."""

    @property
    def window(self) -> Size: ...
    @property
    def face(self) -> tuple[float, ...]: ...
    @property
    def style(self) -> str | None: ...
    @property
    def least(self) -> float: ...


@dataclass(frozen=True, kw_only=True)
class WindowDetector:
    """A detector: the best window absorbs those that overlap it, and must have enough of them."""

    decide: Decide
    window: Size
    face: tuple[float, ...] = WHOLE
    """The box to report, in units of the window."""
    style: str | None = None
    least: float = 0
    """The lowest score to report."""
    support: float = math.inf
    """Windows from this value count as neighbours too, if it is below ``least``."""
    scan: Scan = field(default_factory=Scan)
    min_neighbors: int = 3
    threads: int | None = 1

    @classmethod
    def of(cls, stored: StoredClassifier, decide: Decide) -> "WindowDetector":
        """With a stored classifier's window, box and threshold."""
        framing = {name: getattr(stored, name) for name in ("window", "face", "style", "least")}
        return cls(decide=decide, **framing)

    @property
    def faintest(self) -> float:
        """The lowest value of any window that has a part in a face."""
        return min(self.least, self.support)

    def decisions(self, grey: Grey) -> list[tuple[Level, Decisions]]:
        """Each level of the pyramid, with the values of its windows."""

        def of(level: Level) -> tuple[Level, Decisions]:
            rows = max(BAND_PIXELS // level.size[0] // level.step, 32)
            bands = (
                level.lines(top, min(rows, level.rows - top), self.window)
                for top in range(0, level.rows, rows)
            )
            values = [self.decide(model.resampled(grey, level, band), level.step) for band in bands]
            return level, np.vstack(values)

        def window_of(size: Size | None) -> Size | None:
            return size and (round(size[0] / self.face[2]), round(size[1] / self.face[3]))

        scan = Scan(
            scale_factor=self.scan.scale_factor,
            min_size=window_of(self.scan.min_size),
            max_size=window_of(self.scan.max_size),
        )
        return spread(of, scan.levels((grey.shape[1], grey.shape[0]), self.window), self.threads)

    def __call__(self, grey: Grey) -> Detection:
        levels, low = self.decisions(grey), self.faintest if self.min_neighbors else self.least
        windows = model.boxes([(level, each >= low) for level, each in levels], self.window)
        scores = np.concatenate([[], *(each[each >= low] for _, each in levels)])
        boxes = reframe(windows * 1.0, WHOLE, self.face)
        if self.min_neighbors:
            boxes, clusters = suppress(boxes, scores - low + 1e-3)
            scores = scores[[members[0] for members in clusters]]
            kept = np.array([len(members) > self.min_neighbors for members in clusters], bool)
            kept &= scores >= self.least
            boxes, scores = boxes[kept], scores[kept]
        return Detection(ranked(boxes, scores, grey.shape))
