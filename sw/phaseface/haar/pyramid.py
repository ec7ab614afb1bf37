"""Which windows are scanned: OpenCV's scales, grid and rounding, quirks included."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phaseface.errors import InputError, require_integer
from phaseface.haar.features import Size

FRACTION_BITS = 8
"""Of a resampling position."""


@dataclass(frozen=True)
class Level:
    scale: np.float32
    size: Size
    step: int
    columns: int
    rows: int
    """Of the grid of windows."""

    def lines(self, first: int, rows: int, window: Size) -> slice:
        """The level's lines that some rows of the grid cover."""
        return slice(first * self.step, (first + rows - 1) * self.step + window[1])

    def to_input(self, coordinate: Any) -> Any:
        """A coordinate or length of this level, in the input's pixels."""
        return np.rint(np.asarray(coordinate, np.float32) * self.scale).astype(np.int64)


@dataclass(frozen=True, kw_only=True)
class Scan:
    scale_factor: float = 1.2
    min_size: Size | None = None
    max_size: Size | None = None

    def __post_init__(self) -> None:
        if not 1.01 <= self.scale_factor <= 16:
            raise InputError(f"the scale factor must be from 1.01 to 16, not {self.scale_factor}")
        for side in (*(self.min_size or ()), *(self.max_size or ())):
            require_integer("a face's size", side, 0, 10**9)
        smallest, largest = self.min_size or (0, 0), self.max_size or (0, 0)
        if all(largest) and np.greater(smallest, largest).any():
            raise InputError("the smallest face is larger than the largest")

    def levels(self, frame: Size, window: Size) -> list[Level]:
        scales = self._scales(frame, window)
        sizes = [
            np.rint(np.array(frame, np.float32) / scale).astype(int).tolist() for scale in scales
        ]
        levels = []
        for scale, (width, height) in zip(scales, sizes, strict=True):
            step = 2 if scale < 2 else 1
            across, down = width - window[0] + 1, height - window[1] + 1
            # OpenCV deals rows out in stripes, whose rounding sometimes loses the last row.
            stripes = -(-(sizes[0][0] - window[0] + 1) // 32)
            if min(across, down, stripes) > 0:
                down = min(down, stripes * max(-(-(down // step) // stripes), 1) * step)
                levels.append(
                    Level(scale, (width, height), step, -(-across // step), -(-down // step))
                )
        return levels

    def _scales(self, frame: Size, window: Size) -> list[np.float32]:
        fitting, scale = [], 1.0
        while round(window[0] * scale) <= frame[0] and round(window[1] * scale) <= frame[1]:
            fitting.append(np.float32(scale))
            scale *= self.scale_factor
        smallest = self.min_size or (0, 0)
        largest = self.max_size if self.max_size and all(self.max_size) else frame
        sizes = {scale: np.rint(np.array(window, np.float32) * scale) for scale in fitting}
        wanted = [
            s for s, size in sizes.items() if (size >= smallest).all() and (size <= largest).all()
        ]
        if wanted or not fitting:
            return wanted
        # With no scale in range, OpenCV takes the one nearest to the smallest face.
        return [min(fitting, key=lambda scale: ((sizes[scale] - smallest) ** 2).sum())]


def positions(source: int, length: int) -> NDArray[np.int64]:
    """Where each of ``length`` samples falls among ``source`` pixels, to the nearest fraction."""
    doubled = (2 * np.arange(length) + 1) * source - length
    return ((doubled << FRACTION_BITS) + length) // (2 * length)
