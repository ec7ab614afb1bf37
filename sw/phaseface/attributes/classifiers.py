"""Mäkinen's six classifiers and a CNN, as scikit-learn estimators.

They take prepared faces, ``[face][row][column]``, and any two labels. The classes weigh the same
however many each has. What a classifier learns is the arrays of ``state_``, and nothing else.
"""

import json
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import islice
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin

from phaseface.amfm.design import Design
from phaseface.amfm.model import demodulate
from phaseface.arrays import Arrays
from phaseface.detectors.blocks import inputs
from phaseface.detectors.inference import run_onnx
from phaseface.errors import InputError
from phaseface.haar.features import Feature
from phaseface.learners import boosting, pool
from phaseface.learners.boosting import Labels
from phaseface.learners.pool import Patches, Vectors
from phaseface.learners.splitting import Learner, SplitFinder
from phaseface.media.grey import Grey

MOST_SVM_SAMPLES = 12_000
"""Its table of distances grows with the square of this."""


class Classifier(ClassifierMixin, BaseEstimator):
    """A scikit-learn estimator that tells two labels apart on prepared faces."""

    classes_: NDArray[Any]
    """The two labels, of whatever type they were given in."""
    state_: Arrays

    def fit(self, faces: ArrayLike, labels: ArrayLike) -> Self:
        """Learn from faces that have exactly two labels between them."""
        self.classes_, indices = np.unique(labels, return_inverse=True)
        if len(self.classes_) != 2:
            found = ", ".join(map(str, self.classes_))
            raise InputError(
                f"a classifier needs two classes, and there are {len(self.classes_)}: {found:.100}"
            )
        self.state_ = self._learn(_checked(faces), indices == 1)
        return self

    def decision_function(self, faces: ArrayLike) -> NDArray[np.float64]:
        """Above zero for ``classes_[1]``."""
        patches = _checked(faces)
        parts = (self._decide(patches[k : k + 256]) for k in range(0, len(patches), 256))
        return np.concatenate([[], *parts])

    def predict(self, faces: ArrayLike) -> NDArray[Any]:
        """Give each face's label."""
        return self.classes_[(self.decision_function(faces) > 0).astype(int)]

    def _learn(self, faces: Patches, labels: Labels) -> Arrays:
        raise NotImplementedError

    def _decide(self, faces: Patches) -> NDArray[np.floating]:
        raise NotImplementedError


