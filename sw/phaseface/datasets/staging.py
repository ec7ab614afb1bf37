"""Aligned crops say nothing of a detector, so these scenes scale, turn and place them at random."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.crops import Crop, Points, pictures
from phaseface.errors import InputError
from phaseface.media.folders import find
from phaseface.media.images import read_colour, resize
from phaseface.media.warping import move_points, transform, warp

SIZE = (320, 240)
CROP_SIDE = 96
"""A crop's longer side before it is scaled by 1 to 2."""
MOST_DEGREES = 20


class Staged(NamedTuple):
    """A crop pasted on a background, with its landmarks in that scene."""

    crop: Crop
    colour: NDArray[np.uint8]
    landmarks: Points


def read_backgrounds(inputs: Sequence[Path], most: int = 1000) -> list[NDArray[np.uint8]]:
    """Read those of the pictures and folders that are in colour, at the scenes' size."""
    paths = [path for path, _ in find(list(map(str, inputs)), videos=False)]
    read = (resize(read_colour(path), SIZE) for path in paths[:most])
    coloured = [each for each in read if cv2.absdiff(each[..., 0], each[..., 2]).mean() > 2]
    if paths and not coloured:
        raise InputError("none of the backgrounds is in colour")
    return coloured


def stage(
    crops: Sequence[Crop],
    backgrounds: Sequence[NDArray[np.uint8]],
    random: np.random.Generator,
) -> Iterator[Staged]:
    """Those whose eyes are known. With no backgrounds, each gets blotches of random colour."""
    for crop, pixels in zip(crops, pictures(crops, colour=True), strict=True):
        if crop.eyes is None:
            continue
        blotches = resize(random.integers(0, 256, (6, 8, 3), np.uint8), SIZE)
        scene = backgrounds[int(random.integers(len(backgrounds)))] if backgrounds else blotches
        extent = np.array(pixels.shape[1::-1])
        scale = random.uniform(1, 2) * CROP_SIDE / extent.max()
        by = transform(extent / 2, scale, random.uniform(-MOST_DEGREES, MOST_DEGREES), SIZE)
        by[:, 2] += random.uniform(-0.5, 0.5, 2) * (SIZE - extent * scale)
        inside = cv2.warpAffine(np.ones(pixels.shape[:2], np.uint8), by, SIZE)
        colour = np.asarray(cv2.copyTo(warp(pixels, by, SIZE), inside, scene.copy()), np.uint8)
        yield Staged(crop, colour, move_points(crop.landmarks, by))
