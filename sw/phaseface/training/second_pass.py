"""The second pass: a slower classifier, for the few windows that survive the first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from phaseface.datasets.scenes import Scene
from phaseface.detectors import gradients
from phaseface.detectors.neighbours import Neighbours
from phaseface.detectors.svm import DECIMALS, GaussianSvm, kernels
from phaseface.detectors.two_passes import (
    Second,
    TwoPasses,
    decider,
)
from phaseface.errors import InputError
from phaseface.evaluation.thresholds import threshold_for
from phaseface.learners.margins import fit_svm
from phaseface.learners.pool import Vectors
from phaseface.training import first_pass
from phaseface.training.sampling import Sampler, marker, of_patches

SUPPORTING = 0.03
"""The share of the non-face survivors that are good enough to count as a face's neighbour."""
FEW = 3e-5
"""Mining ends when no larger a share of the non-face windows pass: about three in a photo."""


Fit = Callable[[Vectors, Vectors, np.random.Generator], Second]
"""Makes a classifier from the histograms of faces and of others."""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    samples: int
    """Faces for the first pass. The second has three times as many."""
    rounds: int
    """The most rounds of mining."""
    absolute: int = first_pass.ABSOLUTE
    seed: int = 0


def train(
    fit: Fit[Second],
    recipe: Recipe,
    sampler: Sampler,
    unseen: Sequence[Scene],
    progress: Callable[[str], None],
) -> TwoPasses[Second]:
    """Train both passes, and set the threshold on the ``unseen`` pictures.

    The non-faces start as any survivors of the first pass, and each round adds those that the last
    fit takes for faces.
    """
    random = np.random.default_rng(recipe.seed)
    first = first_pass.train(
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


PENALTY = 1e-5


def fit_gaussian_svm(
    faces: Vectors, others: Vectors, random: np.random.Generator, *, centres: int
) -> GaussianSvm:
    """From the histograms of each class, which gets half of the ``centres``."""
    projection = gradients.axes(faces, others).round(DECIMALS)
    points = [each @ projection for each in (faces, others)]
    chosen = np.vstack([condensed(each, centres // 2, random) for each in points])
    chosen = chosen.round(DECIMALS)
    pulls = np.repeat([1, -1], [len(faces), len(others)]) / (len(faces) + len(others))
    penalty = PENALTY * kernels(chosen, chosen).astype(float)
    weights, bias = fit_svm(kernels(np.vstack(points), chosen), pulls, penalty)
    return GaussianSvm(projection, chosen, weights.astype(np.float32).round(DECIMALS), bias)


NEAREST = 8


def fit_neighbours(
    faces: Vectors, others: Vectors, random: np.random.Generator, *, stored: int
) -> Neighbours:
    """From the histograms of each class, which is condensed to half of the ``stored``."""
    projection = gradients.axes(faces, others)
    faces, others = (condensed(v @ projection, stored // 2, random) for v in (faces, others))
    return Neighbours(
        projection, faces, others, min(NEAREST, len(faces) // 4, len(others) // 4) or 1
    )
