"""Where a face lies around its eyes, and the transform that stands it upright."""

import cmath
import math

import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.crops import Points
from phaseface.datasets.styles import restyle
from phaseface.faces import Boxes
from phaseface.media.warping import Transform, transform

CROPS = {"face": (2.0, 0.45), "loose": (2.8, 0.48), "hair": (3.0, 0.1)}
"""The width, and how far the centre is below the eyes, in eye distances."""


def upright(eyes: Points, size: tuple[int, int], crop: str) -> Transform:
    """Give the transform that levels the eyes and fits that crop of the face to ``size``."""
    width, below = CROPS[crop]
    left, right = eyes.tolist()
    centre = (left + right) / 2 + 1j * below * (axis := right - left)
    scale = size[0] / width / abs(axis)
    return transform((centre.real, centre.imag), scale, math.degrees(cmath.phase(axis)), size)


IN_WINDOW = np.array([0.31 + 0.39j, 0.69 + 0.39j])
"""Where the eyes usually are in a cascade's window."""
IN_CROP = np.array([0.34 + 0.38j, 0.66 + 0.38j])


def usual_eyes(box: Boxes, style: str | None, usual: Points = IN_WINDOW) -> Points:
    """Guess where the eyes are in a box of that style."""
    [(x, y, w, h)] = restyle(np.reshape(box, (1, 4)) * 1.0, style, "window")
    return np.asarray(complex(x + w / 2, y + h / 2) + (usual - 0.5 - 0.5j) * np.sqrt(w * h))


def eyes_of_crop(shape: tuple[int, ...]) -> Points:
    """Guess where the eyes are in a loosely cropped face."""
    return usual_eyes(np.array([0, 0, shape[1], shape[0]]), None, IN_CROP)


def window_around(eyes: Points) -> Boxes:
    """The reverse of ``usual_eyes``."""
    axis = eyes[1] - eyes[0]
    side = abs(axis) / np.ptp(IN_WINDOW.real)
    corner = (
        eyes.mean()
        + (0.5 + 0.5j - IN_WINDOW.mean()) * side * axis / abs(axis)
        - side * (0.5 + 0.5j)
    )
    return np.array([corner.real, corner.imag, side, side])


def error_of(found: Points, true: Points) -> NDArray[np.float64]:
    """How far the worse eye of each pair is off, in eye distances."""
    return np.asarray(np.abs((found - true) / np.diff(true)).max(-1))
