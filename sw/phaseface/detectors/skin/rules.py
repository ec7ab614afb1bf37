"""Probability rules: each measure of a candidate adds to the log odds that it is a face."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.learners.margins import Reals

RANGES = 10


class Rules(NamedTuple):
    """A logistic regression on which range each measure falls in."""

    edges: Reals
    """``[measure][edge]`` between its ranges."""
    weights: Reals
    """For each measure's each range, then for each value of the appearance, then the bias."""

    def __call__(self, measures: Reals, appearance: NDArray[np.float32] | None = None) -> Reals:
        odds = self.weights[ranges(self.edges, measures)].sum(1) + self.weights[-1]
        if appearance is None:
            return odds
        return odds + appearance @ self.weights[RANGES * len(self.edges) : -1]


def ranges(edges: Reals, measures: Reals) -> NDArray[np.int64]:
    """Give the index of the weight that each measure of each candidate selects."""
    return (measures[..., None] > edges).sum(2) + RANGES * np.arange(len(edges))
