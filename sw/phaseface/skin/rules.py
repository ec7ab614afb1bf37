"""Probability rules: each measure of a candidate adds to the log odds that it is a face."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.errors import InputError

RANGES = 10


class Rules(NamedTuple):
    edges: NDArray[Any]
    """``[measure][edge]`` between its ranges."""
    weights: NDArray[Any]
    """For each measure's each range, then for each value of the appearance, then the bias."""

    def __call__(self, measures: NDArray[Any], appearance: NDArray[Any] | None = None) -> Any:
        odds = self.weights[_ranges(self.edges, measures)].sum(1) + self.weights[-1]
        if appearance is None:
            return odds
        return odds + appearance @ self.weights[RANGES * len(self.edges) : -1]

    @classmethod
    def fit(
        cls, right: NDArray[np.bool_], measures: NDArray[Any], appearance: Any = None
    ) -> "Rules":
        """All together, by logistic regression, as the measures are far from independent."""
        from sklearn.linear_model import LogisticRegression

        if min(right.sum(), (~right).sum()) < 5:
            raise InputError(f"too few samples: {right.sum()} of {len(right)} candidates are faces")
        edges = np.quantile(measures[right], np.linspace(0.02, 0.98, RANGES - 1), 0).T
        chosen = np.zeros((len(right), RANGES * len(edges)), np.float32)
        np.put_along_axis(chosen, _ranges(edges, measures), 1, 1)
        seen = chosen if appearance is None else np.hstack([chosen, appearance])
        fitted = LogisticRegression(C=0.3, max_iter=500).fit(seen, right)
        return cls(edges, np.append(fitted.coef_, fitted.intercept_))


def _ranges(edges: NDArray[Any], measures: NDArray[Any]) -> Any:
    return (measures[..., None] > edges).sum(2) + RANGES * np.arange(len(edges))
