"""Scoring a classifier of faces on labelled crops."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from phaseface.attributes.model import AttributeModel, prepare_crops
from phaseface.datasets.alignment import usual_eyes
from phaseface.datasets.crops import Crop, labelled, pictures
from phaseface.datasets.splits import for_scoring
from phaseface.detectors import load
from phaseface.errors import InputError
from phaseface.evaluation.labels import GROUPS, BalancedAccuracy, by_group, score
from phaseface.evaluation.roc import roc
from phaseface.evaluation.settings import ClassifierSettings
from phaseface.evaluation.tables import report_folder, write_table
from phaseface.faces import boxes_of
from phaseface.media.grey import Grey
from phaseface.summaries import Row


@dataclass(frozen=True, kw_only=True)
class ClassifierScores(BalancedAccuracy):
    """A classifier's accuracy, and its ``error`` for each label, age and race."""

    faces: int
    groups: list[Row]

    def __str__(self) -> str:
        lines = [
            "  {column} {group}: error {error:.3f} of {faces}".format_map(r) for r in self.groups
        ]
        return "\n".join([self._headline(), *lines])

    def _headline(self) -> str:
        accuracy = f"{self.balanced_accuracy:.3f} +- {self.interval:.3f}"
        return f"{self.faces} faces: balanced accuracy {accuracy}"


@dataclass(frozen=True, kw_only=True)
class DetectedClassifierScores(ClassifierScores):
    """The same, where each face had to be detected first."""

    undetected: int

    def _headline(self) -> str:
        return f"{super()._headline()}, with the {self.undetected} undetected counted as wrong"


def evaluate_classifier(
    data: str | Path, settings: ClassifierSettings | None = None, *, out: str | Path | None = None
) -> ClassifierScores:
    """Score a classifier of faces, as ``phaseface evaluate gender`` does.

    Parameters
    ----------
    data
        The CSV or folder of labelled crops.
    settings
        The model, the column of labels, and the splits to score. The default is the gender
        classifier that ships, on all of them.
    out
        A folder for the ROC curve and the table of groups.

    Returns
    -------
    ClassifierScores
        The balanced accuracy with its 95% interval, the AUC, and each group's error.

    Examples
    --------
    >>> from phaseface.datasets.samples import sample_data
    >>> from phaseface.training import GenderRecipe, train
    >>> with sample_data() as folder:
    ...     crops = folder / "crops.csv"
    ...     trained = train(crops, folder / "mask.npz", GenderRecipe(column="mask"))
    ...     scores = evaluate_classifier(crops, ClassifierSettings(model=trained.out))
    >>> scores.faces, scores.balanced_accuracy
    (10, 1.0)
    """
    settings = settings or ClassifierSettings()
    folder = None if out is None else report_folder(out, ["roc.png"], ["groups"])
    model = AttributeModel.load(settings.model)
    crops = for_scoring(settings.crops(data), settings.split, own=bool(settings.model))
    own = model.column if model.column in crops[0].cells else None
    column, crops, labels = labelled(crops, settings.column or own)
    classes = model.classifier.classes_
    if strange := sorted(set(labels) - set(classes)):
        raise InputError(f"the model tells {' from '.join(classes)}, and {column} has {strange[0]}")
    if len(set(labels)) < 2:
        raise InputError(f"every face is {labels[0]}, and balanced accuracy needs both labels")

    truth, margins = np.array(labels) == classes[1], _margins(model, crops, settings)
    missed = np.isnan(margins)
    margins[missed] = np.where(truth[missed], -1e-9, 1e-9)
    groups = by_group(crops, [column, *GROUPS], "error", (margins > 0) != truth)
    if folder:
        from phaseface.evaluation.plots import plot_rocs

        plot_rocs({column: {model.kind: roc(truth, margins)}}, folder / "roc.png")
        write_table(folder / "groups", groups)
    scores = ClassifierScores(faces=len(crops), **vars(score(truth, margins)), groups=groups)
    if settings.detect:
        return DetectedClassifierScores(**vars(scores), undetected=int(missed.sum()))
    return scores


def _margins(
    model: AttributeModel, crops: Sequence[Crop], settings: ClassifierSettings
) -> NDArray[np.float64]:
    """With ``detect``, each is that of the surest face in its picture, or NaN."""
    if not settings.detect:
        faces = prepare_crops(crops, model.preparation, model.finder, settings.align)
        return model.classifier.decision_function(faces)
    detector = load(threads=1)

    def margin(grey: Grey) -> float:
        guesses = [usual_eyes(box, detector.style) for box in boxes_of(detector(grey).faces[:1])]
        return float(model.margins(grey, guesses)[0]) if guesses else np.nan

    return np.array([margin(grey) for grey in pictures(crops)])
