"""The first pass: a linear SVM on Haar features, as a feature set that the ``haar`` core runs."""

from dataclasses import replace

import numpy as np

from phaseface.detectors.two_passes import decider
from phaseface.errors import InputError
from phaseface.haar.feature_set import FeatureSet
from phaseface.haar.features import Feature, Size
from phaseface.heartbeat import Progress
from phaseface.learners import pool
from phaseface.learners.margins import Reals, fit_svm
from phaseface.learners.pool import Patches, Vectors
from phaseface.training.sampling import Sampler, lively, marker, of_patches

SURVIVING = 0.025
"""The share of the non-face windows, flat ones aside, that go on to the second pass."""
WEIGHT_BITS = 8
CANDIDATES, AT_A_TIME = 3000, 8
LIKENESS = 0.35
"""The most correlation between features that are added together."""
PENALTY = 1 / 60
HARD_WEIGHT = 0.3
"""Of the non-faces' weight, for those that were mined."""
JITTER = 0.5


def fit_first_pass(
    sampler: Sampler,
    *,
    count: int,
    absolute: int,
    random: np.random.Generator,
    progress: Progress,
) -> FeatureSet:
    """Fit ``count`` faces against any non-faces, and again with that fit's survivors added.

    Signed features alone make one template. So the sizes of some more are added, a few at a time,
    as the samples inside the margin call for them.
    """
    signed = _basic_features(sampler.window)[::4]
    spare = list(map(pool.feature, pool.mostly_small(sampler.window, CANDIDATES, random)))
    faces, others = _samples(sampler, count, random)

    def vectors(patches: Patches, sized: list[Feature]) -> Vectors:
        parts = np.array_split(patches, len(patches) // 4096 + 1)
        values = np.vstack([pool.Windows.of(part).values(signed + sized).T for part in parts])
        np.abs(values[:, len(signed) :], out=values[:, len(signed) :])
        return values

    def fitted(hard: Patches, chosen: list[int], wanted: int) -> tuple[FeatureSet, list[int]]:
        sizes, mined = [len(faces), len(others), len(hard)], HARD_WEIGHT * bool(len(hard))
        progress("first pass: {} faces, {} others, {} mined".format(*sizes))
        patches = np.vstack([faces, others, hard])
        pulls = np.repeat(np.divide([1, mined - 1, -mined], np.maximum(sizes, 1)), sizes)
        if len(chosen) < (wanted := min(wanted, len(spare))):
            chosen = _choose(vectors(patches, spare), len(signed), pulls, chosen, wanted)
        sized = [spare[k] for k in chosen]
        found = _rounded(signed, sized, *_fit(vectors(patches, sized), pulls), sampler)
        least = np.quantile(of_patches(decider(found), others), 1 - SURVIVING)
        return replace(found, least=float(least)), chosen

    found, chosen = fitted(others[:0], [], absolute // 2)
    survivors = marker(decider(found), sampler.window, found.least)
    return fitted(sampler.mine(survivors, len(faces), random).patches, chosen, absolute)[0]


def _basic_features(window: Size) -> list[Feature]:
    """Edges, lines, diagonals and spots, at several scales, with corners on a coarse grid."""
    step = max(round(max(window) / 14), 1)
    sides = [step, 2 * step, 3 * step, 4 * step]
    return list(map(pool.feature, pool.placements(window, step, sides)))


def _samples(sampler: Sampler, count: int, random: np.random.Generator) -> tuple[Patches, Patches]:
    """Faces, and non-faces drawn evenly from the windows that pass the variance test."""
    sampler.require_faces()
    count = min(count, 20 * len(sampler))
    faces = sampler.livelier_faces(count, random, JITTER)
    others, _ = sampler.mine(lambda grey: lively(grey, sampler.window), 2 * count, random, rounds=3)
    if len(faces) < 10:
        raise InputError("too few samples: nearly every box is flat")
    if len(others) < 50:
        raise InputError(
            f"the backgrounds ran out: only {len(others)} windows are neither flat nor on a box; "
            "add some pictures with --backgrounds"
        )
    return faces, others


def _fit(vectors: Vectors, pulls: Reals, tolerance: float = 1e-3) -> tuple[Reals, float]:
    means, units = vectors.mean(0), np.sqrt(vectors.var(0) + 1e-9)
    weights, bias = fit_svm(
        (vectors - means) / units, pulls, PENALTY * np.eye(len(units)), tolerance
    )
    return weights / units, bias - float(means @ (weights / units))


def _choose(
    vectors: Vectors, fixed: int, pulls: Reals, chosen: list[int], wanted: int
) -> list[int]:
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
    signed: list[Feature], sized: list[Feature], real: Reals, bias: float, sampler: Sampler
) -> FeatureSet:
    scale = float(((1 << WEIGHT_BITS - 1) - 1) / np.abs(real).max())
    kept = np.flatnonzero(whole := np.rint(real * scale).astype(int))
    return FeatureSet(
        window=sampler.window,
        features=tuple((signed + sized)[k] for k in kept),
        weights=tuple(whole[kept].tolist()),
        absolute=frozenset(np.flatnonzero(kept >= len(signed)).tolist()),
        scale=scale,
        bias=bias,
        face=sampler.face,
    )