class Perceptron(Classifier):
    """One hidden layer, on pixels. By default, fewer faces get more epochs."""

    def __init__(self, hidden: int = 32, epochs: int | None = None, seed: int = 0) -> None:
        self.hidden, self.epochs, self.seed = hidden, epochs, seed

    def _learn(self, faces: Patches, labels: Labels) -> Arrays:
        from sklearn.neural_network import MLPClassifier
        from sklearn.utils.class_weight import compute_sample_weight

        faces, labels = _and_mirrored(faces, labels)
        network = MLPClassifier([self.hidden], alpha=1.0, random_state=self.seed)
        vectors, weights = _pixels(faces), compute_sample_weight("balanced", labels)
        history: list[list[NDArray[np.floating]]] = []
        for _ in range(self.epochs or int(np.clip(50_000 // len(faces), 25, 400))):
            network.partial_fit(vectors, labels, weights, classes=[False, True])
            history = [
                *history[-4:],
                [each.copy() for each in network.coefs_ + network.intercepts_],
            ]
        # One epoch's weights are noisy, and the mean of the last few is not.
        means = (np.mean(each, 0) for each in zip(*history, strict=True))
        return dict(zip(("hidden", "output", "hidden_bias", "bias"), means, strict=True))

    def _decide(self, faces: Patches) -> NDArray[np.floating]:
        hidden = (_pixels(faces) @ self.state_["hidden"] + self.state_["hidden_bias"]).clip(0)
        return np.ravel(hidden @ self.state_["output"] + self.state_["bias"])


class Svm(Classifier):
    """With a Gaussian kernel, on ``pixels`` or on histograms of local binary patterns, ``lbp``."""

    def __init__(self, features: str = "pixels", penalty: float = 2, seed: int = 0) -> None:
        self.features, self.penalty, self.seed = features, penalty, seed

    def _learn(self, faces: Patches, labels: Labels) -> Arrays:
        from sklearn.svm import SVC

        count, (faces, labels) = len(faces), _and_mirrored(faces, labels)
        drawn = np.random.default_rng(self.seed).permutation(len(faces))[:MOST_SVM_SAMPLES]
        vectors, labels = self._vectors(faces[drawn]), labels[drawn]
        gamma = 1 / max(vectors.var(0).sum(), 1e-9)
        svm = SVC(kernel="precomputed", C=self.penalty, class_weight="balanced")
        near = _gaussian(vectors, vectors, gamma)
        middle = _middle(svm, near, labels, drawn % count)
        svm.fit(near, labels)
        found = vectors[svm.support_], svm.dual_coef_[0], svm.intercept_ - middle, np.array(gamma)
        return dict(zip(("support", "weights", "bias", "gamma"), found, strict=True))

    def _decide(self, faces: Patches) -> NDArray[np.floating]:
        near = _gaussian(self._vectors(faces), self.state_["support"], float(self.state_["gamma"]))
        return np.asarray(near @ self.state_["weights"] + self.state_["bias"])

    def _vectors(self, faces: Patches) -> Vectors:
        return {"pixels": _pixels, "lbp": lbp_histograms}[self.features](faces)


class AdaBoost(Classifier):
    """Discrete, on Haar features, with the ``threshold``, ``mean`` or ``table`` weak learner."""

    def __init__(
        self, learner: str = "threshold", rounds: int = 400, features: int = 4000, seed: int = 0
    ) -> None:
        self.learner, self.rounds, self.features, self.seed = learner, rounds, features, seed

    def _learn(self, faces: Patches, labels: Labels) -> Arrays:
        faces, labels = _and_mirrored(faces, labels)
        _, height, width = faces.shape
        places = pool.mostly_small((width, height), self.features, np.random.default_rng(self.seed))
        levels, scales = pool.Windows.of(faces).levels(list(map(pool.feature, places)), None)
        voters = boosting.voters(SplitFinder(levels), labels, Learner[self.learner.upper()])
        chosen, votes = map(np.array, zip(*islice(voters, self.rounds), strict=True))
        found = places[chosen], scales.low[chosen], scales.gain[chosen], votes.astype(np.float32)
        return dict(zip(("places", "low", "gain", "votes"), found, strict=True))

    def _decide(self, faces: Patches) -> NDArray[np.floating]:
        size, state = (faces.shape[2], faces.shape[1]), self.state_
        features = [
            Feature.checked(pool.feature(each).rectangles, size) for each in state["places"]
        ]
        values = pool.Windows.of(faces).values(features)
        low, gain = (
            np.broadcast_to(state[k], len(values)).astype(np.float32) for k in ("low", "gain")
        )
        pool.quantise(values, low, gain, levels := np.empty(values.shape, np.uint8))
        return np.asarray(np.take_along_axis(state["votes"], levels, 1).sum(0))


class Network(Classifier):
    """A small convolutional network. Fitting it needs PyTorch, and using it does not.

    ``inputs`` are those of :mod:`phaseface.detectors.blocks.inputs`, joined by ``+``.
    """

    def __init__(self, inputs: str = "standardised", epochs: int = 30, seed: int = 0) -> None:
        self.inputs, self.epochs, self.seed = inputs, epochs, seed

    def _learn(self, faces: Patches, labels: Labels) -> Arrays:
        from phaseface.attributes.network import learn

        design = Design.default()
        graph = learn(faces, labels, partial(self._planes, design), self.epochs, self.seed)
        texts = {"onnx": graph, "design": json.dumps(design.to_dict()).encode()}
        return {name: np.frombuffer(text, np.uint8) for name, text in texts.items()}

    def _decide(self, faces: Patches) -> NDArray[np.floating]:
        show = partial(self._planes, _design(self.state_["design"].tobytes()))
        graph = self.state_["onnx"].tobytes()
        views = (np.stack([show(face) for face in view]) for view in (faces, faces[..., ::-1]))
        return np.mean([run_onnx(graph, view).ravel() for view in views], 0)

    def _planes(self, design: Design, face: Grey) -> inputs.Planes:
        demodulator = partial(demodulate, design=design, threads=1)
        return np.vstack(
            [inputs.planes(face, kind, demodulator, 1) for kind in self.inputs.split("+")]
        )


CLASSIFIERS: dict[str, Callable[..., Classifier]] = {
    "perceptron": Perceptron,
    "svm": partial(Svm, features="pixels"),
    "lbp": partial(Svm, features="lbp"),
    "threshold": partial(AdaBoost, learner="threshold"),
    "mean": partial(AdaBoost, learner="mean"),
    "table": partial(AdaBoost, learner="table"),
    "network": Network,
}


def lbp_codes(faces: Patches) -> NDArray[np.uint8]:
    """For each inner pixel, a bit for each neighbour that is no darker, going round it."""
    _, height, width = faces.shape
    ring = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0)]
    codes = np.zeros_like(centre := faces[:, 1:-1, 1:-1])
    for bit, (y, x) in enumerate(ring):
        codes |= (faces[:, y : y + height - 2, x : x + width - 2] >= centre).astype(np.uint8) << bit
    return codes


def lbp_histograms(faces: Patches) -> Vectors:
    """Of the 58 uniform patterns and the rest, in cells of about 8x8, as roots of their counts."""
    every = np.arange(256, dtype=np.uint8)
    uniform = np.bitwise_count(every ^ (every << 1 | every >> 7)) <= 2
    bins = np.where(uniform, uniform.cumsum(), 0)[lbp_codes(faces)]
    counts = [max(round(side / 8), 4) for side in faces.shape[1:]]
    rows, columns = (np.arange(n) * k // n for n, k in zip(bins.shape[1:], counts, strict=True))
    cells, length = 59 * (rows[:, None] * counts[1] + columns), 59 * counts[0] * counts[1]
    histograms = [np.bincount((cells + each).ravel(), minlength=length) for each in bins]
    return np.sqrt(histograms, dtype=np.float32)


@lru_cache(maxsize=4)
def _design(text: bytes) -> Design:
    return Design.from_dict(json.loads(text))


def _checked(faces: ArrayLike) -> Patches:
    if (array := np.asarray(faces)).ndim != 3 or array.dtype != np.uint8:
        raise InputError(f"expected 8-bit [face][row][column], not {array.dtype} {array.shape}")
    return array


def _and_mirrored(faces: Patches, labels: Labels) -> tuple[Patches, Labels]:
    return np.vstack([faces, faces[..., ::-1]]), np.tile(labels, 2)


def _pixels(faces: Patches) -> Vectors:
    return np.asarray(faces.reshape(len(faces), -1) / np.float32(127.5) - 1, np.float32)


def _middle(svm: BaseEstimator, near: Vectors, labels: Labels, faces: NDArray[np.int64]) -> float:
    """The cut that suits both classes, on faces left out in turn.

    Weights do not stop an SVM that fits every sample from leaning to the commoner class.
    """
    from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict

    if min(labels.sum(), (~labels).sum()) < 60:
        return 0
    folds = StratifiedGroupKFold(3)  # a face stays with its mirror image
    margins = cross_val_predict(
        svm, near, labels, groups=faces, cv=folds, method="decision_function"
    )
    low, high = margins[~labels], margins[labels]
    return float(
        np.average([low.mean(), high.mean()], weights=[high.std() + 1e-9, low.std() + 1e-9])
    )


def _gaussian(first: Vectors, second: Vectors, gamma: float) -> Vectors:
    squares = np.add.outer(np.square(first).sum(1), np.square(second).sum(1))
    return np.asarray(np.exp(gamma * (2 * first @ second.T - squares)))
