"""The settings of each kind of training, with their defaults."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, ClassVar, Generic, Literal, TypeVar

from phaseface.datasets.settings import (
    AlignmentSettings,
    BoxLabelSettings,
    ClassifierName,
    CropLabelSettings,
    CropSettings,
    ExclusionSettings,
    Paths,
    Seed,
    StagingSettings,
)
from phaseface.settings import FrameSize, Names, Range, Settings, Size, Threads
from phaseface.training import results

Result = TypeVar("Result", bound=results.Trained)
NetworkInput = Literal["polar", "grey", "standardised", "ia", "fm", "iafm"]
Pooling = Annotated[int, Range(1, 46)]


@dataclass(frozen=True, kw_only=True)
class Recipe(Settings, Generic[Result]):
    """What every kind of training takes."""

    kind: ClassVar[str]
    """The name of its command, and of its module in this package."""
    suffix: ClassVar[str] = ".npz"

    split: Names = ()
    """Train on these splits or folders, which may be patterns. Default: all but test and val."""
    seed: Seed = 0
    """Seed the random choices. The same seed gives the same model on the same machine."""
    terms: Annotated[str, "TEXT"] = ""
    """Keep these terms of use in the model, and in any Verilog that is made from it."""
    threads: Threads | None = None
    """Work on this many threads. Default: one for each processor."""


@dataclass(frozen=True, kw_only=True)
class PhotoSettings(ExclusionSettings, BoxLabelSettings, Recipe[Result]):
    """What training on photos with boxes takes."""

    tune_split: Names = ()
    """Set thresholds on these splits, which are not trained on. Default: a tenth of the training
    pictures."""
    backgrounds: Paths = ()
    """Draw more negatives from these pictures, which must have no face, or from OpenCV's list of
    them."""


@dataclass(frozen=True, kw_only=True)
class WindowSettings(Settings):
    """The window that is slid over the image pyramid."""

    window: Annotated[Size, "N|WxH", Range(8, 64)] | None = None
    """Make the detection window, and so the smallest object, this many pixels. Default: the area
    of 24x24 in the boxes' proportions, or 24x28 for svm and neighbours on faces of a known box
    style."""


@dataclass(frozen=True, kw_only=True)
class ThresholdSettings(Settings):
    """The photos on which false positives are counted, to set a model's default threshold."""

    negatives: Annotated[Path, "DATA"] | None = None
    """Set the default threshold on these annotated everyday photos, less their test and val
    splits. For svm and neighbours a third set it, and the rest are mined for hard negatives."""


@dataclass(frozen=True, kw_only=True)
class EyeFinderSettings(Settings):
    """The eye finder that a model holds."""

    eyes: Path | None = None
    """Use this eye finder, from `train eyes`. Default: the one that ships."""


@dataclass(frozen=True, kw_only=True)
class CascadeRecipe(WindowSettings, PhotoSettings[results.TrainedCascade]):
    """Train a boosted Haar cascade, as OpenCV's XML, for the least work in the cascade core."""

    kind, suffix = "cascade", ".xml"

    stages: Annotated[int, Range(1, 250)] = 30
    """Stop after this many stages, if nothing ends the training sooner."""
    false_rate: Annotated[float, Range(0, 1)] = 8e-6
    """Stop when the false positive rate for each window falls to this."""
    loss: Annotated[float, Range(0.001, 0.3)] = 0.045
    """Let a stage give up this percentage of the faces' windows to reject 1% of the others. A
    lower value finds more faces and works harder."""
    jitter: Annotated[float, Range(0.1, 4)] | None = None
    """Move and scale the boxes at random by this many times what the scan's grid may miss them
    by. Default: 2.2, or 1 for the loose boxes of FDDB and WIDER."""
    samples: Annotated[int, Range(100, 200_000)] = 24_000
    """Train each stage on this many positives, and as many hard negatives."""
    features: Annotated[int, Range(10, 200_000)] = 10_000
    """Draw a pool of this many Haar features for each stage."""
    generations: Annotated[int, Range(0, 100)] = 3
    """Breed better features from the pool's best for this many generations, at each node."""
    depth: Annotated[int, Range(1, 4)] = 2
    """Grow the trees of late stages to this depth. With 1, all are decision stumps."""
    stage_nodes: Annotated[int, Range(1, 4000)] = 500
    """End a stage when it has this many nodes."""
    rounds: Annotated[int, Range(1, 1000)] = 4
    """Go through the pictures up to this many times to mine a stage's hard negatives."""
    scheduler: Annotated[str, "ADDRESS"] | None = None
    """Share the search for features between the workers of this Dask scheduler."""


