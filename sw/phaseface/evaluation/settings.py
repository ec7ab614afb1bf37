"""The settings for checking a data set, and for scoring a model on one."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from phaseface.datasets.settings import (
    AlignmentSettings,
    BoxLabelSettings,
    CropLabelSettings,
    CropSettings,
    Seed,
    StagingSettings,
)
from phaseface.errors import InputError
from phaseface.settings import File, Names, Range, Settings, Threads


@dataclass(frozen=True, kw_only=True)
class DatasetSettings(CropLabelSettings, BoxLabelSettings):
    """How to read a data set that is to be checked. It holds either boxes or crops."""

    split: Names = ("all",)
    """Check these splits or folders, which may be patterns."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.column or self.where) and (self.category or self.images):
            raise InputError(
                "--column and --where are for crops; --category and --images, for boxes"
            )


@dataclass(frozen=True, kw_only=True)
class SplitSettings(Settings):
    """Which pictures to score."""

    split: Names = ()
    """Score these splits or folders, which may be patterns. Default: all for a model that ships,
    and test and val for one of your own."""


@dataclass(frozen=True, kw_only=True)
class ScoringSettings(BoxLabelSettings, SplitSettings):
    """How to score a detector on photos with boxes."""

    false_positives: Annotated[int, Range(0, 10**9)] = 100
    """Give the recall at this many false positives, counted over all the pictures."""
    peers: Annotated[tuple[str, ...], "[NAME...]"] | None = None
    """Score these cascades too, by stock name or file. Default: three of OpenCV's with --out, and
    otherwise none."""
    published: Path | None = None
    """Plot this published ROC curve over all of FDDB too. Default: Viola and Jones's, if it lies
    beside the data."""
    threads: Threads | None = None
    """Work on this many pictures at once. Default: one for each processor."""


@dataclass(frozen=True, kw_only=True)
class SkinScoringSettings(StagingSettings, CropSettings, ScoringSettings):
    """How to score the skin detector, which can also be scored on crops."""

    seed: Seed = 0
    """Seed the random placing of the crops."""


@dataclass(frozen=True, kw_only=True)
class ClassifierSettings(AlignmentSettings, CropLabelSettings, SplitSettings):
    """A classifier of faces, and how to score it."""

    model: File | None = None
    """Score this classifier, from `phaseface train gender`. Default: the one that ships."""
    detect: bool = False
    """Detect each face first, as `phaseface classify` does. One that is missed counts as wrong."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.detect and self.align:
            raise InputError("--detect aligns automatically, so --align does not apply")
