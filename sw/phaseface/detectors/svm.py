"""The ``svm`` method: a linear SVM on Haar features, then a Gaussian SVM on its survivors."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from phaseface.detectors import gradients
from phaseface.detectors.two_passes import Core, TwoPasses, checked_table, decider
from phaseface.detectors.windows import WindowDetector
from phaseface.files import SHIPPED, parse_file, parse_json
from phaseface.haar.feature_set import FeatureSet
from phaseface.learners.pool import Vectors
from phaseface.model_files import checked_number

DECIMALS = 3
"""Of the stored axes and centres."""
VERDICTS = ("not face", "probably not", "probably face", "face")


def verdict(decision: float) -> str:
    """Put a decision value into words."""
    return VERDICTS[np.searchsorted([-1, 0, 1], decision, "right")]


@dataclass(frozen=True, eq=False)
class GaussianSvm:
    """A reduced-set SVM: its kernels sit on a fixed number of centres, not on the samples."""

    projection: Vectors
    centres: Vectors
    weights: Vectors
    bias: float

    def __call__(self, histograms: Vectors) -> Vectors:
        return kernels(histograms @ self.projection, self.centres) @ self.weights + self.bias


def kernels(points: Vectors, centres: Vectors) -> Vectors:
    """``[point][centre]``: the exponential of minus their squared distance."""
    exponents = points @ (2 * centres.T)
    exponents -= np.square(points).sum(1, keepdims=True)
    exponents -= np.square(centres).sum(1)
    return np.exp(exponents, out=exponents)


@dataclass(frozen=True, eq=False)
class LinearSvm:
    """A feature set with no second pass, whose own decision value is the score."""

    first: FeatureSet

    def detector(self, core: Core | None = None) -> WindowDetector:
        """With the feature set's own threshold. A ``core`` computes its scores."""
        return WindowDetector.of(self.first, decider(self.first, core))


def save(model: TwoPasses[GaussianSvm], path: Path) -> None:
    """Write the first pass as a feature set, which holds the second."""
    tables = {
        name: getattr(model.second, name).astype(float).round(DECIMALS).tolist()
        for name in ("projection", "centres", "weights")
    }
    numbers = {"least": model.least, "support": model.support, "bias": model.second.bias}
    model.first.save(path, second_pass=numbers | tables)


def load(path: str | Path | None = None) -> TwoPasses[GaussianSvm] | LinearSvm:
    """Read a feature set, or else the model that ships."""
    return parse_file(path or SHIPPED / "svm.json", "feature set", _parse)


def _parse(content: bytes) -> TwoPasses[GaussianSvm] | LinearSvm:
    first = FeatureSet.from_dict(stored := parse_json(content))
    if stored["version"] == 1:
        return LinearSvm(first)
    own = stored["second_pass"]
    least, support, bias = (checked_number(k, own.get(k)) for k in ("least", "support", "bias"))
    rows = gradients.length(first.window)
    projection = checked_table("projection", own.get("projection"), rows, None)
    centres = checked_table("centres", own.get("centres"), None, projection.shape[1])
    weights = checked_table("weights", own.get("weights"), len(centres))
    second = GaussianSvm(projection, centres, weights, bias)
    return TwoPasses(first=first, second=second, least=least, support=support)
