"""Haar features and local binary patterns: rectangles, read from an integral image."""

import struct
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from phaseface.errors import InputError, require_integer
from phaseface.words import bits_for

Size = tuple[int, int]
"""Width and height."""

MAX_WINDOW = 128
MAX_WEIGHT = 127
CODES = 256
"""Of a local binary pattern."""
SUBSET_WORDS = CODES // 32


class Rectangle(NamedTuple):
    x: int
    y: int
    w: int
    h: int
    weight: int


@dataclass(frozen=True)
class Feature:
    rectangles: tuple[Rectangle, ...]
    tilted: bool = False
    """Turned by 45 degrees: each hangs from (x, y), w down to the right and h down to the left."""

    @classmethod
    def checked(
        cls, rows: Sequence[Sequence[int]], window: Size, tilted: bool = False
    ) -> "Feature":
        if not 1 <= len(rows) <= 16 or any(len(row) != 5 for row in rows):
            raise InputError("a feature is 1 to 16 rectangles, each of x, y, w, h and weight")
        for row in rows:
            for name, value in zip("xywh", row, strict=False):
                require_integer(f"a rectangle's {name}", value, -(10**9), 10**9)
            require_integer("a rectangle's weight", row[4], -MAX_WEIGHT, MAX_WEIGHT)
            rectangle = Rectangle(*row)
            inside = all(
                0 <= x <= window[0] and 0 <= y <= window[1] for x, y in _corners(rectangle, tilted)
            )
            if min(rectangle.w, rectangle.h) < 0 or not inside:
                raise InputError(
                    f"rectangle {list(row[:4])} is outside the {window[0]}x{window[1]} window"
                )
        return cls(tuple(Rectangle(*row) for row in rows), tilted)

    @cached_property
    def corners(self) -> dict[tuple[int, int], int]:
        """The weight of each (x, y) of the integral image, with shared corners merged."""
        weights: Counter[tuple[int, int]] = Counter()
        for rectangle in self.rectangles:
            for corner, sign in zip(_corners(rectangle, self.tilted), (1, -1, -1, 1), strict=True):
                weights[corner] += sign * rectangle.weight
        return {corner: weight for corner, weight in weights.items() if weight}

    @cached_property
    def bits(self) -> int:
        """The signed width that holds an upright feature of any picture."""
        pixels = self.pixel_weights(
            (max(r.x + r.w for r in self.rectangles), max(r.y + r.h for r in self.rectangles))
        )
        low, high = 255 * int(pixels.clip(max=0).sum()), 255 * int(pixels.clip(min=0).sum())
        return bits_for(min(low, -1), high)

    def pixel_weights(self, window: Size) -> np.ndarray:
        """An upright feature as ``[row][column]`` weights."""
        weights = np.zeros(window[::-1], np.int64)
        for x, y, w, h, weight in self.rectangles:
            weights[y : y + h, x : x + w] += weight
        return weights


@dataclass(frozen=True, kw_only=True)
class Pattern(Feature):
    """A local binary pattern (LBP): ``rectangles`` are its 3 by 3 equal cells, row by row."""

    subset: int = 0
    """Bit c is set if code c goes left. :mod:`phaseface.haar.spec` defines the code."""

    @classmethod
    def from_cell(cls, cell: Sequence[int], window: Size) -> "Pattern":
        """Make the pattern whose top left cell has that x, y, w and h."""
        if len(cell) != 4:
            raise InputError("a pattern is one rectangle of x, y, w and h")
        x, y, w, h = cell
        cells = [(x + i * w, y + j * h, w, h, 1) for j in range(3) for i in range(3)]
        return cls(Feature.checked(cells, window).rectangles)

    @property
    def words(self) -> list[int]:
        """The subset is stored as signed 32-bit words, from its low end."""
        return list(struct.unpack(f"<{SUBSET_WORDS}i", self.subset.to_bytes(CODES // 8, "little")))


def check_window(width: int, height: int, most: int = MAX_WINDOW) -> Size:
    require_integer("the window's width", width, 3, most)
    require_integer("the window's height", height, 3, most)
    return width, height


def inner_area(window: Size) -> int:
    """Variance is measured one pixel in from the window's edge, as OpenCV does."""
    return (window[0] - 2) * (window[1] - 2)


def flat_variance(window: Size) -> int:
    """A window whose variance term is no more than this is never a face: 10 grey levels RMS."""
    return 100 * inner_area(window) ** 2


def largest_variance(window: Size) -> int:
    """Of the variance term, ``area * sum(p**2) - sum(p)**2``."""
    return inner_area(window) ** 2 * 255**2 // 4


def _corners(rectangle: Rectangle, tilted: bool) -> list[tuple[int, int]]:
    x, y, w, h, _ = rectangle
    if tilted:
        return [(x, y), (x - h, y + h), (x + w, y + w), (x + w - h, y + w + h)]
    return [(x, y), (x + w, y), (x, y + h), (x + w, y + h)]
