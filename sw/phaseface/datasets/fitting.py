"""Bringing boxes from the picture that their labels describe onto the upright picture."""

from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from phaseface.datasets.marks import WHOLE_PICTURE
from phaseface.errors import InputError
from phaseface.faces import Boxes
from phaseface.media.sources import frames_at

Size = tuple[float, float]

_MIRRORED_AFTER_TRANSPOSING = {5: (0, 0), 6: (1, 0), 7: (1, 1), 8: (0, 1)}
"""In x and in y, for the EXIF orientations that exchange width and height."""


def measure(path: Path) -> tuple[Size, int]:
    """Return the upright size and the EXIF orientation. Of a JPEG, only the header is read."""
    try:
        with Image.open(path, formats=["JPEG"]) as image:
            orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
            turned = orientation in _MIRRORED_AFTER_TRANSPOSING
            return (image.height, image.width) if turned else image.size, orientation
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        height, width = next(frames_at(path, [0])).shape
        return (width, height), 1


def fitted(boxes: Boxes, stated: Size, size: Size, orientation: int) -> Boxes:
    """Scale or turn boxes from a picture of the ``stated`` size to the upright ``size``."""
    if stated == size:
        return boxes
    if stated == WHOLE_PICTURE or _same_shape(stated, size):
        return (boxes * np.tile(np.divide(size, stated), 2)).round(2)
    if orientation in _MIRRORED_AFTER_TRANSPOSING and _same_shape(stated[::-1], size):
        if (boxes[:, :2] + boxes[:, 2:] > np.add(stated, 1)).any() and stated[::-1] == size:
            return boxes  # drawn on the upright picture, by a tool that states the stored size
        turned = fitted(boxes[:, [1, 0, 3, 2]], stated[::-1], size, 1)
        starts, sides = turned[:, :2], turned[:, 2:]
        mirrored = _MIRRORED_AFTER_TRANSPOSING[orientation]
        return np.hstack([np.where(mirrored, size - starts - sides, starts), sides])
    raise InputError(
        "it is {:g}x{:g}, but was labelled as {:g}x{:g}; ".format(*size, *stated)
        + "use the picture that was labelled, or correct the stated size"
    )


def _same_shape(stated: Size, size: Size) -> bool:
    """Within the pixel that resizing rounds by."""
    return abs(stated[0] * size[1] - stated[1] * size[0]) <= max(*stated, *size)
