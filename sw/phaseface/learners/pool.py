"""Pools of Haar features, and their values on many windows at once."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.haar.features import Feature, Rectangle, Size, inner_area
from phaseface.learners.splitting import LEVELS, Levels
from phaseface.simd import kernel
from phaseface.threads import spread

Patches = NDArray[np.uint8]
"""``[sample][row][column]``."""
Vectors = NDArray[np.float32]

SHAPES = {
    "edge across": ((2, 1), [(1, 0, 2)]),
    "edge down": ((1, 2), [(0, 1, 2)]),
    "line across": ((3, 1), [(1, 0, 3)]),
    "line down": ((1, 3), [(0, 1, 3)]),
    "diagonal": ((2, 2), [(0, 0, 2), (1, 1, 2)]),
    "spot": ((3, 3), [(1, 1, 9)]),
}
"""The cells of each, across and down. The whole weighs -1, and these cells add their weights."""
SPREAD = 3
"""Standard deviations, each side of a feature's mean, that its levels span."""


def placements(
    window: Size, step: int = 1, sides: Sequence[int] | None = None
) -> NDArray[np.int64]:
    """Rows of shape, x, y, and a cell's width and height: everywhere, or with square cells."""
    rows = []
    for shape, ((across, down), _) in enumerate(SHAPES.values()):
        cells = product(range(step, window[0] + 1, step), range(step, window[1] + 1, step))
        for w, h in cells if sides is None else zip(sides, sides, strict=True):
            stride = step if sides is None else max(step, w // 2 // step * step)
            xs, ys = (
                np.arange(0, window[0] - across * w + 1, stride),
                np.arange(0, window[1] - down * h + 1, stride),
            )
            rows.append(
                np.stack(np.broadcast_arrays(shape, xs, ys[:, None], w, h), 2).reshape(-1, 5)
            )
    return np.concatenate(rows)


def mostly_small(window: Size, count: int, random: np.random.Generator) -> NDArray[np.int64]:
    """Placements at random. Small features are few among all that fit, and tell the most apart."""
    places = placements(window, max(window) // 49 + 1)
    odds = 1 / places[:, 3:].prod(1)
    return random.choice(places, min(count, len(places)), replace=False, p=odds / odds.sum())


def feature(placement: Sequence[int]) -> Feature:
    """Make the Haar feature that a row of :func:`placements` describes."""
    shape, x, y, w, h = map(int, placement)
    (across, down), cells = list(SHAPES.values())[shape]
    parts = (Rectangle(x + i * w, y + j * h, w, h, weight) for i, j, weight in cells)
    return Feature((Rectangle(x, y, across * w, down * h, -1), *parts))


class Scales(NamedTuple):
    """A feature's level is ``(value - low) * gain``, rounded down and kept from 0 to 255."""

    low: NDArray[np.float32]
    gain: NDArray[np.float32]


class Windows:
    """Many windows' integral images, corner by corner, so that a feature is a few sums of rows."""

    def __init__(self, tables: NDArray[np.int32], variance_terms: NDArray[np.int64]) -> None:
        """``tables`` is ``[y][x][window]``."""
        self._pitch, self._corners = tables.shape[1], tables.reshape(-1, tables.shape[2])
        self._inverse_norms = (variance_terms.clip(1) ** -0.5).astype(np.float32)

    @classmethod
    def of(cls, patches: Patches) -> "Windows":
        """Integrate each patch."""
        count, height, width = patches.shape
        tables = np.zeros((height + 1, width + 1, count), np.int32)
        tables[1:, 1:] = patches.transpose(1, 2, 0)
        return cls(tables.cumsum(0, out=tables).cumsum(1, out=tables), variances(patches))

    def values(self, features: Sequence[Feature]) -> NDArray[np.float32]:
        """``[feature][window]``, over the root of the window's variance term."""
        out = np.empty((len(features), len(self._inverse_norms)), np.float32)
        _weigh(self._corners, _terms(tuple(features), self._pitch), self._inverse_norms, out)
        return out

    def levels(
        self, features: Sequence[Feature], threads: int | None, spare: int = 0
    ) -> tuple[Levels, Scales]:
        """With so many ``spare`` rows after them."""
        out = np.zeros((len(features) + spare, len(self._inverse_norms)), np.uint8)
        scales = Scales(*np.zeros((2, len(out)), np.float32))

        def fill(part: slice) -> None:
            values = self.values(features[part])
            sample = values[:, :: len(out[0]) // 1000 + 1]
            reach = SPREAD * sample.std(1) + 1e-6
            scales.low[part], scales.gain[part] = sample.mean(1) - reach, LEVELS / 2 / reach
            quantise(values, scales.low[part], scales.gain[part], out[part])

        starts = range(0, len(features), 16)
        spread(fill, [slice(k, min(k + 16, len(features))) for k in starts], threads)
        return out, scales


def variances(patches: Patches) -> NDArray[np.int64]:
    """Give the variance term of each patch, as the cascade core computes it."""
    inner = patches[:, 1:-1, 1:-1]
    squares = np.square(inner, dtype=np.uint16).sum((1, 2), np.int64)
    area = inner_area((patches.shape[2], patches.shape[1]))
    return np.asarray(area * squares - inner.sum((1, 2), np.int64) ** 2)


@lru_cache(maxsize=4)
def _terms(features: tuple[Feature, ...], pitch: int) -> NDArray[np.int32]:
    """``[feature][corner][row, weight]``."""
    terms = np.zeros((len(features), max(len(each.corners) for each in features), 2), np.int32)
    for row, each in zip(terms, features, strict=True):
        row[: len(each.corners)] = [(y * pitch + x, w) for (x, y), w in each.corners.items()]
    return terms


@kernel
def quantise(values: Vectors, low: Vectors, gain: Vectors, out: Levels) -> None:
    """Write each feature's values into ``out`` as levels, by its own scale."""
    for k in range(len(values)):
        row, levels, start, scale = values[k], out[k], low[k], gain[k]
        for n in range(len(row)):
            level = np.int32(
                min(max((row[n] - start) * scale, np.float32(0)), np.float32(LEVELS - 1))
            )
            levels[n] = level


@kernel
def _weigh(
    corners: NDArray[np.int32], terms: NDArray[np.int32], inverse_norms: Vectors, out: Vectors
) -> None:
    total = np.empty(len(inverse_norms), np.int32)
    for k in range(len(terms)):
        total[:] = 0
        for term in range(terms.shape[1]):
            row, weight = corners[terms[k, term, 0]], terms[k, term, 1]
            if weight:
                for n in range(len(total)):
                    total[n] += weight * row[n]
        values = out[k]
        for n in range(len(total)):
            values[n] = np.float32(total[n]) * inverse_norms[n]
