"""A detector's evaluation as figures, and those in words."""

import math
from dataclasses import dataclass

from phaseface.evaluation.matching import Evaluation
from phaseface.summaries import Summary

Thresholds = dict[str, float]
"""The values of ``min_neighbors`` and ``min_score``, of those that a method has."""


@dataclass(frozen=True, kw_only=True)
class OnCurve(Summary):
    """The point of a curve that has as many false positives as are allowed."""

    settings: Thresholds
    recall: float
    false_positives: int
    lowest_score: float | None
    """The threshold behind that point, unless it has no box."""
    average_precision: float

    @classmethod
    def of(cls, evaluation: Evaluation, settings: Thresholds, most_false: int) -> "OnCurve":
        """From a run with those settings, which are loose so that the curve is long."""
        recall, false, least = evaluation.operating_point(most_false)
        lowest = least if recall or false else None
        return cls(
            settings=settings,
            recall=recall,
            false_positives=false,
            lowest_score=lowest,
            average_precision=evaluation.average_precision,
        )

    def __str__(self) -> str:
        behind = "" if self.lowest_score is None else f", from a score of {self.lowest_score:g}"
        return (
            f"curve, with {_as_options(self.settings)}: recall {self.recall:.3f} at "
            f"{self.false_positives} false positives{behind}; "
            f"average precision {self.average_precision:.3f}"
        )


@dataclass(frozen=True)
class AsDetected:
    """Every box that ``detect`` would report."""

    settings: Thresholds
    recall: float | None
    false_positives: int
    faceless_pictures: int
    false_boxes_a_faceless_picture: float | None

    @classmethod
    def of(cls, evaluation: Evaluation, settings: Thresholds) -> "AsDetected":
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


@dataclass(frozen=True, kw_only=True)
class DetectorScores(OnCurve):
    """A detector's point on its curve, beside what ``detect`` finds and the peers' points."""

    method: str
    pictures: int
    faces: int
    detect: AsDetected
    peers: dict[str, OnCurve]

    def __str__(self) -> str:
        lines = [f"{self.pictures} pictures, {self.faces} faces", str(self.detect)]
        if self.faces:
            lines += [super().__str__(), *(f"{name}'s {each}" for name, each in self.peers.items())]
        return "\n".join(lines)


@dataclass(frozen=True, kw_only=True)
class BlockScores(DetectorScores):
    """The same for the ``blocks`` method, with the AUC of its blocks if both classes occur."""

    block_auc: float | None

    def __str__(self) -> str:
        auc = "" if self.block_auc is None else f"\nblock AUC {self.block_auc:.4f}"
        return super().__str__() + auc


def _as_options(settings: Thresholds) -> str:
    return " ".join(f"--{name.replace('_', '-')} {value:g}" for name, value in settings.items())
