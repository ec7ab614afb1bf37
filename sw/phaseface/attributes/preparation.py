"""From a picture and two eyes to the small, evenly lit face that a classifier takes."""

from dataclasses import dataclass

import cv2
import numpy as np

from phaseface.datasets.alignment import CROPS, upright
from phaseface.datasets.crops import Points
from phaseface.errors import InputError, require_integer
from phaseface.media.grey import Grey
from phaseface.media.warping import move_points, warp

_LONGEST_SIDE = 32766
"""That OpenCV can warp."""


def near(grey: Grey, eyes: Points) -> tuple[Grey, Points]:
    """Give as much of the picture around the eyes as can be warped, and the eyes in that part."""
    centre = eyes.mean()
    top, left = (
        int(max(min(middle - _LONGEST_SIDE // 2, side - _LONGEST_SIDE), 0))
        for middle, side in zip((centre.imag, centre.real), grey.shape, strict=True)
    )
    return grey[top : top + _LONGEST_SIDE, left : left + _LONGEST_SIDE], eyes - complex(left, top)


def without_gradient(face: Grey) -> Grey:
    """Less the tilt of the plane that fits it best, and stretched to fill the levels."""
    levels = face.astype(np.float32)
    for axis, length in enumerate(face.shape):
        ramp = np.expand_dims(np.arange(length, dtype=np.float32) - (length - 1) / 2, 1 - axis)
        levels -= ramp * (ramp * levels).mean() / np.square(ramp).mean()
    levels = (levels - levels.min()) * (255 / max(float(np.ptp(levels)), 1))
    return np.asarray(np.rint(levels), np.uint8)


@dataclass(frozen=True, kw_only=True)
class Preparation:
    """The size, crop and lighting of the faces that a classifier takes."""

    size: tuple[int, int]
    crop: str
    even_light: bool = True
    """Remove the gradient of the light, and equalise the histogram."""

    def __post_init__(self) -> None:
        width, height = self.size
        for side in (width, height):
            require_integer("a prepared face's side", side, 12, 128)
        if self.crop not in CROPS:
            raise InputError(f"the crop must be one of {', '.join(CROPS)}")

    def __call__(self, grey: Grey, eyes: Points, *, first_by: Points | None = None) -> Grey:
        """To align after resizing, ``first_by`` gives the eyes that the unaligned box implies."""
        if first_by is not None:
            by = upright(first_by, self.size, self.crop)
            grey, eyes = warp(grey, by, self.size), move_points(eyes, by)
        face = warp(grey, upright(eyes, self.size, self.crop), self.size)
        return cv2.equalizeHist(without_gradient(face)) if self.even_light else face  # type: ignore[return-value]
