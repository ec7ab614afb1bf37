"""What a network is shown of a picture, and the share of each block that it should report."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from phaseface.amfm.result import Demodulation, Demodulator
from phaseface.faces import BLOCK, Boxes, Shape
from phaseface.media.grey import Grey

Planes = NDArray[np.float32]
"""``[plane][row][column]``."""


def _polar(result: Demodulation) -> list[NDArray[np.float32]]:
    """The analytic signal, with its amplitude compressed so that contrast hardly matters."""
    size = np.log(result.amplitude * np.float32(0.5) + 1)
    return [size - 1, size * result.fm, size * np.sin(result.phase)]


def _standardised(grey: Grey) -> list[NDArray[np.float32]]:
    levels = grey.astype(np.float32)
    return [(levels - levels.mean()) / max(levels.std(), np.float32(1))]


_AMPLITUDE_UNIT = 32
INPUTS: dict[str, Callable[[Grey, Demodulator], list[NDArray[np.float32]]]] = {
    "grey": lambda grey, _: [grey.astype(np.float32)],
    "standardised": lambda grey, _: _standardised(grey),
    "ia": lambda grey, demodulate: [demodulate(grey).amplitude / _AMPLITUDE_UNIT],
    "fm": lambda grey, demodulate: [demodulate(grey).fm],
    "iafm": lambda grey, demodulate: [(r := demodulate(grey)).amplitude * r.fm / _AMPLITUDE_UNIT],
    "polar": lambda grey, demodulate: _polar(demodulate(grey)),
}


def planes(grey: Grey, kind: str, demodulate: Demodulator, multiple: int) -> Planes:
    """Padded with zeros, after demodulating, to a ``multiple`` each way."""
    parts, (height, width) = INPUTS[kind](grey, demodulate), grey.shape
    out = np.zeros((len(parts), height + -height % multiple, width + -width % multiple), np.float32)
    for plane, part in zip(out, parts, strict=True):
        plane[:height, :width] = part
    return out


def cut(padded: Planes) -> NDArray[np.float32]:
    """``[block][plane][row][column]``, in raster order."""
    depth, height, width = padded.shape
    grid = padded.reshape(depth, height // BLOCK, BLOCK, width // BLOCK, BLOCK)
    return grid.transpose(1, 3, 0, 2, 4).reshape(-1, depth, BLOCK, BLOCK)


def shares(boxes: Boxes, shape: Shape, side: int = BLOCK) -> NDArray[np.float32]:
    """How much of each square, from the top left, the boxes cover between them."""
    rows, columns = (-(-length // side) for length in shape[:2])
    mask = np.zeros((rows * side, columns * side), bool)
    corners = np.rint(np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:]]))
    for left, top, right, bottom in corners.clip(0, shape[1::-1] * 2).astype(int):
        mask[top:bottom, left:right] = True
    counts = mask.reshape(rows, side, -1).sum(1).reshape(rows, columns, side).sum(2)
    return (counts / side**2).astype(np.float32)
