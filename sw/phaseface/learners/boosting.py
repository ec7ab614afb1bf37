"""AdaBoost: discrete, with three kinds of voter, and gentle, with real-valued trees."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.learners.splitting import (
    LEVELS,
    TABLE_BINS,
    Indices,
    Learner,
    Levels,
    Question,
    SplitFinder,
)

Labels = NDArray[np.bool_]

TRIMMED = 0.02
"""Of the weight: the lightest samples, which the search for a tree's features passes over."""
HEAVIEST = 30
"""Times the mean weight, so that a few wrong labels cannot take over."""


class Voter(NamedTuple):
    """A weak learner of discrete AdaBoost."""

    feature: int
    votes: NDArray[np.float64]
    """What each of the feature's levels adds to the sum."""


class Split(NamedTuple):
    """Go to ``low`` if the feature's level is at most ``cut``."""

    feature: int
    cut: int
    low: "Split | float"
    high: "Split | float"


def voters(search: SplitFinder, labels: Labels, learner: Learner) -> Iterator[Voter]:
    """Discrete AdaBoost, with the classes weighing the same at the start."""
    margins, features, levels = (
        np.zeros(len(labels)),
        np.arange(len(search.levels)),
        np.arange(LEVELS),
    )
    rows = np.argsort(labels, kind="stable")
    while True:
        weights = _weights(labels, margins)
        question = _question(learner, labels, rows, weights)
        feature = int(features[search.merits(features, question).argmax()])
        (negative, positive), cut = search.divide(feature, question)
        lead = positive.astype(float) - negative
        if learner == Learner.TABLE:
            signs = np.sign(lead.reshape(TABLE_BINS, -1).sum(1)).repeat(LEVELS // TABLE_BINS)
        else:
            signs = np.where(levels > cut, 1.0, -1.0)
            signs *= np.sign(signs @ lead)
        votes = signs * np.arctanh(min(signs @ lead, 1 - 1e-6))
        if signs @ lead > 1 - 1e-6 and len(features) > 1:  # a faultless voter would win for ever
            features = features[features != feature]
        margins += votes[search.levels[feature]]
        yield Voter(feature, votes)


def trees(
    search: SplitFinder,
    labels: Labels,
    random: np.random.Generator,
    *,
    depth: int,
    candidates: int,
    costs: NDArray[np.number],
    rate: float = 1,
    refine: Callable[[Indices, Question], int] = lambda ranked, _: int(ranked[0]),
) -> Iterator[Split]:
    """Gentle AdaBoost. Each node takes the best merit for its cost among random ``candidates``.

    ``refine`` is given those, best first, and may offer another row in their place.
    """
    margins, everyone = np.zeros(len(labels)), np.argsort(labels, kind="stable")

    def grow(rows: Indices, heavy: Labels, depth: int, root: bool = False) -> Split | float:
        own, kept = weights[rows], rows[heavy[rows]]
        if not root and (not depth or labels[kept].all() or not labels[kept].any()):
            return rate * float(own @ (2 * labels[rows] - 1) / (own.sum() + 1 / len(labels)))
        features = np.sort(random.permutation(len(costs))[:candidates])
        question = _question(Learner.GENTLE, labels, kept, weights)
        worths = search.merits(features, question) / costs[features]
        feature = refine(features[np.argsort(-worths, kind="stable")], question)
        _, cut = search.divide(feature, _question(Learner.GENTLE, labels, rows, weights))
        low = search.levels[feature, rows] <= cut
        return Split(feature, cut, *(grow(rows[side], heavy, depth - 1) for side in (low, ~low)))

    while True:
        weights = _weights(labels, margins).clip(max=HEAVIEST / len(labels))
        ascending = np.sort(weights)
        lightest = ascending[np.searchsorted(ascending.cumsum(), TRIMMED * weights.sum())]
        tree = grow(everyone, weights >= lightest, depth, root=True)
        assert isinstance(tree, Split)
        margins += outputs(tree, search.levels)
        yield tree


def outputs(tree: Split | float, levels: Levels) -> NDArray[np.float64] | float:
    """``levels[feature]`` gives that feature's level for each sample."""
    if not isinstance(tree, Split):
        return tree
    low = levels[tree.feature] <= tree.cut
    return np.where(low, outputs(tree.low, levels), outputs(tree.high, levels))


def splits(tree: Split | float) -> list[Split]:
    """Parents before their children."""
    return [tree, *splits(tree.low), *splits(tree.high)] if isinstance(tree, Split) else []


def _weights(labels: Labels, margins: NDArray[np.float64]) -> NDArray[np.float64]:
    losses = np.where(labels, -margins, margins)
    weights = np.exp(losses - losses.max()) / np.where(labels, labels.sum(), (~labels).sum())
    return np.asarray(weights / weights.sum())


def _question(
    learner: Learner, labels: Labels, rows: Indices, weights: NDArray[np.number]
) -> Question:
    negatives = int(np.count_nonzero(~labels[rows]))
    return Question(
        int(learner), rows.astype(np.uint32), negatives, weights[rows].astype(np.float32)
    )
