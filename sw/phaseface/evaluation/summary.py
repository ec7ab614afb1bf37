"""A detector's evaluation as figures, and those in words."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from phaseface.evaluation.matching import Evaluation

Settings = Mapping[str, float]
"""The values of ``min_neighbors`` and ``min_score``, of those that a method has."""


class OnCurve(NamedTuple):
    """The point of a curve that has as many false positives as are allowed."""

    settings: Settings
    recall: float
    false_positives: int
    lowest_score: float | None
    """The threshold behind that point, unless it has no box."""
    average_precision: float

    @classmethod
    def of(cls, evaluation: Evaluation, settings: Settings, most_false: int) -> "OnCurve":
        """From a run with those settings, which are loose so that the curve is long."""
        recall, false, least = evaluation.operating_point(most_false)
        lowest = least if recall or false else None
        return cls(settings, recall, false, lowest, evaluation.average_precision)

    def __str__(self) -> str:
        behind = "" if self.lowest_score is None else f", from a score of {self.lowest_score:g}"
        return (
            f"curve, with {_as_options(self.settings)}: recall {self.recall:.3f} at "
            f"{self.false_positives} false positives{behind}; "
            f"average precision {self.average_precision:.3f}"
        )


class AsDetected(NamedTuple):
    """Every box that ``detect`` would report."""

    settings: Settings
    recall: float | None
    false_positives: int
    faceless_pictures: int
    false_boxes_a_faceless_picture: float | None

    @classmethod
    def of(cls, evaluation: Evaluation, settings: Settings) -> "AsDetected":
        """From a run with those settings."""
        recall, false, _ = evaluation.operating_point(math.inf)
        counts = [len(each.boxes) for each in evaluation.faceless]
        rate = sum(counts) / len(counts) if counts else None
        return cls(settings, recall if evaluation.faces else None, false, len(counts), rate)

    def __str__(self) -> str:
        recall = "" if self.recall is None else f"recall {self.recall:.3f} at "
        text = f"detect, with {_as_options(self.settings)}: {recall}"
        text += f"{self.false_positives} false positives"
        if self.faceless_pictures:
            text += (
                f"; {self.false_boxes_a_faceless_picture:.3f} false boxes a picture on the "
                f"{self.faceless_pictures} with no face"
            )
        return text


def _as_options(settings: Settings) -> str:
    return " ".join(f"--{name.replace('_', '-')} {value:g}" for name, value in settings.items())
