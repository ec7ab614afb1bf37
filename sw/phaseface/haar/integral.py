"""Integral images, in OpenCV's layout: one more row and column than the picture."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from phaseface.haar.features import Size
from phaseface.lanes import kernel
from phaseface.media.grey import Grey, as_grey
from phaseface.words import Field, Planes, Word

Table = NDArray[np.int64]

INTEGRAL = Word((Field("sum", 32, unit="grey level"),))


def integral(grey: ArrayLike) -> Table:
    """``[y][x]`` is the sum of the pixels above row y and left of column x."""
    return _table(fill_upright, grey, 1)


def squared_integral(grey: ArrayLike) -> Table:
    return _table(fill_upright, grey, 2)


def tilted_integral(grey: ArrayLike) -> Table:
    """``[y][x]`` sums the right-angled wedge that opens upward from pixel (x - 1, y - 1)."""
    return _table(fill_tilted, grey)


def streamed(grey: Planes) -> Planes:
    """The ``integral`` core's words: each pixel's sum includes it, and wraps at 32 bits."""
    return integral(grey[0])[None, 1:, 1:] & INTEGRAL.fields[0].high


def feature_map(corners: dict[tuple[int, int], int], table: Table, window: Size) -> Table:
    """A feature's ``corners`` weighed for every window that fits, by the window's top left."""
    rows, columns = (
        max(have - need, 0) for have, need in zip(table.shape, window[::-1], strict=True)
    )
    total = np.zeros((rows, columns), np.int64)
    for (x, y), weight in corners.items():
        total += weight * table[y : y + rows, x : x + columns]
    return total


def _table(fill: Any, grey: ArrayLike, *options: int) -> Table:
    pixels = as_grey(grey)
    table = np.empty(np.add(pixels.shape, 1), np.int64)
    fill(pixels, table, *options)
    return table


@kernel
def fill_upright(grey: Grey, table: Any, power: int) -> None:
    """Sums wrap in a narrow ``table``, and any rectangle's that fits is still right."""
    height, width = grey.shape
    table[0] = 0
    for y in range(height):
        pixels, above, row = grey[y], table[y, 1:], table[y + 1, 1:]
        table[y + 1, 0] = total = 0
        for x in range(width):
            pixel: Any = np.int64(pixels[x])
            total += pixel * pixel if power == 2 else pixel
            row[x] = above[x] + total


@kernel
def fill_tilted(grey: Grey, table: Any) -> None:
    """A wedge is the row sums up to its right edge, less those up to its left edge."""
    height, width = grey.shape
    right, left = np.zeros((2, height + width + 2), np.int64)  # one for each diagonal
    table[0] = 0
    for y in range(height):
        rising, falling, row = right[y:], left[height - y :], table[y + 1]
        if y:
            rising[width] = rising[width - 1]  # past the right border, every row is whole
        before = total = 0
        for x in range(width + 1):
            rising[x] += total
            falling[x] += before
            row[x] = rising[x] - falling[x]
            before = total
            total += grey[y, x] if x < width else 0
