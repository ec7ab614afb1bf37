"""The second pass: a slower classifier, for the few windows that survive the first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, Protocol, TypeVar

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from phaseface.datasets.scenes import Scene
from phaseface.errors import InputError
from phaseface.evaluation.thresholds import threshold_for
from phaseface.haar.feature_set import FeatureSet
from phaseface.learning import first_pass, gradients
from phaseface.learning.first_pass import Core
from phaseface.learning.pool import Vectors
from phaseface.learning.sampling import Sampler
from phaseface.learning.sliding import Decide, Decisions, Sliding, marker, of_patches
from phaseface.media.grey import Grey

WINDOWS_AT_ONCE = 256
SUPPORTING = 0.03
"""The share of the non-face survivors that are good enough to count as a face's neighbour."""
FEW = 3e-5
"""Mining ends when no larger a share of the non-face windows pass: about three in a photo."""


class Classifier(Protocol):
    def __call__(self, histograms: Vectors, /) -> Vectors:
        """The decision value of each window, which is positive for a face."""


Second = TypeVar("Second", bound=Classifier)
Fit = Callable[[Vectors, Vectors, np.random.Generator], Second]
"""Makes a classifier from the histograms of faces and of others."""


@dataclass(frozen=True, eq=False, kw_only=True)
class TwoPasses(Generic[Second]):
    """The windows that reach the ``first`` pass's own ``least`` get the ``second``'s value."""

    first: FeatureSet
    second: Second
    least: float = 0
    """The lowest score of a face that is reported."""
    support: float = 0
    """The lowest value of a window that counts among a face's neighbours."""

    def detector(self, core: Core | None = None) -> Sliding:
        """With the model's own settings. A ``core`` computes the first pass."""
        sliding = Sliding.of(
            self.first, partial(self._decide, first_pass.decider(self.first, core))
        )
        return replace(sliding, least=self.least, support=self.support)

    def _decide(self, linear: Decide, grey: Grey, step: int) -> Decisions:
        rows, columns = np.nonzero((values := linear(grey, step)) >= self.first.least)
        patches = sliding_window_view(grey, self.first.window[::-1])[::step, ::step]
        values.fill(-np.inf)
        for start in range(0, len(rows), WINDOWS_AT_ONCE):
            some = rows[start:][:WINDOWS_AT_ONCE], columns[start:][:WINDOWS_AT_ONCE]
            values[some] = self.second(gradients.histograms(patches[some]))
        return values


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
    first, linear = replace(first, style=sampler.style), first_pass.decider(first)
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


def checked_table(name: str, stored: object, *shape: int | None) -> Vectors:
    """An array from a model's file, which has that shape, where None is any length."""
    try:
        table = np.asarray(stored, np.float64)
    except (TypeError, ValueError, OverflowError):
        table = np.empty(0)
    fits = table.ndim == len(shape) and all(
        wanted in (None, found) for wanted, found in zip(shape, table.shape, strict=True)
    )
    if not (fits and table.size and (np.abs(table) < 1e12).all()):
        raise InputError(f"{name} must be {' by '.join(str(n or 'any') for n in shape)} numbers")
    return table.astype(np.float32)
