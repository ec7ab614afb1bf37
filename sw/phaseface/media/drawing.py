"""Marking what was found on a picture."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

GREEN = (40, 230, 60)


def mark(colour: NDArray[np.uint8], boxes: Iterable[Sequence[int]]) -> NDArray[np.uint8]:
    """A copy of an RGB picture with each x, y, w, h outlined."""
    marked = colour.copy()
    thickness = max(colour.shape) // 400 + 1
    for x, y, w, h, *_ in boxes:
        cv2.rectangle(marked, (x, y), (x + w - 1, y + h - 1), GREEN, thickness)
    return marked
