"""Fitting a support vector machine in the primal, by Newton's method (Chapelle, 2007).

A step is one dense matrix product, so it suits many samples of a thousand dense columns, which
liblinear would first copy into a sparse matrix of four times the size.
"""

import numpy as np
from numpy.typing import NDArray

from phaseface.learners.pool import Vectors

Reals = NDArray[np.float64]

MOST_STEPS = 30
_ROWS_AT_ONCE = 4096


def fit_svm(
    vectors: Vectors, pulls: Reals, penalty: Reals, tolerance: float = 1e-3
) -> tuple[Reals, float]:
    """The weights and bias with the least squared hinge loss plus ``weights @ penalty @ weights``.

    ``pulls`` are the samples' weights, negative for non-faces. It stops when a step gains less
    than ``tolerance`` of the loss.
    """
    penalty, labels, shares = np.pad(penalty, (0, 1)), np.sign(pulls), np.abs(pulls)

    def loss(weights: Reals, values: Reals) -> float:
        return float(shares @ (1 - labels * values).clip(0) ** 2 + weights @ penalty @ weights)

    weights, values = np.zeros(len(penalty)), np.zeros(len(vectors))
    for _ in range(MOST_STEPS):
        curvature, slope = penalty + 1e-9 * np.eye(len(penalty)), penalty @ weights
        inside = np.flatnonzero(labels * values < 1)
        for rows in np.array_split(inside, len(inside) // _ROWS_AT_ONCE + 1):
            roots = np.sqrt(shares[rows, None]).astype(np.float32)
            weighed = np.hstack([vectors[rows] * roots, roots])
            curvature += weighed.T @ weighed
            slope += ((values - labels)[rows] * roots[:, 0]).astype(np.float32) @ weighed
        step = -np.linalg.solve(curvature, slope)
        change, before = vectors @ step[:-1].astype(np.float32) + step[-1], loss(weights, values)
        after, length = min(
            (loss(weights + length * step, values + length * change), length)
            for length in 0.5 ** np.arange(8)
        )
        weights, values = weights + length * step, values + length * change
        if before - after < tolerance * after:
            break
    return weights[:-1], float(weights[-1])
