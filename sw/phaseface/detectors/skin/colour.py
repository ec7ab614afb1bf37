"""The colour model: a table of the log odds that a pixel of each colour is skin."""

import cv2
import numpy as np
from numpy.typing import NDArray

from phaseface.simd import kernel

Colour = NDArray[np.uint8]
Odds = NDArray[np.float32]

BINS = 32
SUREST = 4
FAINTEST_CHROMA = 3
"""Grey levels between a pixel's channels. A video codec can leave this much on grey."""


def has_colour(colour: Colour) -> bool:
    """Say whether an RGB picture is anything but grey."""
    step = max(colour.shape) // 160 + 1
    red, green, blue = cv2.split(colour[::step, ::step])
    return bool(
        max(cv2.absdiff(red, green).max(), cv2.absdiff(green, blue).max()) > FAINTEST_CHROMA
    )


@kernel
def skin_odds(colour: Colour, table: Odds) -> Odds:
    """Look up the log odds that each pixel is skin."""
    out, width = np.empty((len(colour), colour.shape[1]), np.float32), 256 // BINS
    for y in range(len(out)):
        for x in range(out.shape[1]):
            red, green, blue = colour[y, x, 0], colour[y, x, 1], colour[y, x, 2]
            out[y, x] = table[red // width, green // width, blue // width]
    return out
