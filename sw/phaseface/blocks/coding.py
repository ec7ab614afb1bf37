"""What the whole-frame network's six outputs mean, for each 8x8 cell of a pyramid level.

0       logit: a face is centred here
1       logit: the share of the cell that is face
2, 3    from the cell's centre to the face's, in units of ``REACH``
4, 5    the logarithms of its width and height over ``TYPICAL``
"""

import numpy as np
from numpy.typing import NDArray

from phaseface.blocks.inputs import shares
from phaseface.faces import Boxes

CELL = 8
OUTPUTS = 6
REACH = 16
TYPICAL = 36
SIZES = (20, 62)
"""The faces that one level answers for, by the root of their area. Octaves overlap."""
UNSURE_SIZES = (14, 88)
"""Between these and ``SIZES``, any answer will do."""

Maps = NDArray[np.float32]


def targets(faces: Boxes, ignored: Boxes, side: int) -> Maps:
    """The six outputs for a square crop, with no logits, then the weights of the first two."""
    cells = side // CELL
    out = np.zeros((OUTPUTS + 2, cells, cells), np.float32)
    heat, share, box, heat_weight, share_weight = out[0], out[1], out[2:6], out[6], out[7]
    sizes, centres = np.sqrt(faces[:, 2:].prod(1)), faces[:, :2] + faces[:, 2:] / 2
    share[:] = shares(faces, (side, side), CELL)
    share_weight[:] = heat_weight[:] = 1 - shares(ignored, (side, side), CELL)
    share_weight *= 1 - shares(faces[sizes > UNSURE_SIZES[1]], (side, side), CELL)
    grid = (np.arange(cells) + 0.5) * CELL
    for face, size, (x, y) in zip(faces, sizes, centres, strict=True):
        if not UNSURE_SIZES[0] <= size <= UNSURE_SIZES[1]:
            continue
        spread = np.maximum(face[2:] / 6, CELL / 2)
        distance = np.add.outer(((y - grid) / spread[1]) ** 2, ((x - grid) / spread[0]) ** 2)
        if not (SIZES[0] <= size <= SIZES[1] and 0 <= x < side and 0 <= y < side):
            heat_weight[distance < 5] = 0
            continue
        own = np.exp((distance.min() - distance) / 2)
        nearer = own > heat
        values = np.broadcast_arrays(
            (x - grid) / REACH, (y - grid[:, None]) / REACH, *np.log(face[2:] / TYPICAL)
        )
        heat[nearer], box[:, nearer] = own[nearer], np.array(values)[:, nearer]
    return out


def candidates(outputs: Maps, least: float) -> tuple[Boxes, Maps]:
    """The box and score of each cell that scores at least that."""
    rows, columns = np.nonzero(outputs[0] >= np.log(least / (1 - least)))
    heat, _, dx, dy, *logs = outputs[:, rows, columns]
    sizes = TYPICAL * np.exp(np.clip(logs, -2, 2))
    centres = (np.array([columns, rows]) + 0.5) * CELL + REACH * np.array([dx, dy])
    return np.vstack([centres - sizes / 2, sizes]).T, logistic(heat)


def logistic(logits: Maps) -> Maps:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)
