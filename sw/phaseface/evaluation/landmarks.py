"""Scoring a detector by the eyes that it finds in staged scenes."""

from collections.abc import Iterable
from time import perf_counter
from typing import Any

import numpy as np

from phaseface.datasets.alignment import error_of
from phaseface.datasets.staging import Staged
from phaseface.errors import InputError
from phaseface.evaluation.labels import GROUPS, by_group
from phaseface.faces import Detector

TOLERANCE = 0.25
"""Of the eye distance, for each eye."""


def evaluate_staged(detect: Detector, scenes: Iterable[Staged]) -> dict[str, Any]:
    """A box is false unless it is the first with both eyes right."""
    cells, found, boxes, seconds = [], [], 0, []
    for crop, colour, landmarks in scenes:
        started = perf_counter()
        points = detect(colour).landmarks
        seconds.append(perf_counter() - started)
        eyes: Any = np.empty((0, 2)) if points is None else (points[:, :2] + 0.5) @ (1, 1j)
        cells.append(crop.cells)
        found.append((error_of(eyes, landmarks[:2]) <= TOLERANCE).any())
        boxes += len(eyes)
    if not found:
        raise InputError("no picture has its eyes labelled")
    timed = seconds[1:] or seconds  # the first loads compiled code
    return {
        "pictures": len(found),
        "found": float(np.mean(found)),
        "false_boxes_a_picture": float(boxes - sum(found)) / len(found),
        "pictures_a_second": len(timed) / sum(timed),
        "groups": [
            row | {"found": float(np.array(found)[members].mean())}
            for row, members in by_group(cells, GROUPS)
        ],
    }
