"""From a cascade's raw windows, which any backend may have found, to faces."""

from collections.abc import Callable

import numpy as np

from phaseface.faces import Face, ranked
from phaseface.haar import model
from phaseface.haar.grouping import group_windows
from phaseface.media.grey import Grey
from phaseface.words import Planes

WindowFinder = Callable[[Grey], model.Windows]


def listed_windows(words: Planes) -> model.Windows:
    """The windows in one frame of the ``cascade`` core's output."""
    return words[:, 0, :-1].T.astype(np.int64)


def group(windows: model.Windows, shape: tuple[int, ...], min_neighbors: int) -> list[Face]:
    """Merge the windows that agree, and clip them. With no neighbours needed, each stands alone."""
    boxes, counts = group_windows(windows, min_neighbors)
    return ranked(boxes.astype(float), counts, shape)
