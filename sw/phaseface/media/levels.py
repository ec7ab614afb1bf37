"""From deep, signed or transparent samples to the 8 bits that a viewer shows."""

import cv2
import numpy as np
from numpy.typing import NDArray

Deep = NDArray[np.uint16]

FULL_SCALE = 0xFFFF
_DEPTHS = (8, 10, 12, 14, 16)


def white_level(samples: Deep) -> int:
    """Return white for 16-bit samples whose file does not say how many of the bits are in use.

    It is that of the least depth that holds them, so nothing is clipped. Samples that were widened
    from 8 bits span all 16, however dark they are.
    """
    white = _white_above(int(samples.max()))
    if white < FULL_SCALE and not ((samples % 256).any() and (samples % 257).any()):
        return FULL_SCALE
    return white


def unsigned(samples: NDArray[np.int16]) -> tuple[Deep, int]:
    """Return signed samples with black at zero, and their white level."""
    least, most = int(samples.min()), int(samples.max())
    if least >= 0:  # the type is signed, but the picture is not
        return samples.view(np.uint16), min(_white_above(most), FULL_SCALE // 2)
    white = _white_above(2 * max(most, -1 - least))
    return samples.view(np.uint16) + np.uint16((white + 1) // 2), white


def to_bytes(samples: Deep, white: int) -> NDArray[np.uint8]:
    """Scale to 8 bits. For a whole number of bits, that keeps the top eight."""
    table = np.minimum(np.arange(FULL_SCALE + 1) * 256 // (white + 1), 255)
    return table.astype(np.uint8)[samples]


def on_white(rgba: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Lay a transparent picture on a white page."""
    ink = cv2.cvtColor(np.dstack([~rgba[..., :3], rgba[..., 3]]), cv2.COLOR_RGBA2mRGBA)
    return ~np.asarray(ink[..., :3], np.uint8)


def _white_above(value: int) -> int:
    return next(2**bits - 1 for bits in _DEPTHS if value < 2**bits)
