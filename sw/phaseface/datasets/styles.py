"""The ways in which people box a face, and how to get from one to another."""

from collections.abc import Sequence

import numpy as np

from phaseface.errors import InputError
from phaseface.faces import Boxes

WHOLE = (0, 0, 1, 1)
STYLES = {
    "window": WHOLE,
    "head": (0.06, -0.16, 0.88, 1.28),
    "face": (0.11, -0.04, 0.78, 1.06),
}
"""Each as x, y, w and h in a cascade's window. FDDB boxes the head; WIDER, forehead to chin."""

SOURCES = {"fddb": "head", "wider": "face"}


def restyle(boxes: Boxes, have: str | None, want: str | None) -> Boxes:
    """Where either style is unknown, the boxes stay as they are."""
    if have is None or want is None or have == want:
        return boxes
    return reframe(boxes, STYLES[have], STYLES[want])


def reframe(boxes: Boxes, have: Sequence[float], want: Sequence[float]) -> Boxes:
    """From one part of a window to another."""
    old, new = np.array(have), np.array(want)
    window = boxes[:, 2:] / old[2:]
    return np.hstack([boxes[:, :2] + (new[:2] - old[:2]) * window, new[2:] * window])


def check_framing(face: object, style: object, notice: object) -> None:
    """Of the fields that a stored window classifier has."""
    box = face if isinstance(face, list | tuple) else ()
    numbers = len(box) == 4 and all(type(n) in (int, float) and abs(n) < 10 for n in box)
    if not (numbers and min(box[2:]) > 0):
        raise InputError("face must be x, y, w and h, in units of the window")
    if style not in [None, *STYLES] or not isinstance(notice, str):
        raise InputError(f"style must be null or one of {', '.join(STYLES)}, and notice text")
