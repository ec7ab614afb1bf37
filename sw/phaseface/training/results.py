"""What each kind of training reports."""

from dataclasses import dataclass
from pathlib import Path

from phaseface.summaries import Summary


@dataclass(frozen=True, kw_only=True)
class Trained(Summary):
    """A model that has been written."""

    out: Path


@dataclass(frozen=True, kw_only=True)
class TrainedCascade(Trained):
    """A Haar cascade."""

    stages: int
    nodes: list[int]
    """The number in each stage."""
    stopped: str
    """Why there are no more stages."""

    def __str__(self) -> str:
        return f"{self.out}: {self.stages} stages, {sum(self.nodes)} nodes; {self.stopped}"


@dataclass(frozen=True, kw_only=True)
class TrainedTwoPasses(Trained):
    """An ``svm`` or ``neighbours`` detector."""

    features: int
    """The number of Haar features in the first pass."""
    window: tuple[int, int]
    min_score: float

    def __str__(self) -> str:
        return f"{self.out}: {self.features} features; threshold {self.min_score:g}"


@dataclass(frozen=True, kw_only=True)
class ModelCard:
    """What a CNN's file says of its training."""

    parameters: int
    phaseface: str
    pictures: int
    boxes: int
    splits: list[str]
    seed: int
    terms: str
    epochs: int


@dataclass(frozen=True, kw_only=True)
class TrainedBlocks(ModelCard, Trained):
    """A CNN, with the card that its file holds."""

    curves: Path
    history: list[dict[str, float]]
    """Each epoch's ``loss`` and ``seconds``, and its ``auc`` on the tuning pictures."""
    min_score: float

    def __str__(self) -> str:
        return (
            f"{self.out}: {self.parameters} parameters; threshold {self.min_score:g}; "
            f"curves in {self.curves}"
        )


@dataclass(frozen=True, kw_only=True)
class TrainedSkin(Trained):
    """A skin-blob detector."""

    faces: int
    scenes: int
    min_score: float

    def __str__(self) -> str:
        return (
            f"{self.out}: {self.faces} faces, in {self.scenes} scenes; threshold {self.min_score:g}"
        )


@dataclass(frozen=True, kw_only=True)
class TrainedEyes(Trained):
    """An eye finder."""

    faces: int

    def __str__(self) -> str:
        return f"{self.out}: {self.faces} faces"


@dataclass(frozen=True, kw_only=True)
class TrainedClassifier(Trained):
    """A classifier of faces."""

    classifier: str
    column: str
    faces: dict[str, int]
    """The number with each label."""

    def __str__(self) -> str:
        counts = " and ".join(f"{count} {label}" for label, count in self.faces.items())
        return f"{self.out}: {self.classifier}, on {self.column}: {counts}"
