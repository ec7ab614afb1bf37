"""Marking what was found on a picture."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from phaseface.faces import BLOCK, MARKED, Face
from phaseface.records import Record, box_of

GREEN = (40, 230, 60)
RED = (255, 40, 40)
WHITE = (255, 255, 255)


def mark(
    colour: NDArray[np.uint8],
    boxes: Iterable[Sequence[int] | Face] | NDArray[np.integer],
    ink: tuple[int, ...] = GREEN,
) -> NDArray[np.uint8]:
    """A copy of an RGB picture with each x, y, w, h outlined."""
    marked = colour.copy()
    thickness = max(colour.shape) // 400 + 1
    for x, y, w, h, *_ in boxes:
        cv2.rectangle(marked, (x, y), (x + w - 1, y + h - 1), ink, thickness)
    return marked


def tint(colour: NDArray[np.uint8], shares: NDArray[np.floating], side: int) -> NDArray[np.uint8]:
    """A copy with each square of the grid reddened by its share."""
    height, width, _ = colour.shape
    weight = (0.6 * shares).astype(np.float32).repeat(side, 0).repeat(side, 1)[:height, :width]
    return cv2.blendLinear(colour, np.full_like(colour, RED), 1 - weight, weight)  # type: ignore[return-value]


def annotate(colour: NDArray[np.uint8], record: Record) -> NDArray[np.uint8]:
    """A copy of an RGB picture that shows a frame's record: blocks, boxes, landmarks, labels.

    The most salient face is outlined in red.
    """
    if "blocks" in record:
        shares = np.array(record["blocks"])
        colour = tint(colour, shares * (shares > MARKED), BLOCK)
    marked = mark(colour, map(box_of, record["faces"]))
    for face in record["faces"]:
        for x, y in face.get("landmarks", {}).values():
            cv2.circle(marked, (round(x), round(y)), face["w"] // 40 + 1, RED, cv2.FILLED)
        if face.get("rank") == 1:
            marked = mark(marked, [box_of(face)], RED)
        if words := face.get("label") or face.get("rank"):
            caption(
                marked, str(words), face["x"], face["y"] + face["h"], max(face["w"] / 200, 0.35)
            )
    return marked


def caption(
    colour: NDArray[np.uint8], text: str, x: int, y: int, scale: float = 0.5
) -> NDArray[np.uint8]:
    """Write on the picture itself, on black, from that top left or as near as fits."""
    font, thickness = cv2.FONT_HERSHEY_SIMPLEX, max(round(1.5 * scale), 1)
    (width, height), below = cv2.getTextSize(text, font, scale, thickness)
    x = max(min(x, colour.shape[1] - width), 0)
    y = max(min(y, len(colour) - height - below - 2), 0)
    colour[y : y + height + below + 2, x : x + width] = 0
    cv2.putText(colour, text, (x, y + height + 1), font, scale, WHITE, thickness, cv2.LINE_AA)
    return colour


def sheet(tiles: Sequence[NDArray[np.uint8]], columns: int = 12) -> NDArray[np.uint8]:
    """Pictures of one size, in rows."""
    if not tiles:
        return np.full((8, 8), 255, np.uint8)
    columns = min(columns, len(tiles))
    padding = [(0, -len(tiles) % columns), (1, 1), (1, 1), (0, 0)][: tiles[0].ndim + 1]
    framed = np.pad(tiles, padding, constant_values=255)
    return np.vstack([np.hstack(row) for row in framed.reshape(-1, columns, *framed.shape[1:])])
