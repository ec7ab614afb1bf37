"""The settings that say how labelled data is read."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from phaseface.settings import Range, Settings

if TYPE_CHECKING:
    from phaseface.datasets.crops import Crop
    from phaseface.datasets.scenes import Scene

Seed = Annotated[int, Range(0, 2**32 - 1)]
Paths = Annotated[tuple[Path, ...], "INPUT..."]
ClassifierName = Literal["perceptron", "svm", "lbp", "threshold", "mean", "table", "network"]

BOX_DATA = (
    "Photos with boxes: an annotation file or an export's folder, in Pascal VOC, YOLO, COCO, CVAT, "
    "CSV, OpenCV, FDDB or WIDER format."
)
CROP_DATA = "Face crops: a CSV with a path column, or a folder that has a folder for each label."


@dataclass(frozen=True, kw_only=True)
class BoxLabelSettings(Settings):
    """How to read photos that are labelled with boxes."""

    category: list[str] | None = None
    """Use the boxes of this category, of several with commas between, or of all. Default: the only
    category, or else the one called face."""
    images: Annotated[Path, "DIR"] | None = None
    """Look for the pictures under this folder. Default: beside the annotations."""
    skip_missing: bool = False
    """Leave out the pictures that are missing, instead of refusing the data set."""
    box_style: Literal["window", "head", "face"] | None = None
    """Say what the boxes hold: a cascade's square window, the head as in FDDB, or the face as in
    WIDER. Default: what the format implies."""

    def scenes(self, data: str | Path) -> list["Scene"]:
        """Read the labels of every split."""
        from phaseface.datasets.scenes import read_scenes

        return read_scenes(Path(data), self.images, self.box_style, self.category or ())


@dataclass(frozen=True, kw_only=True)
class CropSettings(Settings):
    """Which of a set of face crops to use."""

    where: Annotated[tuple[str, ...], "COLUMN=VALUE..."] = ()
    """Use only the crops whose rows have all these values."""

    def crops(self, data: str | Path) -> list["Crop"]:
        """Read the labels of every split, and keep the crops that meet the conditions."""
        from phaseface.datasets.crops import read_crops, where

        return where(read_crops(Path(data)), self.where)


@dataclass(frozen=True, kw_only=True)
class CropLabelSettings(CropSettings):
    """Which of a set of face crops to use, and by which label."""

    column: str | None = None
    """Take the labels from this column. Default: gender, or else the name of each crop's folder."""


@dataclass(frozen=True, kw_only=True)
class AlignmentSettings(Settings):
    """How a crop is turned and scaled before it is classified."""

    align: Literal["labelled", "automatic", "none"] | None = None
    """Align each face by its labelled eyes, by the eye finder's, or not at all. Default: by
    labelled eyes where there are some, or else automatically."""


@dataclass(frozen=True, kw_only=True)
class StagingSettings(Settings):
    """What crops are pasted on, to make scenes of them."""

    backgrounds: Paths = ()
    """Paste the crops on these colour pictures, which must have no face. Default: random
    blotches of colour."""


@dataclass(frozen=True, kw_only=True)
class ExclusionSettings(Settings):
    """Which pictures must not be trained on."""

    exclude: Path | None = None
    """Do not train on any picture that this file names, such as near duplicates of the test
    pictures."""
