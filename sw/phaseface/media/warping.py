"""Cutting a scaled and turned patch out of a picture."""

import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from phaseface.faces import Boxes

Transform = NDArray[np.float64]
"""Two rows of three, from the picture to the patch. Pixel (0, 0) covers 0 to 1 each way."""


def transform(centre: Any, scale: Any, degrees: float, size: tuple[int, int]) -> Transform:
    """Put ``centre`` in the middle of a patch. A negative x ``scale`` mirrors."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    (x, y), (across, down) = centre, (scale, scale) if isinstance(scale, float | int) else scale
    rows = (across * cos, across * sin, size[0]), (-down * sin, down * cos, size[1])
    return np.array([[a, b, side / 2 - a * x - b * y] for a, b, side in rows])


def undone(by: Transform) -> Transform:
    return np.asarray(cv2.invertAffineTransform(by), np.float64)


def move(points: NDArray[Any], by: Transform) -> NDArray[np.float64]:
    return points @ by[:, :2].T + by[:, 2]


def move_points(points: NDArray[Any], by: Transform) -> NDArray[np.complex128]:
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
    patch: Any = cv2.warpAffine(pixels, fine, large, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(patch, size, interpolation=cv2.INTER_AREA) if times > 1 else patch
