"""Which of a demodulation's arrays are kept, and at what resolution."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phaseface.amfm.result import Demodulation
from phaseface.arrays import Arrays


def select(result: Demodulation, names: Sequence[str], pool: int) -> Arrays:
    """Pooling gives each square's mean: the circular mean of phase, and the commonest channel."""
    arrays = {name: getattr(result, name) for name in names}
    return arrays if pool == 1 else {k: _pooled(k, array, pool) for k, array in arrays.items()}


def _pooled(name: str, array: NDArray[Any], side: int) -> NDArray[Any]:
    rows, columns = (np.arange(length) // side for length in array.shape[-2:])
    if name == "channel":
        shape = rows[-1] + 1, columns[-1] + 1, int(array.max()) + 1
        cells = (rows[:, None] * shape[1] + columns) * shape[2] + array
        votes = np.bincount(cells.ravel(), minlength=np.prod(shape)).reshape(shape)
        return votes.argmax(2).astype(np.uint8)

    def total(values: NDArray[Any]) -> NDArray[np.float64]:
        across = np.add.reduceat(values, np.arange(0, len(columns), side), -1, np.float64)
        return np.add.reduceat(across, np.arange(0, len(rows), side), -2)

    if name == "phase":
        return np.arctan2(total(np.sin(array)), total(np.cos(array))).astype(np.float32)
    return (total(array) / np.outer(np.bincount(rows), np.bincount(columns))).astype(np.float32)
