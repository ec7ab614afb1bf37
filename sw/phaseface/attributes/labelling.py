"""Finding faces, aligning each by its eyes, and labelling it with a trained classifier."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from phaseface.arrays import holds
from phaseface.attributes.labelling_settings import ClassifySettings
from phaseface.attributes.model import AttributeModel
from phaseface.backends import Backend
from phaseface.datasets.alignment import eyes_of_crop, usual_eyes
from phaseface.detectors import Detector, DetectorSettings, load
from phaseface.detectors.loading import require_unused
from phaseface.errors import InputError
from phaseface.faces import Detection, Face
from phaseface.files import revision
from phaseface.media.images import to_grey
from phaseface.media.pictures import Picture, Pixels, pixels_of
from phaseface.settings import hints


class LabelledFace(NamedTuple):
    x: int
    y: int
    w: int
    h: int
    score: float
    label: str
    label_score: float
    """The classifier's margin in the label's favour. It is not a probability."""


def classify(
    picture: Picture, *, backend: Backend | None = None, threads: int | None = None, **settings: Any
) -> list[LabelledFace]:
    """Find the faces in a picture and label each, as ``phaseface classify`` does.

    Parameters
    ----------
    picture
        A path, a 2-D array of grey levels, an 8-bit RGB array, or a frame of a video.
    backend, threads
        As for :func:`phaseface.detect`.
    **settings
        Those of :func:`phaseface.detect`, and ``cropped``, which takes the picture as one face.
        ``model`` is a classifier's file, or a list of that and the detector's model.

    Returns
    -------
    list of LabelledFace
        The faces, best first. Each has a ``label`` and a ``label_score`` beside its box.

    Examples
    --------
    >>> from phaseface.media.images import sample_path
    >>> [face] = classify(sample_path(), min_size=150)
    >>> face.label in ("female", "male")
    True
    """
    chosen = ClassifySettings(**settings)
    labeller, finding = Labeller.of(chosen)
    if chosen.cropped:
        require_unused(finding, backend)
    detector = None if chosen.cropped else load(finding, backend, threads=threads)
    pixels = pixels_of(picture, colour=bool(detector and detector.colour))
    return labeller(pixels, detector(pixels) if detector else whole(pixels), detector)


def whole(pixels: Pixels) -> Detection:
    """Give the whole picture as one face."""
    return Detection([Face(0, 0, pixels.shape[1], pixels.shape[0], 1)])


@dataclass(frozen=True)
class Labeller:
    """Labels the faces that a detector found. With no detector, the picture is one loose crop."""

    model: AttributeModel
    file: Path | None
    """None stands for the classifier that ships."""

    @classmethod
    def of(cls, settings: ClassifySettings) -> tuple["Labeller", DetectorSettings]:
        """Load the classifier, and give the settings that are left for the detector."""
        files = [Path(each) for each in settings.model or []]  # type: ignore[union-attr]
        has_two = not settings.cropped and settings.method != "cascade"
        own = [path for path in files if not has_two or holds(path, "classifier")]
        others = [path for path in files if path not in own]
        if len(own) > 1 or len(others) > 1:
            raise InputError(
                "--model takes one classifier, and one model for a method that has them"
            )
        file, rest = next(iter(own), None), settings.given(*hints(DetectorSettings))
        model = _loaded(file, file and file.is_file() and revision(file))
        rest["model"] = next(iter(others), None)
        return cls(model, file), DetectorSettings(**rest)

    def __call__(
        self, pixels: Pixels, found: Detection, detector: Detector | None
    ) -> list[LabelledFace]:
        if not detector:
            eyes = [eyes_of_crop(pixels.shape)]
        elif found.landmarks is not None:
            eyes = [(points[:2] + 0.5) @ (1, 1j) for points in found.landmarks.round(1)]
        else:
            eyes = [usual_eyes(np.array(face[:4]), detector.style) for face in found.faces]
        labels = zip(found.faces, self.model.classify(to_grey(pixels), eyes), strict=True)
        return [LabelledFace(*face, label, round(margin, 4)) for face, (label, margin) in labels]


@lru_cache(maxsize=8)
def _loaded(file: Path | None, revision: object) -> AttributeModel:
    return AttributeModel.load(file)
