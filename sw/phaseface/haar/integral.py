"""Integral images, in OpenCV's layout: one more row and column than the picture."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from phaseface.haar.features import Feature, Rectangle, Size, inner_area
from phaseface.media.grey import Grey, as_grey
from phaseface.simd import kernel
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


def feature_map(corners: dict[tuple[int, int], int], table: Any, window: Size) -> Any:
    """A feature's ``corners`` weighed for every window that fits, by the window's top left.

    A 32-bit table is faster, and gives the right result wherever that fits in 32 bits.
    """
    shape = np.subtract(table.shape, window[::-1]).clip(0)
    terms = np.array([(*place, weight) for place, weight in corners.items()], table.dtype)
    _weigh(table, terms.reshape(-1, 3), total := np.zeros(shape, table.dtype))
    return total


@kernel
def _weigh(table: Any, terms: Any, out: Any) -> None:
    for y in range(len(out)):
        total = out[y]
        for k in range(len(terms)):
            row, weight = table[y + terms[k, 1], terms[k, 0] :], terms[k, 2]
            for x in range(len(total)):
                total[x] += weight * row[x]


def variance_map(grey: Grey, window: Size) -> Table:
    """The variance term of every window that fits."""
    inside = Feature((Rectangle(1, 1, window[0] - 2, window[1] - 2, 1),)).corners
    total, squares = (
        feature_map(inside, t, window) for t in (integral(grey), squared_integral(grey))
    )
    return np.asarray(inner_area(window) * squares - total**2)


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
