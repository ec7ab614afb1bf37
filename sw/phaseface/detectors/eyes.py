"""Finding the eyes from a rough guess, by a few linear steps on gradient histograms."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from phaseface.arrays import read_arrays, write_arrays
from phaseface.datasets.alignment import eyes_of_crop, upright
from phaseface.datasets.crops import Crop, Points, pictures
from phaseface.errors import InputError, require_opencv_4
from phaseface.files import SHIPPED
from phaseface.media.grey import Grey
from phaseface.media.warping import warp

VERSION = 1
STEPS = 5
SIDE = 40
DESCRIPTOR = 768


@cache
def _histograms() -> "cv2.HOGDescriptor":
    """Blocks of 2x2 cells that do not overlap, with 12 signed directions, on the levels' roots."""
    require_opencv_4(hasattr(cv2, "HOGDescriptor"), "the eye finder")
    return cv2.HOGDescriptor(
        (SIDE, SIDE), (10, 10), (10, 10), (5, 5), 12, 1, -1, 0, 0.2, True, 64, True
    )


def describe(grey: Grey, eyes: Points) -> NDArray[np.float32]:
    """Give the histograms of oriented gradients of the face that these eyes imply."""
    patch = warp(grey, upright(eyes, (SIDE, SIDE), "loose"), (SIDE, SIDE))
    return np.asarray(_histograms().compute(patch), np.float32)


@dataclass(frozen=True, eq=False)
class EyeFinder:
    """Refines a guess at the eyes by cascaded linear regression."""

    steps: NDArray[np.float32]
    """``[step][descriptor, then 1][x, y, x, y]``: each eye's move, along and across their line."""
    notice: str = ""

    def __call__(self, grey: Grey, guess: Points, steps: Sequence[int] = range(STEPS)) -> Points:
        for step in (self.steps[k] for k in steps):
            guess = moved(guess, describe(grey, guess) @ step[:-1] + step[-1])
        return guess

    def save(self, path: Path) -> None:
        """Write the finder as an archive."""
        write_arrays(path, "eyes", VERSION, {"notice": self.notice}, {"steps": self.steps})

    @classmethod
    def load(cls, path: str | Path | None = None) -> "EyeFinder":
        """Read a file, or else the finder that ships."""
        stored, arrays = read_arrays(
            path := path or SHIPPED / "eyes.npz", "eyes", VERSION, ["notice"]
        )
        return cls(checked_steps(arrays.get("steps"), path), str(stored["notice"]))


def with_eyes(crops: Sequence[Crop], finder: EyeFinder) -> list[Crop]:
    """Those that have no eyes labelled get the finder's."""
    bare = [crop for crop in crops if crop.eyes is None]
    found = {}
    for crop, grey in zip(bare, pictures(bare), strict=True):
        eyes = finder(grey, eyes_of_crop(grey.shape))
        found[crop] = replace(crop, landmarks=np.append(eyes, crop.landmarks[2:]))
    return [found.get(crop, crop) for crop in crops]


def checked_steps(steps: NDArray[np.float32] | None, path: str | Path) -> NDArray[np.float32]:
    """Give the stored steps of an eye finder, or refuse them as damaged."""
    if (
        steps is None
        or steps.shape != (STEPS, DESCRIPTOR + 1, 4)
        or steps.dtype != np.float32
        or not np.isfinite(steps).all()
    ):
        raise InputError(f"{path}: the eye finder in it is damaged")
    return steps


def moved(eyes: Points, moves: NDArray[np.floating]) -> Points:
    """The limit keeps the eyes apart, whatever the picture."""
    return np.asarray(
        eyes + (eyes[..., 1:] - eyes[..., :1]) * moves.astype(float).clip(-0.4, 0.4).view(complex)
    )
