"""``phaseface evaluate``: a command for each detection method, and one for classifiers."""

from functools import partial
from pathlib import Path
from typing import Annotated

from phaseface import evaluation
from phaseface.detectors import METHODS, DetectorSettings
from phaseface.evaluation import ClassifierSettings, ScoringSettings, SkinScoringSettings
from phaseface_cli.backends import BackendOptions
from phaseface_cli.output import Report, progress
from phaseface_cli.parsing import Command

Folder = Annotated[str, "DIR"]


def detection(
    data: Path,
    /,
    *,
    out: Folder | None = None,
    scoring: ScoringSettings,
    detector: DetectorSettings,
    backend: BackendOptions,
    report: Report,
) -> None:
    """Score this detector on photos with boxes: recall, false positives and average precision.

    A box is right if its IoU with a labelled face is at least 0.5.

    Parameters
    ----------
    data
        An annotation file or an export's folder, in any format that `phaseface dataset` reads.
    out
        Draw the recall curve, the misses and the false positives in this folder.
    """
    with backend.make(detector.size) as made, progress() as step:
        scores = evaluation.evaluate_detector(
            data, backend.scaling(detector), scoring, backend=made, out=out, progress=step
        )
    report(scores.record(), str(scores))


def skin(
    data: Path,
    /,
    *,
    out: Folder | None = None,
    scoring: SkinScoringSettings,
    detector: DetectorSettings,
    backend: BackendOptions,
    report: Report,
) -> None:
    """Score the skin detector on photos with boxes, or by the eyes that it finds in staged crops.

    Parameters
    ----------
    data
        Photos with boxes, or face crops: a CSV with a path column, or a folder of folders.
    out
        For photos, draw the recall curve, the misses and the false positives in this folder.
    """
    with backend.make() as made, progress() as step:
        scores = evaluation.evaluate_skin(
            data, detector, scoring, backend=made, out=out, progress=step
        )
    report(scores.record(), str(scores))


def gender(
    data: Path, /, *, out: Folder | None = None, settings: ClassifierSettings, report: Report
) -> None:
    """Score a classifier of faces: its balanced accuracy, and its error for each age and race.

    Parameters
    ----------
    data
        Face crops: a CSV with a path column, or a folder that has a folder for each label.
    out
        Write the ROC curve and the table of groups in this folder.
    """
    scores = evaluation.evaluate_classifier(data, settings, out=out)
    report(scores.record(), str(scores))


_SCORERS: dict[str, Command] = {name: skin if name == "skin" else detection for name in METHODS}
COMMANDS = {name: partial(run, method=name) for name, run in _SCORERS.items()} | {"gender": gender}
