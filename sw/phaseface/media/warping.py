"""Cutting a scaled and turned patch out of a picture."""

import math
from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from phaseface.faces import Boxes

Transform = NDArray[np.float64]
"""Two rows of three, from the picture to the patch. Pixel (0, 0) covers 0 to 1 each way."""
Pair = Sequence[float] | NDArray[np.floating]
_MOST_SIDE = 32766
"""Of a picture that OpenCV can warp."""


def transform(
    centre: Pair, scale: float | Pair, degrees: float, size: tuple[int, int]
) -> Transform:
    """Put ``centre`` in the middle of a patch. A negative x ``scale`` mirrors."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    (x, y), (across, down) = centre, (scale, scale) if isinstance(scale, float | int) else scale
    rows = (across * cos, across * sin, size[0]), (-down * sin, down * cos, size[1])
    return np.array([[a, b, side / 2 - a * x - b * y] for a, b, side in rows])


def undone(by: Transform) -> Transform:
    return np.asarray(cv2.invertAffineTransform(by), np.float64)


def move(points: NDArray[np.floating], by: Transform) -> NDArray[np.float64]:
    return points @ by[:, :2].T + by[:, 2]


def move_points(points: NDArray[np.complexfloating], by: Transform) -> NDArray[np.complex128]:
    """The same for x + iy."""
    across, down, shift = by[0] + 1j * by[1]
    return np.asarray(points.real * across + points.imag * down + shift)


def move_boxes(boxes: Boxes, by: Transform) -> Boxes:
    """They follow their centres, and stay upright."""
    sizes = boxes[:, 2:] * np.hypot(by[:, 0], by[:, 1])
    return np.hstack([move(boxes[:, :2] + boxes[:, 2:] / 2, by) - sizes / 2, sizes])


def warp(
    pixels: NDArray[np.uint8], by: Transform, size: tuple[int, int], *, smooth: bool = True
) -> NDArray[np.uint8]:
    """The border repeats. When shrinking, ``smooth`` averages what sampling would skip."""
    rows = by.tolist()
    times = max(int(min(1 / math.hypot(*rows[0][:2]) + 0.75, 8)), 1) if smooth else 1
    # OpenCV puts whole numbers at pixels' centres.
    fine = np.array([[times * a, times * b, times * (c + (a + b) / 2) - 0.5] for a, b, c in rows])
    large = (size[0] * times, size[1] * times)
    if max(pixels.shape) > _MOST_SIDE:
        pixels, fine = _within_reach(pixels, fine, large)
    patch = cv2.warpAffine(pixels, fine, large, borderMode=cv2.BORDER_REPLICATE)
    patch = cv2.resize(patch, size, interpolation=cv2.INTER_AREA) if times > 1 else patch
    return cast("NDArray[np.uint8]", patch)


def _within_reach(
    pixels: NDArray[np.uint8], by: Transform, size: tuple[int, int]
) -> tuple[NDArray[np.uint8], Transform]:
    """Cut a picture down to the part that the patch samples, thinned if that is still too long."""
    corners = move(np.array([(0, 0), (0, 1), (1, 0), (1, 1)], float) * size, undone(by))
    sides = np.array(pixels.shape[1::-1])
    low = (corners.min(0) - 1).clip(0, sides - 1).astype(int)
    high = (corners.max(0) + 2).clip(low + 1, sides).astype(int)
    step = -((low - high) // _MOST_SIDE)
    part = pixels[low[1] : high[1] : step[1], low[0] : high[0] : step[0]]
    return part, np.column_stack([by[:, :2] * step, move(low, by)])
