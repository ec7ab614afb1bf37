"""The colour model: a table of the log odds that a pixel of each colour is skin."""

from collections.abc import Iterable

import cv2
import numpy as np
from numpy.typing import NDArray

from phaseface.attributes.preparation import upright
from phaseface.datasets.crops import Points
from phaseface.lanes import kernel
from phaseface.media.warping import warp

Colour = NDArray[np.uint8]
Odds = NDArray[np.float32]

BINS = 32
SUREST = 4
FAINTEST_CHROMA = 3
"""Grey levels between a pixel's channels. A video codec can leave this much on grey."""


def has_colour(colour: Colour) -> bool:
    step = max(colour.shape) // 160 + 1
    red, green, blue = cv2.split(colour[::step, ::step])
    return bool(
        max(cv2.absdiff(red, green).max(), cv2.absdiff(green, blue).max()) > FAINTEST_CHROMA
    )


def cheeks(colour: Colour, eyes: Points) -> Colour:
    """``[pixel][channel]``, from under each eye."""
    face = warp(colour, upright(eyes, (24, 24), "face"), (24, 24), smooth=False)
    return face[11:16, [4, 5, 6, 7, 16, 17, 18, 19]].reshape(-1, 3)


def learn(skin: Iterable[Colour], others: Iterable[Colour]) -> Odds:
    """``[red][green][blue]``. Colours that neither side has shown count against skin."""
    ratio = (_density(skin) + 1e-8) / (_density(others) + 1e-5)
    return np.asarray(np.log(ratio).clip(-SUREST, SUREST), np.float32)


def _density(pictures: Iterable[Colour]) -> NDArray[np.float64]:
    from scipy.ndimage import gaussian_filter

    counts = np.zeros(BINS**3)
    for pixels in pictures:
        cells = pixels.reshape(-1, 3).T // (256 // BINS)
        np.add.at(counts, np.ravel_multi_index(tuple(cells), (BINS,) * 3), 1)
    return np.asarray(gaussian_filter(counts.reshape(BINS, BINS, BINS), 0.6) / counts.sum())


@kernel
def skin_odds(colour: Colour, table: Odds) -> Odds:
    out, width = np.empty((len(colour), colour.shape[1]), np.float32), 256 // BINS
    for y in range(len(out)):
        for x in range(out.shape[1]):
            red, green, blue = colour[y, x, 0], colour[y, x, 1], colour[y, x, 2]
            out[y, x] = table[red // width, green // width, blue // width]
    return out
