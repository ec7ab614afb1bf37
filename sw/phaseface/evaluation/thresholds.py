"""Setting a detector's default threshold from its false alarms on pictures that it has not seen."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.scenes import Scene, pictures
from phaseface.datasets.splits import set_aside
from phaseface.errors import NoColour
from phaseface.faces import Boxes, Face, Find, boxes_of, intersections
from phaseface.threads import stream

FALSE_BOXES = 1 / 30
"""For each picture. It is a third of the 0.1 that is aimed at, since other pictures will differ."""
FEWEST_FACELESS = 30
UNSEEN_SHARE = 1 / 3
_SCORE_STEP = 1e-4


def threshold_for(
    detect: Find,
    scenes: Sequence[Scene],
    *,
    lowest: float,
    colour: bool = False,
    threads: int | None = None,
) -> float:
    """The threshold, from ``lowest`` up, that leaves ``FALSE_BOXES`` a picture.

    ``detect`` must report the scores from ``lowest``. Where enough of the scenes have no face,
    only those count, since a picture of people may have faces that nobody labelled.
    """

    def alarms(job: tuple[Scene, NDArray[np.uint8]]) -> list[float] | None:
        scene, pixels = job
        try:
            return false_scores(detect(pixels).faces, np.vstack([scene.faces, scene.ignored]))
        except NoColour:
            return None

    if len(empty := list(filter(is_faceless, scenes))) >= FEWEST_FACELESS:
        scenes = empty
    found = stream(alarms, pictures(scenes, colour=colour), threads)
    return threshold_above([each for each in found if each is not None], lowest)


def threshold_above(alarms: Sequence[Sequence[float]], lowest: float) -> float:
    """The same, from the scores of each picture's false alarms."""
    scores = sorted((score for each in alarms for score in each), reverse=True)
    too_many = scores[int(FALSE_BOXES * len(alarms)) :]
    return max(round(too_many[0] + _SCORE_STEP, 4), lowest) if too_many else lowest


def false_scores(found: list[Face], labelled: Boxes) -> list[float]:
    """The scores of the boxes that are on no labelled one. One that merely fits badly is on it."""
    boxes = boxes_of(found)
    smaller = np.minimum.outer(boxes[:, 2:].prod(1), labelled[:, 2:].prod(1))
    on_one = (intersections(boxes, labelled) >= 0.5 * smaller).any(1)
    return [face.score for face, on in zip(found, on_one, strict=True) if not on]


def is_faceless(scene: Scene) -> bool:
    """Whether it has no box at all, not even a doubtful one."""
    return not len(scene.faces) and not len(scene.ignored)


def divide_negatives(scenes: Sequence[Scene]) -> tuple[list[Scene], list[Scene]]:
    """Those to mine, with their boxes ignored, and a third that are kept for the threshold."""
    pairs = list(zip(scenes, set_aside(scenes, UNSEEN_SHARE, "threshold"), strict=True))
    mined = [
        replace(scene, faces=scene.faces[:0], ignored=np.vstack([scene.faces, scene.ignored]))
        for scene, aside in pairs
        if not aside
    ]
    return mined, [scene for scene, aside in pairs if aside]
