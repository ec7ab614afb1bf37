"""A trained classifier with all that comes before it: the eye finder and the preparation."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phaseface.arrays import read_arrays, write_arrays
from phaseface.attributes.classifiers import CLASSIFIERS, Classifier
from phaseface.attributes.preparation import Preparation, near
from phaseface.datasets.alignment import eyes_of_crop
from phaseface.datasets.crops import Crop, Points, pictures
from phaseface.detectors.eyes import EyeFinder, checked_steps
from phaseface.errors import InputError
from phaseface.files import SHIPPED
from phaseface.learners.pool import Patches
from phaseface.media.grey import Grey

VERSION = 1
_KEYS = ["kind", "options", "classes", "column", "preparation", "card"]


@dataclass(frozen=True, eq=False, kw_only=True)
class AttributeModel:
    """A fitted classifier, with the way in which its faces are aligned and prepared."""

    kind: str
    classifier: Classifier
    column: str
    preparation: Preparation
    finder: EyeFinder
    card: dict[str, Any] = field(default_factory=dict)

    def margins(self, grey: Grey, guesses: Sequence[Points]) -> NDArray[np.float64]:
        """From roughly where each face's eyes are. Above zero is the second class."""
        parts = (near(grey, guess) for guess in guesses)
        faces = [self.preparation(part, self.finder(part, guess)) for part, guess in parts]
        return self.classifier.decision_function(faces) if faces else np.empty(0)

    def classify(self, grey: Grey, guesses: Sequence[Points]) -> list[tuple[str, float]]:
        """Each face's label, and the margin in that one's favour."""
        classes = self.classifier.classes_.tolist()
        return [(classes[each > 0], abs(each)) for each in self.margins(grey, guesses).tolist()]

    def save(self, path: Path) -> None:
        """Write the classifier and its eye finder as one archive."""
        classifier = self.classifier
        values = [self.kind, classifier.get_params(), classifier.classes_.tolist(), self.column]
        stored = dict(zip(_KEYS, [*values, asdict(self.preparation), self.card], strict=True))
        write_arrays(
            path, "classifier", VERSION, stored, classifier.state_ | {"eyes": self.finder.steps}
        )

    @classmethod
    def load(cls, path: str | Path | None = None) -> "AttributeModel":
        """Read a file, or else the gender model that ships."""
        stored, arrays = read_arrays(
            path := path or SHIPPED / "gender.npz", "classifier", VERSION, _KEYS
        )
        finder = EyeFinder(checked_steps(arrays.pop("eyes", None), path))
        try:
            classifier = CLASSIFIERS[stored["kind"]](**stored["options"])
            classifier.classes_, classifier.state_ = (
                np.array(stored["classes"], str).reshape(2),
                arrays,
            )
            size = tuple(stored["preparation"].pop("size"))
            preparation = Preparation(size=size, **stored["preparation"])
            classifier.decision_function(np.zeros((1, *size[::-1]), np.uint8)).item()
        except (TypeError, ValueError, LookupError, AttributeError) as error:
            raise InputError(f"{path}: damaged classifier file: {error!s:.200}") from None
        return cls(
            kind=stored["kind"],
            classifier=classifier,
            column=str(stored["column"]),
            preparation=preparation,
            finder=finder,
            card=stored["card"],
        )


def usual_preparation(kind: str) -> Preparation:
    """Give the size and crop that suit this kind of classifier."""
    if kind == "network":  # which learns to allow for the light
        return Preparation(size=(48, 48), crop="loose", even_light=False)
    return Preparation(size=(48, 48) if kind == "lbp" else (36, 36), crop="face")


def prepare_crops(
    crops: Sequence[Crop], preparation: Preparation, finder: EyeFinder, align: str | None
) -> Patches:
    """By ``labelled`` eyes, ``automatic`` ones or ``none``. By default, labelled where they are."""
    faces = np.empty((len(crops), *preparation.size[::-1]), np.uint8)
    for face, crop, grey in zip(faces, crops, pictures(crops), strict=True):
        eyes = crop.eyes if align in (None, "labelled") else None
        if eyes is None and align == "labelled":
            raise InputError(f"{crop.origin}: {crop.name} has no eyes labelled")
        part, guess = near(grey, eyes_of_crop(grey.shape) if eyes is None else eyes)
        is_found = eyes is None and align != "none"
        face[:] = preparation(part, finder(part, guess) if is_found else guess)
    return faces
