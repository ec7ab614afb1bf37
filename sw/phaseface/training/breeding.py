"""Better features than any pool holds, bred from its best by moving their rectangles.

OpenCV's format allows any three weighted rectangles, of which the usual shapes are a tiny part.
"""

from collections.abc import Callable, Sequence

import numpy as np

from phaseface.haar.features import Feature, Rectangle, Size
from phaseface.learners.pool import Windows
from phaseface.learners.splitting import Indices, Question, SplitFinder

Box = tuple[int, ...]

PARENTS, BROOD = 12, 192
HEAVIEST_RECTANGLE = 16
IMBALANCE = 0.015
"""Between a feature's two sides. More would let brightness in."""
MOST_AREA = 0.88
"""Of the window, for either side with its weights: no feature needs more bits than a stock one."""


class Stock:
    """A stage's features and their levels: a pool, then ``spare`` rows for those that are bred."""

    def __init__(
        self, windows: Windows, pool: Sequence[Feature], spare: int, threads: int | None
    ) -> None:
        self._windows, self._threads, self.features = windows, threads, list(pool)
        self.levels, self.scales = windows.levels(pool, threads, spare)

    def breed(
        self,
        ranked: Indices,
        question: Question,
        *,
        window: Size,
        generations: int,
        cost: Callable[[Feature], float],
        random: np.random.Generator,
    ) -> int:
        """From features in order of worth, the row of the best that they lead to."""
        worths: dict[Feature, float] = {}
        brood = [self.features[k] for k in ranked[:PARENTS]]
        for _ in range(generations + 1):
            levels, _ = self._windows.levels(brood, self._threads)
            merits = SplitFinder(levels, threads=1).merits(np.arange(len(brood)), question)
            worths |= {each: merit / cost(each) for each, merit in zip(brood, merits, strict=True)}
            parents = sorted(worths, key=worths.__getitem__, reverse=True)[:PARENTS]
            children = (
                mutant(parents[int(len(parents) * lot**2)], window, lots)
                for lot, *lots in random.random((2 * BROOD, 9)).tolist()
            )
            brood = [each for each in dict.fromkeys(children) if each and each not in worths][
                :BROOD
            ]
            if not brood:
                break
        row, (levels, scales) = len(self.features), self._windows.levels(parents[:1], 1)
        self.features.append(parents[0])
        self.levels[row] = levels[0]
        self.scales.low[row], self.scales.gain[row] = np.ravel(scales)
        return row


def mutant(parent: Feature, window: Size, lots: Sequence[float]) -> Feature | None:
    """One or two changes, as eight random ``lots`` say, if that leaves a proper feature."""
    boxes: list[Box] = [each[:4] for each in parent.rectangles]
    for kind, which, a, b in (lots[:4], lots[4:])[: 1 + (lots[7] * 64 % 1 < 0.5)]:
        k, dx, dy = int(which * len(boxes)), round(4.4 * a - 2.2), round(4.4 * b - 2.2)
        x, y, w, h = boxes[k]
        if kind < 0.25:
            boxes[k] = x + dx, y + dy, w, h
        elif kind < 0.45:
            boxes[k] = x, y, w + dx, h + dy
        elif kind < 0.65:
            boxes[k] = x + dx, y + dy, w - dx, h - dy
        elif kind < 0.75:
            boxes = [(x + dx, y + dy, w, h) for x, y, w, h in boxes]
        elif kind < 0.8:
            boxes.reverse()
        elif kind < 0.85 and len(boxes) == 3:
            del boxes[k]
        elif kind < 0.92:
            boxes = [*boxes[:2], (window[0] - x - w, y, w, h)]
        else:
            boxes = [*boxes[:2], (int(a * window[0]), int(b * window[1]), w, h)]
    if all(0 <= x < x + w <= window[0] and 0 <= y < y + h <= window[1] for x, y, w, h in boxes):
        return _balanced(boxes, window)
    return None


def _balanced(boxes: list[Box], window: Size) -> Feature | None:
    """With the smallest whole weights that set the first box against the rest."""
    first, *areas = (w * h for _, _, w, h in boxes)
    for weight in range(
        1, min(int(MOST_AREA * window[0] * window[1] / first), HEAVIEST_RECTANGLE) + 1
    ):
        left, weights = weight * first, [-weight]
        for k, area in enumerate(areas):
            weights.append(min(max(round(left / (len(areas) - k) / area), 1), HEAVIEST_RECTANGLE))
            left -= weights[-1] * area
        if abs(left) <= IMBALANCE * weight * first:
            rows = ((*box, each) for box, each in zip(boxes, weights, strict=True))
            return found if (found := Feature(tuple(map(Rectangle._make, rows)))).corners else None
    return None
