"""What the whole-frame network's six outputs mean, for each 8x8 cell of a pyramid level.

0       logit: a face is centred here
1       logit: the share of the cell that is face
2, 3    from the cell's centre to the face's, in units of ``REACH``
4, 5    the logarithms of its width and height over ``TYPICAL``
"""

import numpy as np
from numpy.typing import NDArray

from phaseface.faces import Boxes

CELL = 8
OUTPUTS = 6
REACH = 16
TYPICAL = 36
SIZES = (20, 62)
"""The faces that one level answers for, by the root of their area. Octaves overlap."""

Maps = NDArray[np.float32]


def candidates(outputs: Maps, least: float) -> tuple[Boxes, Maps]:
    """The box and score of each cell that scores at least that."""
    rows, columns = np.nonzero(outputs[0] >= np.log(least / (1 - least)))
    heat, _, dx, dy, *logs = outputs[:, rows, columns]
    sizes = TYPICAL * np.exp(np.clip(logs, -2, 2))
    centres = (np.array([columns, rows]) + 0.5) * CELL + REACH * np.array([dx, dy])
    return np.vstack([centres - sizes / 2, sizes]).T, logistic(heat)


def logistic(logits: Maps) -> Maps:
    """Turn logits into probabilities."""
    return 0.5 + 0.5 * np.tanh(0.5 * logits)
