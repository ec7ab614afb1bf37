"""The second pass: a slower classifier, for the few windows that survive the first."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from phaseface.datasets.scenes import Scene, common_style
from phaseface.detectors import gradients
from phaseface.detectors.two_passes import (
    Second,
    TwoPasses,
    decider,
)
from phaseface.errors import InputError
from phaseface.evaluation.thresholds import divide_negatives, threshold_for
from phaseface.heartbeat import Progress
from phaseface.learners.pool import Vectors
from phaseface.training import first_pass
from phaseface.training.data import negative_scenes, notice, training_scenes
from phaseface.training.recipes import TwoPassSettings
from phaseface.training.results import TrainedTwoPasses
from phaseface.training.sampling import (
    HEAD_FACE,
    HEAD_WINDOW,
    Sampler,
    marker,
    of_patches,
    window_for,
)

SUPPORTING = 0.03
"""The share of the non-face survivors that are good enough to count as a face's neighbour."""
FEW = 3e-5
"""Mining ends when no larger a share of the non-face windows pass: about three in a photo."""


Fit = Callable[[Vectors, Vectors, np.random.Generator], Second]
"""Makes a classifier from the histograms of faces and of others."""


def train_two_passes(
    data: Path,
    out: Path,
    recipe: TwoPassSettings,
    progress: Progress,
    *,
    fit: Fit[Second],
    save: Callable[[TwoPasses[Second], Path], None],
) -> TrainedTwoPasses:
    """Train a detector whose second pass ``fit`` makes, and write it with ``save``."""
    scenes, unseen = training_scenes(data, out, recipe)
    if recipe.negatives:
        mined, kept = divide_negatives(negative_scenes(out, recipe, scenes + unseen))
        scenes, unseen = scenes + mined, unseen + kept
    if common_style(scenes) and not recipe.window:
        sampler = Sampler(scenes, HEAD_WINDOW, HEAD_FACE, threads=recipe.threads)
    else:
        sampler = Sampler(scenes, window_for(scenes, recipe.window), threads=recipe.threads)
    model = _fit_both(fit, recipe, sampler, unseen, progress)
    first = replace(model.first, notice=notice(recipe, scenes))
    save(replace(model, first=first), out)
    return TrainedTwoPasses(
        out=out, features=len(first.features), window=first.window, min_score=model.least
    )


def _fit_both(
    fit: Fit[Second],
    recipe: TwoPassSettings,
    sampler: Sampler,
    unseen: Sequence[Scene],
    progress: Progress,
) -> TwoPasses[Second]:
    """Train both passes, and set the threshold on the ``unseen`` pictures.

    The non-faces start as any survivors of the first pass, and each round adds those that the last
    fit takes for faces.
    """
    random = np.random.default_rng(recipe.seed)
    first = first_pass.fit_first_pass(
        sampler, count=recipe.samples, absolute=recipe.absolute, random=random, progress=progress
    )
    first, linear = replace(first, style=sampler.style), decider(first)
    count = min(recipe.samples, 20 * len(sampler))
    patches = sampler.livelier_faces(3 * count, random, first_pass.JITTER)
    faces = gradients.histograms(patches[of_patches(linear, patches) >= first.least])
    survivors = marker(linear, first.window, first.least)
    others = usual = gradients.histograms(sampler.mine(survivors, count, random, rounds=3).patches)
    if min(len(faces), len(others)) < 10:
        raise InputError("too few samples survive the first pass; add pictures or --backgrounds")

    progress(f"second pass: {len(faces)} faces, {len(others)} others")
    model = TwoPasses(first=first, second=fit(faces, others, random))
    for number in range(1, recipe.rounds + 1):
        mistaken = marker(model.detector().decide, first.window, 0)
        hard, rate = sampler.mine(mistaken, count // 2, random)
        progress(f"round {number}: {rate * 1e6:.0f} non-faces in a million pass; {len(hard)} mined")
        if len(hard):
            others = np.vstack([others, gradients.histograms(hard)])
            model = replace(model, second=fit(faces, others, random))
        if rate <= FEW:
            break

    progress(f"setting the threshold on {len(unseen)} pictures")
    support = round(min(float(np.quantile(model.second(usual), 1 - SUPPORTING)), 0), 4)
    model = replace(model, support=support)
    least = threshold_for(model.detector(), unseen, lowest=0, threads=sampler.threads)
    return replace(model, least=least)


def condensed(points: Vectors, most: int, random: np.random.Generator) -> Vectors:
    """At most so many centres that stand for the points, by k-means."""
    from sklearn.cluster import KMeans

    if len(points := np.unique(random.permutation(points)[: 24 * most], axis=0)) <= most:
        return points
    seed = int(random.integers(2**31))
    means = KMeans(most, init="random", max_iter=10, n_init=1, random_state=seed)
    return np.asarray(means.fit(points).cluster_centers_, np.float32)
