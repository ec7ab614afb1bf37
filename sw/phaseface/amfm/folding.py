"""Halving a filter's products by first adding or subtracting the taps that mirror each other."""

from typing import NamedTuple

import numpy as np

from phaseface.amfm.design import Taps


class Folded(NamedTuple):
    """``weights @ (inputs[first] + sign * inputs[second])``, with the inputs flattened."""

    first: Taps
    second: Taps
    sign: Taps
    """Zero where a tap stands alone."""
    weights: Taps


def fold(weights: Taps) -> Folded:
    """Fold ``[output][input part][...]`` weights about the centre of each part's window."""
    flat = weights.reshape(len(weights), -1)
    taps = np.arange(flat.shape[1])
    mirror = taps.reshape(weights.shape[1], -1)[:, ::-1].ravel()
    even = (flat == flat[:, mirror]) & (taps != mirror)
    odd = (flat == -flat[:, mirror]) & (taps != mirror)
    leading = taps < mirror
    columns = np.hstack([flat * (even & leading), flat * (odd & leading), flat * ~(even | odd)])
    used = columns.any(0)
    sign = np.repeat([1, -1, 0], len(taps))
    return Folded(np.tile(taps, 3)[used], np.tile(mirror, 3)[used], sign[used], columns[:, used])
