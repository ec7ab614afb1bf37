"""Counting verdicts as a threshold falls."""

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.floating]
Curve = tuple[NDArray[np.number], ...]
"""The points across, and then up."""


def sweep(right: NDArray[np.bool_], scores: Scores) -> tuple[NDArray[np.int64], ...]:
    """How many wrong and right items are accepted: none, then down to each distinct score."""
    order = np.argsort(-scores, kind="stable")
    ends = np.flatnonzero(np.diff(scores[order], append=-np.inf))
    return tuple(np.append(0, each[order].cumsum()[ends]) for each in (~right, right))


def roc(labels: NDArray[np.bool_], scores: Scores) -> tuple[NDArray[np.float64], ...]:
    """False and true positive rates."""
    return tuple(counts / max(counts[-1], 1) for counts in sweep(labels, scores))


def auc(labels: NDArray[np.bool_], scores: Scores) -> float | None:
    """There is none unless both classes occur."""
    false, true = roc(labels, scores)
    return float(np.trapezoid(true, false)) if labels.any() and not labels.all() else None
