"""Cutting a scaled and turned patch out of a picture."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from phaseface.faces import Boxes

Transform = NDArray[np.float64]
"""Two rows of three, from the picture to the patch. Pixel (0, 0) covers 0 to 1 each way."""


def transform(
    centre: ArrayLike, scale: ArrayLike, degrees: float, size: tuple[int, int]
) -> Transform:
    """Put ``centre`` in the middle of a patch. A negative x ``scale`` mirrors."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    linear = np.reshape(scale, (-1, 1)) * np.array([[cos, sin], [-sin, cos]])
    return np.column_stack([linear, np.divide(size, 2) - linear @ centre])


def move(points: NDArray[Any], by: Transform) -> NDArray[np.float64]:
    return points @ by[:, :2].T + by[:, 2]


def move_points(points: NDArray[Any], by: Transform) -> NDArray[np.complex128]:
    """The same for x + iy."""
    return move(np.stack([points.real, points.imag], -1), by) @ (1, 1j)


def move_boxes(boxes: Boxes, by: Transform) -> Boxes:
    """They follow their centres, and stay upright."""
    sizes = boxes[:, 2:] * np.hypot(by[:, 0], by[:, 1])
    return np.hstack([move(boxes[:, :2] + boxes[:, 2:] / 2, by) - sizes / 2, sizes])


def warp(
    pixels: NDArray[np.uint8], by: Transform, size: tuple[int, int], *, smooth: bool = True
) -> NDArray[np.uint8]:
    """The border repeats. When shrinking, ``smooth`` averages what sampling would skip."""
    times = int(min(1 / np.hypot(*by[0, :2]) + 0.75, 8)) if smooth else 1
    times = max(times, 1)
    fine = by * times
    fine[:, 2] += fine[:, :2].sum(1) / 2 - 0.5  # OpenCV puts whole numbers at pixels' centres
    large = (size[0] * times, size[1] * times)
    patch: Any = cv2.warpAffine(pixels, fine, large, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(patch, size, interpolation=cv2.INTER_AREA) if times > 1 else patch
