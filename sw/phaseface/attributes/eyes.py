"""Finding the eyes from a rough guess, by a few linear steps on gradient histograms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from phaseface.arrays import read_arrays, write_arrays
from phaseface.attributes.preparation import upright
from phaseface.datasets.crops import Crop, Points, pictures
from phaseface.datasets.styles import restyle
from phaseface.errors import InputError, require_opencv_4
from phaseface.faces import Boxes
from phaseface.files import SHIPPED
from phaseface.media.grey import Grey
from phaseface.media.warping import warp

VERSION = 1
STEPS = 5
SIDE = 40
DESCRIPTOR = 768
IN_WINDOW = np.array([0.31 + 0.39j, 0.69 + 0.39j])
"""Where the eyes usually are in a cascade's window."""
IN_CROP = np.array([0.34 + 0.38j, 0.66 + 0.38j])


@cache
def _histograms() -> "cv2.HOGDescriptor":
    """Blocks of 2x2 cells that do not overlap, with 12 signed directions, on the levels' roots."""
    require_opencv_4(hasattr(cv2, "HOGDescriptor"), "the eye finder")
    return cv2.HOGDescriptor(
        (SIDE, SIDE), (10, 10), (10, 10), (5, 5), 12, 1, -1, 0, 0.2, True, 64, True
    )


def usual_eyes(box: Boxes, style: str | None, usual: Points = IN_WINDOW) -> Points:
    [(x, y, w, h)] = restyle(np.reshape(box, (1, 4)) * 1.0, style, "window")
    return np.asarray(complex(x + w / 2, y + h / 2) + (usual - 0.5 - 0.5j) * np.sqrt(w * h))


def eyes_of_crop(shape: tuple[int, ...]) -> Points:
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


def describe(grey: Grey, eyes: Points) -> NDArray[np.float32]:
    patch = warp(grey, upright(eyes, (SIDE, SIDE), "loose"), (SIDE, SIDE))
    return np.asarray(_histograms().compute(patch), np.float32)


def error_of(found: Points, true: Points) -> NDArray[np.float64]:
    """How far the worse eye of each pair is off, in eye distances."""
    return np.asarray(np.abs((found - true) / np.diff(true)).max(-1))


@dataclass(frozen=True, eq=False)
class EyeFinder:
    steps: NDArray[np.float32]
    """``[step][descriptor, then 1][x, y, x, y]``: each eye's move, along and across their line."""
    notice: str = ""

    def __call__(self, grey: Grey, guess: Points, steps: Sequence[int] = range(STEPS)) -> Points:
        for step in (self.steps[k] for k in steps):
            guess = _moved(guess, describe(grey, guess) @ step[:-1] + step[-1])
        return guess

    def save(self, path: Path) -> None:
        write_arrays(path, "eyes", VERSION, {"notice": self.notice}, {"steps": self.steps})

    @classmethod
    def load(cls, path: str | Path | None = None) -> "EyeFinder":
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
    if (
        steps is None
        or steps.shape != (STEPS, DESCRIPTOR + 1, 4)
        or steps.dtype != np.float32
        or not np.isfinite(steps).all()
    ):
        raise InputError(f"{path}: the eye finder in it is damaged")
    return steps


def train(
    greys: Sequence[Grey],
    eyes: Sequence[Points],
    random: np.random.Generator,
    progress: Callable[[str], None],
) -> EyeFinder:
    """Each step learns, by ridge regression, to undo what those before leave of a bad guess."""
    count = int(np.clip(4 * len(greys), 4000, 40_000))
    drawn, mirrored = np.resize(random.permutation(len(greys)), count), random.random(count) < 0.5
    shown = [
        greys[k][:, ::-1] if flip else greys[k]
        for k, flip in zip(drawn.tolist(), mirrored, strict=True)
    ]
    truth, widths = np.array(eyes)[drawn], np.array([[grey.shape[1]] for grey in shown])
    truth = np.where(mirrored[:, None], widths - truth[:, ::-1].conj(), truth)
    axes = np.diff(truth) * np.exp(random.normal(0, (0.16, 0.2), (count, 2)).view(complex))
    centres = truth.mean(1)[:, None] + np.diff(truth) * random.normal(0, 0.17, (count, 2)).view(
        complex
    )
    guesses, steps = centres + axes * (-0.5, 0.5), []
    for number in range(STEPS):
        seen = np.array(
            [np.append(describe(*each), np.float32(1)) for each in zip(shown, guesses, strict=True)]
        )
        wanted = ((truth - guesses) / np.diff(guesses)).view(float).clip(-0.7, 0.7)
        ridge = 5 * np.diag(np.arange(DESCRIPTOR + 1) < DESCRIPTOR)
        steps.append(np.linalg.solve(seen.T @ seen + ridge, seen.T @ wanted))
        guesses = _moved(guesses, seen @ steps[-1])
        error = np.median(error_of(guesses, truth))
        progress(f"step {number + 1} of {STEPS}: the worse eye is {error:.3f} eye distances off")
    return EyeFinder(np.array(steps, np.float32))


def _moved(eyes: Points, moves: NDArray[np.floating]) -> Points:
    """The limit keeps the eyes apart, whatever the picture."""
    return np.asarray(
        eyes + (eyes[..., 1:] - eyes[..., :1]) * moves.astype(float).clip(-0.4, 0.4).view(complex)
    )
