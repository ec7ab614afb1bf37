"""A linear SVM on Haar features, as a feature set that the ``haar`` core runs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from phaseface.haar.feature_set import FeatureSet
from phaseface.haar.features import flat_variance
from phaseface.learning import lecture
from phaseface.learning.sampling import Sampler
from phaseface.learning.sliding import Decide, Decisions
from phaseface.media.grey import Grey
from phaseface.words import Planes

WEIGHT_BITS = 8
PENALTY = 30
"""The usual C, times the number of samples that it is shared between."""
HARD_WEIGHT = 0.1
"""Of the non-faces' weight, for those that were mined."""


def decider(features: FeatureSet, words: Callable[[Grey], Planes] | None = None) -> Decide:
    """``words`` is the ``haar`` core's output for a picture; by default, from its model."""
    return partial(_decide, features, words)


def _decide(
    features: FeatureSet, words: Callable[[Grey], Planes] | None, grey: Grey, step: int
) -> Decisions:
    width, height = features.window
    planes = words(grey) if words else features.evaluate(grey[None])
    variance, score = planes[:2, height - 1 :: step, width - 1 :: step]
    values = score / (features.scale * np.sqrt(variance.clip(1))) + features.bias
    return np.where(variance > flat_variance(features.window), values, -np.inf)


def train(
    sampler: Sampler,
    face: tuple[float, ...],
    *,
    count: int,
    rounds: int,
    random: np.random.Generator,
    progress: Callable[[str], None],
) -> FeatureSet:
    """After the first fit, each of the ``rounds`` adds the non-faces that it calls a face."""
    from sklearn.svm import LinearSVC

    features = lecture.basic_features(sampler.window)
    faces, others = (
        lecture.vectors(features, each) for each in lecture.samples(sampler, count, random)
    )
    units = np.sqrt(np.vstack([faces, others]).var(0) + 1e-9)
    hard = others[:0]
    for number in range(rounds + 1):
        parts, mined = (faces, others, hard), HARD_WEIGHT * bool(len(hard))
        sizes = [len(part) for part in parts]
        weights = np.repeat(np.divide([1, 1 - mined, mined], np.maximum(sizes, 1)), sizes)
        svm = LinearSVC(C=PENALTY, dual=False, tol=1e-3, intercept_scaling=10)
        svm.fit(np.vstack(parts) / units, np.repeat([1, 0, 0], sizes), weights)
        real = svm.coef_[0] / units
        scale = float(((1 << WEIGHT_BITS - 1) - 1) / np.abs(real).max())
        whole = np.rint(real * scale).astype(int).tolist()
        found = FeatureSet(
            window=sampler.window,
            features=tuple(each for each, weight in zip(features, whole, strict=True) if weight),
            weights=tuple(filter(None, whole)),
            scale=scale,
            bias=float(svm.intercept_[0]),
            face=face,
        )
        progress("fit {}: {} faces, {} others, {} mined".format(number + 1, *sizes))
        if number < rounds:
            more, _ = lecture.hard_negatives(sampler, decider(found), 1, len(faces) // 3, random)
            hard = np.vstack([hard, lecture.vectors(features, more)]) if len(more) else hard
    return replace(found, least=lecture.reporting_threshold(sampler, decider(found), random))
