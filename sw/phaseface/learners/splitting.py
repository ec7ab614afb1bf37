"""The search at the heart of boosting: how well each feature divides the weighted samples.

Features are stored as 256 levels, so one pass makes a histogram of each class's weight, and every
kind of weak learner is read off that. A feature's merit depends on nothing but its own row, so any
division between threads or machines gives the same numbers.
"""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from phaseface.simd import kernel
from phaseface.threads import spread

Levels = NDArray[np.uint8]
"""``[feature][sample]``."""
Indices = NDArray[np.int64]
Histograms = NDArray[np.float32]

LEVELS = 256
TABLE_BINS = 8
_TOGETHER = 4
"""Features in one pass, which share its loads of rows and weights."""
_RUN = 1 << 21
"""Levels read by a thread at a time."""


class Learner(IntEnum):
    """The kinds of weak learner."""

    THRESHOLD = 0
    """Votes by the best cut."""
    MEAN = 1
    """Votes by a cut midway between the classes' means."""
    TABLE = 2
    """A vote for each of ``TABLE_BINS`` ranges."""
    GENTLE = 3
    """A real value each side of the best cut, by least squares."""


class Question(NamedTuple):
    """The weighted samples that a weak learner is to divide."""

    learner: int
    rows: NDArray[np.uint32]
    """The samples that count, negatives first."""
    negatives: int
    weights: NDArray[np.float32]
    """One for each row."""


class Workers(Protocol):
    """Other machines that share the search, such as a :class:`phaseface.jobs.cluster.Cluster`."""

    @property
    def slots(self) -> int: ...
    def hold(self, data: Levels, /) -> object: ...
    def submit(self, function: Callable[..., object], /, *arguments: object) -> object: ...
    def results(self, futures: list[object], /) -> list[NDArray[np.float64]]: ...


class SplitFinder:
    """Rates features as weak learners, on threads or on a cluster."""

    def __init__(
        self, levels: Levels, *, threads: int | None = None, cluster: Workers | None = None
    ) -> None:
        self.levels, self._threads, self._cluster = levels, threads, cluster
        if cluster:
            self._starts = np.linspace(0, len(levels), cluster.slots + 1).astype(int)
            self._shards = [cluster.hold(part) for part in np.split(levels, self._starts[1:-1])]

    def merits(self, features: Indices, question: Question) -> NDArray[np.float64]:
        """Of those features, which must ascend."""
        if not (cluster := self._cluster):
            runs = np.array_split(features, len(features) * len(question.rows) // _RUN + 1)
            return np.concatenate(
                spread(lambda run: _merits(self.levels, run, question), runs, self._threads)
            )
        runs = np.split(features, np.searchsorted(features, self._starts[1:-1]))
        shares = zip(self._shards, runs, self._starts, strict=False)
        futures = [
            cluster.submit(_merits, shard, run - start, question) for shard, run, start in shares
        ]
        return np.concatenate(cluster.results(futures))

    def divide(self, feature: int, question: Question) -> tuple[NDArray[np.float32], int]:
        """One feature's ``[class][level]`` weights, and the last level below its cut."""
        histograms = np.empty((2, _TOGETHER, LEVELS), np.float32)
        _count(self.levels, np.full(_TOGETHER, feature), question, histograms)
        return histograms[:, 0], _judge(histograms[0, 0], histograms[1, 0], question.learner)[1]


def _merits(levels: Levels, features: Indices, question: Question) -> NDArray[np.float64]:
    padded = np.pad(features, (0, -len(features) % _TOGETHER))
    _judge_all(levels, padded, question, merits := np.empty(len(padded)))
    return merits[: len(features)]


@kernel
def _count(levels: Levels, features: Indices, question: Question, out: Histograms) -> None:
    a, b = levels[features[0]], levels[features[1]]
    c, d = levels[features[2]], levels[features[3]]
    out[:] = 0
    for label in range(2):
        part = (
            slice(question.negatives, len(question.rows)) if label else slice(0, question.negatives)
        )
        rows, weights = question.rows[part], question.weights[part]
        of_a, of_b, of_c, of_d = out[label, 0], out[label, 1], out[label, 2], out[label, 3]
        for k in range(len(rows)):
            row, weight = rows[k], weights[k]
            of_a[a[row]] += weight
            of_b[b[row]] += weight
            of_c[c[row]] += weight
            of_d[d[row]] += weight


@kernel
def _judge(negative: Histograms, positive: Histograms, learner: int) -> tuple[float, int]:
    """The merit and the cut. A voter's merit is the weight that it gets right, less the rest."""
    if learner == Learner.TABLE:
        merit, width = 0.0, LEVELS // TABLE_BINS
        for start in range(0, LEVELS, width):
            merit += abs(
                positive[start : start + width].sum() - negative[start : start + width].sum()
            )
        return merit, 0
    total_negative = total_positive = mean_negative = mean_positive = 0.0
    for level in range(LEVELS):
        total_negative += negative[level]
        total_positive += positive[level]
        mean_negative += level * negative[level]
        mean_positive += level * positive[level]
    middle = (mean_negative / total_negative + mean_positive / total_positive) / 2
    weight, lead = total_positive + total_negative, total_positive - total_negative
    best, first, last, weight_below, lead_below = -1.0, 0, 0, 0.0, 0.0
    for level in range(LEVELS - 1):
        weight_below += positive[level] + negative[level]
        lead_below += positive[level] - negative[level]
        lead_above = lead - lead_below
        if learner == Learner.GENTLE:
            below, above = weight_below + 1e-9, weight - weight_below + 1e-9
            merit = (lead_below**2 * above + lead_above**2 * below) / (below * above)
        elif learner == Learner.THRESHOLD or level <= middle < level + 1:
            merit = abs(lead_above - lead_below)
        else:
            continue
        if merit > best:
            best, first, last = merit, level, level
        elif merit == best and last == level - 1:  # no sample is here, so cut the gap in half
            last = level
    if learner == Learner.GENTLE:
        best -= lead**2 / (weight + 1e-9)
    return best, (first + last) // 2


@kernel
def _judge_all(
    levels: Levels, features: Indices, question: Question, out: NDArray[np.float64]
) -> None:
    histograms = np.empty((2, _TOGETHER, LEVELS), np.float32)
    for start in range(0, len(features), _TOGETHER):
        _count(levels, features[start:], question, histograms)
        for k in range(_TOGETHER):
            out[start + k] = _judge(histograms[0, k], histograms[1, k], question.learner)[0]
