"""Checking labelled data, and scoring detectors and classifiers on it."""

from typing import TYPE_CHECKING

from phaseface.evaluation.settings import (
    ClassifierSettings,
    DatasetSettings,
    ScoringSettings,
    SkinScoringSettings,
)
from phaseface.lazy import lazy_names

if TYPE_CHECKING:
    from phaseface.evaluation.classification import evaluate_classifier
    from phaseface.evaluation.dataset import check_dataset
    from phaseface.evaluation.detection import evaluate_detector
    from phaseface.evaluation.landmarks import evaluate_skin

__all__ = [
    "ClassifierSettings",
    "DatasetSettings",
    "ScoringSettings",
    "SkinScoringSettings",
    "check_dataset",
    "evaluate_classifier",
    "evaluate_detector",
    "evaluate_skin",
]
__getattr__ = lazy_names(
    __name__,
    {
        "check_dataset": "dataset",
        "evaluate_classifier": "classification",
        "evaluate_detector": "detection",
        "evaluate_skin": "landmarks",
    },
)
