"""Scoring the skin detector, which on crops is judged by the eyes that it finds."""

from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

import numpy as np

from phaseface.backends import Backend
from phaseface.datasets.alignment import error_of
from phaseface.datasets.crops import holds_crops
from phaseface.datasets.splits import for_scoring
from phaseface.datasets.staging import read_backgrounds, stage
from phaseface.detectors import DetectorSettings, load
from phaseface.detectors.eyes import EyeFinder, with_eyes
from phaseface.errors import InputError
from phaseface.evaluation.detection import evaluate_detector, is_users_own
from phaseface.evaluation.labels import GROUPS, by_group
from phaseface.evaluation.settings import SkinScoringSettings
from phaseface.evaluation.summary import DetectorScores
from phaseface.heartbeat import Progress, logged
from phaseface.summaries import Row, Summary

TOLERANCE = 0.25
"""Of the eye distance, for each eye."""


@dataclass(frozen=True, kw_only=True)
class LandmarkScores(Summary):
    """A box is a false positive unless it is the first with both eyes right."""

    pictures: int
    found: float
    """The share of the pictures in which both eyes were found."""
    false_boxes_a_picture: float
    pictures_a_second: float
    groups: list[Row]
    model_labelled_eyes: int
    """The number of crops that had no eyes labelled, and got the eye finder's."""

    def __str__(self) -> str:
        lines = [
            f"{self.pictures} staged pictures: both eyes found in {self.found:.3f}, "
            f"{self.false_boxes_a_picture:.2f} false boxes a picture, "
            f"{self.pictures_a_second:.0f} pictures a second"
        ]
        if guessed := self.model_labelled_eyes:
            lines.append(f"the eyes of {guessed} are model-labelled, on the plain crop")
        lines += [
            "  {column} {group}: {found:.3f} of {faces}".format_map(row) for row in self.groups
        ]
        return "\n".join(lines)


def evaluate_skin(
    data: str | Path,
    detector: DetectorSettings | None = None,
    settings: SkinScoringSettings | None = None,
    *,
    backend: Backend | None = None,
    out: str | Path | None = None,
    progress: Progress = logged,
) -> LandmarkScores | DetectorScores:
    """Score the skin detector, as ``phaseface evaluate skin`` does.

    Parameters
    ----------
    data
        Face crops, which are scaled, turned and pasted on backgrounds. Photos with boxes are
        scored by :func:`~phaseface.evaluation.evaluate_detector` instead.
    detector
        The options of the ``skin`` method. The default is the model that ships.
    settings
        Which crops to score, and how to stage them.
    backend, out, progress
        These are as for ``evaluate_detector``. Nothing is drawn for crops.

    Returns
    -------
    LandmarkScores or DetectorScores
        For crops, the share whose eyes were both found, over all and in each age and race group.

    Examples
    --------
    >>> from phaseface.datasets.samples import sample_data
    >>> with sample_data() as folder:
    ...     evaluate_skin(folder / "crops.csv", settings=SkinScoringSettings(split="test")).pictures
    10
    """
    detector, settings = (
        detector or DetectorSettings(method="skin"),
        settings or SkinScoringSettings(),
    )
    if detector.method != "skin":
        raise InputError(f"evaluate_skin takes the skin method, not {detector.method}")
    if not holds_crops(Path(data)):
        return evaluate_detector(
            data, detector, settings, backend=backend, out=out, progress=progress
        )
    crops = for_scoring(settings.crops(data), settings.split, own=is_users_own(detector))
    detect = load(detector, backend, threads=1).lenient()
    backgrounds, random = (
        read_backgrounds(settings.backgrounds),
        np.random.default_rng(settings.seed),
    )
    found, boxes, seconds = [], 0, []
    for _, colour, landmarks in stage(with_eyes(crops, EyeFinder.load()), backgrounds, random):
        started = perf_counter()
        points = detect(colour).landmarks
        seconds.append(perf_counter() - started)
        eyes = np.empty((0, 2), complex) if points is None else (points[:, :2] + 0.5) @ (1, 1j)
        found.append((error_of(np.asarray(eyes), landmarks[:2]) <= TOLERANCE).any())
        boxes += len(eyes)
    timed = seconds[1:] or seconds  # the first loads compiled code
    return LandmarkScores(
        pictures=len(found),
        found=float(np.mean(found)),
        false_boxes_a_picture=float(boxes - sum(found)) / len(found),
        pictures_a_second=len(timed) / sum(timed),
        groups=by_group(crops, GROUPS, "found", np.array(found)),
        model_labelled_eyes=sum(crop.eyes is None for crop in crops),
    )
