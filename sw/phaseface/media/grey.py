"""Eight-bit grey pictures as arrays."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from phaseface.errors import InputError

Grey = NDArray[np.uint8]

STRIP_ROWS = 64


def as_grey(picture: ArrayLike) -> Grey:
    """Check that an array holds grey levels, rather than guess at its colours or its scale."""
    array = np.asarray(picture)
    if array.ndim != 2 or not array.size:
        raise InputError(f"expected rows and columns of grey levels, not shape {array.shape}")
    if array.dtype.kind not in "iu":
        raise InputError(f"expected integer grey levels from 0 to 255, not {array.dtype}")
    if array.dtype != np.uint8 and not 0 <= array.min() <= array.max() <= 255:
        raise InputError(f"grey levels run from 0 to 255, not {array.min()} to {array.max()}")
    return np.require(array, np.uint8, ["C_CONTIGUOUS", "WRITEABLE", "ENSUREARRAY"])


def strips(grey: Grey) -> list[slice]:
    """Runs of rows that stay in the cache, of one length and even in number, to share out well."""
    count = -(-len(grey) // (2 * STRIP_ROWS)) * 2 if len(grey) > STRIP_ROWS else 1
    return [slice(k * len(grey) // count, (k + 1) * len(grey) // count) for k in range(count)]
