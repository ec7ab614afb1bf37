"""Probability rules: each measure of a candidate adds to the log odds that it is a face."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

RANGES = 10


class Rules(NamedTuple):
    edges: NDArray[Any]
    """``[measure][edge]`` between its ranges."""
    weights: NDArray[Any]
    """For each measure's each range, then for each value of the appearance, then the bias."""

    def __call__(self, measures: NDArray[Any], appearance: NDArray[Any] | None = None) -> Any:
        odds = self.weights[ranges(self.edges, measures)].sum(1) + self.weights[-1]
        if appearance is None:
            return odds
        return odds + appearance @ self.weights[RANGES * len(self.edges) : -1]


def ranges(edges: NDArray[Any], measures: NDArray[Any]) -> Any:
    return (measures[..., None] > edges).sum(2) + RANGES * np.arange(len(edges))
