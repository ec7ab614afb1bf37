"""A round of boosting against scikit-learn's, on the same matrix of Haar features."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from sklearn.ensemble import AdaBoostClassifier

from phaseface.learners import boosting, pool
from phaseface.learners.splitting import Learner, SplitFinder
from phaseface.media.images import sample_photo
from phaseface_cli.benchmarks import BenchmarkSettings, Figure, best_seconds

ROUNDS = 3


def figures(settings: BenchmarkSettings) -> Iterator[Figure]:
    random, windows = np.random.default_rng(0), sliding_window_view(sample_photo(), (24, 24))
    for samples, count in [(1000, 500), (8000, 2000)]:
        rows, columns = (random.integers(length, size=samples) for length in windows.shape[:2])
        features = list(map(pool.feature, random.permutation(pool.placements((24, 24)))[:count]))
        levels, _ = pool.Windows.of(windows[rows, columns]).levels(features, 1)
        labels, matrix = rows < len(windows) // 2, np.asfortranarray(levels.T, np.float32)
        voters = boosting.voters(SplitFinder(levels, threads=1), labels, Learner.THRESHOLD)
        ours, theirs = best_seconds(
            partial(_advance, voters),
            partial(AdaBoostClassifier(n_estimators=ROUNDS).fit, matrix, labels),
            rounds=2,
        )
        name = f"boosting round, {samples} samples x {count} features"
        yield Figure(name, 1e3 * ours / ROUNDS, "ms", "scikit-learn", 1e3 * theirs / ROUNDS)


def _advance(voters: Iterator[boosting.Voter]) -> None:
    for _ in range(ROUNDS):
        next(voters)
