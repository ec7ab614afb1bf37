"""Matching what a detector found with what is there. Every method is scored by this."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.scenes import Scene, pictures
from phaseface.datasets.styles import restyle
from phaseface.evaluation.roc import sweep
from phaseface.evaluation.thresholds import is_faceless
from phaseface.faces import Boxes, Find, boxes_of, clipped, intersections, overlaps
from phaseface.threads import stream

OVERLAP = 0.5


class Match(NamedTuple):
    """The boxes that were found in a scene, best first."""

    scene: Scene
    boxes: Boxes
    scores: NDArray[np.float64]
    faces: NDArray[np.int64]
    """Which of the scene's faces each box found, or -1 for a false alarm."""


def match(scene: Scene, boxes: Boxes, scores: NDArray[np.float64]) -> Match:
    """Best first, each box takes the free face that it overlaps most, by at least half.

    A box that finds none, but lies on an ignored one, is dropped.
    """
    order = np.argsort(-scores, kind="stable")
    boxes, scores, faces = boxes[order], scores[order], np.full(len(order), -1)
    overlap = overlaps(boxes, scene.faces)
    for k, row in enumerate(overlap):
        if row.max(initial=0) >= OVERLAP:
            faces[k] = row.argmax()
            overlap[:, faces[k]] = 0
    excused = overlaps(boxes, scene.ignored).max(1, initial=0) >= 0.3
    excused |= intersections(boxes, scene.ignored).max(1, initial=0) >= 0.5 * boxes[:, 2:].prod(1)
    kept = (faces >= 0) | ~excused
    return Match(scene, boxes[kept], scores[kept], faces[kept])


@dataclass(frozen=True)
class Evaluation:
    """A detector's matches in a set of scenes, and the curve that they give."""

    matches: list[Match]

    @property
    def faces(self) -> int:
        return sum(len(each.scene.faces) for each in self.matches)

    @cached_property
    def scores(self) -> NDArray[np.float64]:
        return np.concatenate([each.scores for each in self.matches])

    @cached_property
    def curve(self) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
        """False positives and recall. Boxes of equal score come in together."""
        right = np.concatenate([each.faces for each in self.matches]) >= 0
        false, true = sweep(right, self.scores)
        return false, true / max(self.faces, 1)

    def operating_point(self, most_false: float) -> tuple[float, int, float]:
        """Recall, false positives and lowest score, with no more false positives than that."""
        false, recall = self.curve
        point = int(np.searchsorted(false, most_false, "right")) - 1
        thresholds = np.append(np.inf, np.unique(self.scores)[::-1])
        return float(recall[point]), int(false[point]), float(thresholds[point])

    @property
    def faceless(self) -> list[Match]:
        """The pictures that have no box at all."""
        return [each for each in self.matches if is_faceless(each.scene)]

    @property
    def average_precision(self) -> float:
        """Over all recalls, each with the best precision that reaches it."""
        false, recall = self.curve
        true = recall[1:] * self.faces
        precision = np.maximum.accumulate((true / (true + false[1:]))[::-1])[::-1]
        return float(np.diff(recall) @ precision)


def evaluate(
    detect: Find,
    style: str | None,
    scenes: Sequence[Scene],
    *,
    colour: bool = False,
    threads: int | None = None,
) -> Evaluation:
    """Run a detector whose boxes have that ``style`` on each scene, at its own size."""

    def score(job: tuple[Scene, NDArray[np.uint8]]) -> Match:
        scene, pixels = job
        faces = detect(pixels).faces
        boxes = restyle(boxes_of(faces), style, scene.style)
        # Some annotations run past the picture's edge, and others stop at it.
        inside = replace(scene, faces=clipped(scene.faces, pixels.shape) * 1.0)
        return match(
            inside,
            clipped(boxes, pixels.shape) * 1.0,
            np.array([face.score for face in faces], float),
        )

    return Evaluation(list(stream(score, pictures(scenes, colour=colour), threads)))
