"""The settings of each study, with their defaults."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, get_args

from phaseface.datasets.settings import (
    BoxLabelSettings,
    ClassifierName,
    CropLabelSettings,
    ExclusionSettings,
)
from phaseface.settings import FrameSize, Names, Range, Settings, Threads
from phaseface.training.recipes import NetworkInput, Pooling


@dataclass(frozen=True, kw_only=True)
class StudySettings(Settings):
    """What every study takes."""

    split: Names = ()
    """Train on these splits or folders. Default: FDDB's folds 1 to 7, MTFL's folds 1 to 4, or all
    but test and val."""
    test_split: Names = ()
    """Report on these splits or folders, which are never trained on. Default: FDDB's folds 9 and
    10, MTFL's fold 5, or test and val."""
    threads: Threads | None = None
    """Train CNNs on this many threads. Default: one for each processor."""


@dataclass(frozen=True, kw_only=True)
class PhaseStudySettings(ExclusionSettings, BoxLabelSettings, StudySettings):
    """The CNNs and inputs that the study of phase compares."""

    size: FrameSize | None = None
    """Scale each picture to this size before it is cut into blocks. Default: a short side of 250
    pixels."""
    inputs: tuple[NetworkInput, ...] = ("grey", "standardised", "ia", "fm", "iafm")
    """Show the CNNs each of these forms of the picture in turn."""
    pools: tuple[Pooling, ...] = (2, 5, 6)
    """Try each of these sides of the max-pooling square, in pixels."""
    seeds: Annotated[int, Range(1, 1000)] = 3
    """Train each small CNN this many times, from different seeds."""
    epochs: Annotated[int, Range(1, 1000)] = 6
    """Train each small CNN for this many epochs."""
    mobilenet_epochs: Annotated[int, Range(0, 1000)] = 2
    """Train MobileNetV2 for this many epochs. With 0, it is left out."""
    design: Path | None = None
    """Demodulate with this design, from `phaseface design`. Default: the one that ships."""


@dataclass(frozen=True, kw_only=True)
class GenderStudySettings(CropLabelSettings, StudySettings):
    """The classifiers that the study of gender classification compares."""

    classifiers: tuple[ClassifierName, ...] = get_args(ClassifierName)
    """Compare these classifiers. The network is a CNN, and needs PyTorch."""
    epochs: Annotated[int, Range(1, 10**4)] = 40
    """Train the CNN for this many epochs."""
