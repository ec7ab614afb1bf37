"""A picture of each step of the detector."""

import cv2
import numpy as np
from numpy.typing import ArrayLike

from phaseface.detectors.skin import profiles
from phaseface.detectors.skin.blobs import PATCH, Blob
from phaseface.detectors.skin.colour import SUREST, Colour
from phaseface.detectors.skin.model import CELL, SkinModel, at_working_size, survey
from phaseface.media.drawing import GREEN, RED, caption, sheet
from phaseface.media.grey import Grey
from phaseface.media.images import resize

PANEL_WIDTH = 480
_ZOOM = 6
_BLUE = (70, 150, 255)


def draw_steps(model: SkinModel, colour: Colour, marked: Colour) -> Colour:
    """Six panels. The middle ones follow the blob with the likeliest pair of eyes."""
    seen = survey(working := at_working_size(colour), model.colours, model.depths)
    size = PANEL_WIDTH, min(max(PANEL_WIDTH * len(colour) // colour.shape[1], 120), 960)
    skin = np.dstack([(seen.odds / SUREST * 127 + 128).astype(np.uint8)] * 3)
    outlines = [CELL * blob.outline for blob in seen.blobs]
    outlined = cv2.drawContours(working.copy(), outlines, -1, GREEN, len(working) // 400 + 1)
    panels = {"skin colour": skin, "blobs": np.asarray(outlined, np.uint8)}
    closer = [np.zeros((1, 1, 3), np.uint8)] * 3
    if len(seen.candidates.blobs):
        blob = seen.blobs[seen.candidates.blobs[model.first(seen.candidates.measures).argmax()]]
        closer = [_letterboxed(each, size) for each in _views(blob)]
    panels |= zip(("upright", "profiles", "candidates"), closer, strict=True)
    panels["faces"] = marked
    return sheet([caption(resize(each, size), name, 2, 2) for name, each in panels.items()], 3)


def _views(blob: Blob) -> list[Colour]:
    def zoomed(plane: Grey) -> Colour:
        return np.dstack([resize(plane, (PATCH[0] * _ZOOM, PATCH[1] * _ZOOM))] * 3)

    def curve(xs: ArrayLike, ys: ArrayLike, colour: tuple[int, ...]) -> None:
        points = (_ZOOM * np.column_stack([xs, ys])).astype(np.int32)
        cv2.polylines(dark, [points], False, colour, 3)

    upright = zoomed(blob.grey // 2 + blob.grey // 2 * blob.inside)
    dark, spots = zoomed((255 - 400 * blob.darkness).clip(0).astype(np.uint8)), upright.copy()
    down = profiles.vertical_profile(blob.darkness, blob.inside, 0, PATCH[0])
    curve(16 * down / max(down.max(), 1e-9), np.arange(PATCH[1]) + 0.5, RED)
    across = (blob.darkness * blob.inside)[row := down.argmax()]
    curve(np.arange(PATCH[0]) + 0.5, row - 10 * across / max(across.max(), 1e-9), _BLUE)
    for spot in _ZOOM * np.unique(profiles.eye_pairs(blob.darkness, blob.inside)):
        cv2.circle(spots, (int(spot.real), int(spot.imag)), 5, RED, cv2.FILLED)
    return [upright, dark, spots]


def _letterboxed(picture: Colour, size: tuple[int, int]) -> Colour:
    spare = picture.shape[0] * size[0] // size[1] - picture.shape[1]
    return np.pad(picture, [(0, 0), (max(spare, 0) // 2,) * 2, (0, 0)])
