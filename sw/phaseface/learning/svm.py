"""A linear SVM on Haar features, as a feature set that the ``haar`` core runs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from phaseface.haar.feature_set import FeatureSet
from phaseface.haar.features import Feature, Size, flat_variance
from phaseface.learning import lecture, pool
from phaseface.learning.pool import Patches, Vectors
from phaseface.learning.sampling import Sampler
from phaseface.learning.sliding import Decide, Decisions
from phaseface.media.grey import Grey
from phaseface.words import Planes

WEIGHT_BITS = 8
CANDIDATES, AT_A_TIME = 3000, 8
LIKENESS = 0.35
"""The most correlation between features that are added together."""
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
    absolute: int,
    random: np.random.Generator,
    progress: Callable[[str], None],
) -> FeatureSet:
    """After the first fit, each of the ``rounds`` adds the non-faces that it calls a face.

    Signed features alone make one template. So the sizes of some more are added, a few at a time,
    as the samples inside the margin call for them.
    """
    signed = lecture.basic_features(sampler.window)[::4]
    spare = list(map(pool.feature, pool.mostly_small(sampler.window, CANDIDATES, random)))
    faces, others = lecture.samples(sampler, count, random)
    patches, sizes, chosen = np.vstack([faces, others]), [len(faces), len(others), 0], list[int]()

    def vectors(some: Patches, features: list[Feature]) -> Vectors:
        values = lecture.vectors(signed + features, some)
        np.abs(values[:, len(signed) :], out=values[:, len(signed) :])
        return values

    for number in range(rounds + 1):
        progress("fit {}: {} faces, {} others, {} mined".format(number + 1, *sizes))
        mined = HARD_WEIGHT * bool(sizes[2])
        pulls = np.repeat(np.divide([1, mined - 1, -mined], np.maximum(sizes, 1)), sizes)
        # Half are chosen against any non-face, and the rest against the hard ones too.
        wanted = min(absolute // 2 if rounds and not number else absolute, len(spare))
        if len(chosen) < wanted:
            chosen = _choose(vectors(patches, spare), len(signed), pulls, chosen, wanted)
        sized = [spare[k] for k in chosen]
        real, bias = _fit(vectors(patches, sized), pulls)
        found = _rounded(signed + sized, len(signed), real, bias, sampler.window, face)
        if number < rounds:
            more, _ = lecture.hard_negatives(sampler, decider(found), 1, len(faces) // 3, random)
            patches, sizes[2] = np.vstack([patches, more]), sizes[2] + len(more)
    return replace(found, least=lecture.reporting_threshold(sampler, decider(found), random))


def _fit(vectors: Vectors, pulls: Any, tolerance: float = 1e-3) -> tuple[Any, float]:
    """``pulls`` are the samples' weights, negative for non-faces."""
    from sklearn.svm import LinearSVC

    means, units = vectors.mean(0), np.sqrt(vectors.var(0) + 1e-9)
    svm = LinearSVC(C=PENALTY, dual=False, tol=tolerance, intercept_scaling=10)
    weights = svm.fit((vectors - means) / units, pulls > 0, np.abs(pulls)).coef_[0] / units
    return weights, float(svm.intercept_[0] - means @ weights)


def _choose(vectors: Vectors, fixed: int, pulls: Any, chosen: list[int], wanted: int) -> list[int]:
    """Of the columns after the ``fixed`` ones, those along which the loss falls fastest."""
    spare = vectors[:, fixed:]
    means, units = spare.mean(0), np.sqrt(spare.var(0) + 1e-9)
    sample = (spare[:: len(spare) // 4000 + 1] - means) / units
    while len(chosen) < wanted:
        used = np.hstack([vectors[:, :fixed], spare[:, chosen]])
        weights, bias = _fit(used[::2], 2 * pulls[::2], 3e-2)
        errors = (pulls * (1 - np.sign(pulls) * (used @ weights + bias)).clip(0)).astype(np.float32)
        slopes, new = np.abs(errors @ spare - errors.sum() * means) / units, list[int]()
        for k in np.argsort(-slopes, kind="stable").tolist():
            unlike = (np.abs(sample[:, k] @ sample[:, new]) < LIKENESS * len(sample)).all()
            new += [k] * bool(unlike and k not in chosen)
            if len(new) == min(AT_A_TIME, wanted - len(chosen)):
                break
        chosen = chosen + new
    return chosen


def _rounded(
    features: list[Feature],
    signed: int,
    real: Any,
    bias: float,
    window: Size,
    face: tuple[float, ...],
) -> FeatureSet:
    scale = float(((1 << WEIGHT_BITS - 1) - 1) / np.abs(real).max())
    kept = np.flatnonzero(whole := np.rint(real * scale).astype(int))
    return FeatureSet(
        window=window,
        features=tuple(features[k] for k in kept),
        weights=tuple(whole[kept].tolist()),
        absolute=frozenset(np.flatnonzero(kept >= signed).tolist()),
        scale=scale,
        bias=bias,
        face=face,
    )