@dataclass(frozen=True, kw_only=True)
class TwoPassSettings(ThresholdSettings, WindowSettings, PhotoSettings[results.TrainedTwoPasses]):
    """What the ``svm`` and ``neighbours`` detectors share."""

    samples: Annotated[int, Range(100, 100_000)] = 12_000
    """Train the first pass on this many jittered faces. The second has three times as many."""
    absolute: Annotated[int, Range(0, 256)] = 64
    """Give the first pass this many Haar features whose absolute value counts. With 0, it is one
    linear template."""
    rounds: Annotated[int, Range(0, 20)] = 6
    """Mine hard negatives for the second pass up to this many times."""


@dataclass(frozen=True, kw_only=True)
class SvmRecipe(TwoPassSettings):
    """Train a linear SVM for the haar core, and a Gaussian SVM for the windows that it passes."""

    kind, suffix = "svm", ".json"

    centres: Annotated[int, Range(2, 4096)] = 1024
    """Give the Gaussian SVM this many kernels, whose centres are found by k-means."""


@dataclass(frozen=True, kw_only=True)
class NeighboursRecipe(TwoPassSettings):
    """Train a linear SVM on Haar features, and k-NN for the windows that it passes."""

    kind = "neighbours"

    stored: Annotated[int, Range(3, 100_000)] = 2048
    """Condense the training samples by k-means to this many, which k-NN then searches."""


@dataclass(frozen=True, kw_only=True)
class BlocksRecipe(ThresholdSettings, PhotoSettings[results.TrainedBlocks]):
    """Train a CNN that finds faces in the AM-FM core's outputs. This needs PyTorch."""

    kind = "blocks"

    network: Literal["frame", "single", "multi", "mobilenet"] = "frame"
    """Train the CNN that sees the whole frame, or one that scores blocks of 50x50 pixels."""
    input: NetworkInput | None = None
    """Show the CNN this form of the picture. Default: polar for the frame network, or else fm."""
    epochs: Annotated[int, Range(1, 10**5)] | None = None
    """Train for this many epochs. Default: 60 for the frame network, or else 10."""
    pool: Pooling = 5
    """Max-pool squares with this many pixels a side, in the single and multi networks."""
    size: FrameSize | None = None
    """Scale each picture to this size before it is cut into blocks. Default: a short side of 250
    pixels."""
    design: Path | None = None
    """Demodulate with this design, from `phaseface design`. Default: the one that ships."""


@dataclass(frozen=True, kw_only=True)
class EyesRecipe(CropSettings, Recipe[results.TrainedEyes]):
    """Train the eye finder on crops whose eyes are labelled."""

    kind = "eyes"


@dataclass(frozen=True, kw_only=True)
class SkinRecipe(
    EyeFinderSettings, ThresholdSettings, StagingSettings, CropSettings, Recipe[results.TrainedSkin]
):
    """Train the skin-blob detector on colour crops, of which some have landmarks."""

    kind = "skin"

    scenes: Annotated[int, Range(50, 50_000)] = 6000
    """Learn the rules from this many staged scenes, or from ten for each crop if that is fewer."""


@dataclass(frozen=True, kw_only=True)
class GenderRecipe(
    EyeFinderSettings, AlignmentSettings, CropLabelSettings, Recipe[results.TrainedClassifier]
):
    """Train a classifier of faces on any label with two values: gender, smile or glasses."""

    kind = "gender"

    classifier: ClassifierName = "lbp"
    """Train a perceptron, an SVM on pixels or on local binary patterns, AdaBoost with one of
    three weak learners, or a CNN, which needs PyTorch."""
    size: Annotated[Size, "N|WxH", Range(12, 128)] | None = None
    """Scale each aligned face to this many pixels. Default: 48x48 for lbp and network, or else
    36x36."""
    crop: Literal["face", "loose", "hair"] | None = None
    """Show this much of the head. Default: loose for network, or else face."""
    epochs: Annotated[int, Range(1, 10**4)] | None = None
    """Train the perceptron or the CNN for this many epochs. Default: 30 for the CNN, and for the
    perceptron from 25 to 400, the more the fewer the faces."""
    rounds: Annotated[int, Range(1, 10**5)] | None = None
    """Run AdaBoost for this many rounds. Default: 400."""
    input: Literal["standardised", "polar"] | None = None
    """Show the CNN standardised grey levels, or the AM-FM core's output. Default: standardised."""
