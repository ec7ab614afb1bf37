"""The column channel, which sees the horizontal stripes that the DC blocker removes.

The DC blocker and the Hilbert filter work along rows, so the analytic image holds nothing of a
pattern that is constant along them. This channel takes the grey levels themselves, smooths them
along the row, and keeps their positive frequencies down the column.
"""

import numpy as np

from phaseface.amfm.bank import cheapest_taps
from phaseface.amfm.design import MAX_KERNEL, Taps
from phaseface.errors import InputError, require_integer

SMOOTHING = np.array([1, 2, 3, 4, 3, 2, 1])
"""Passes 97% at 0.15 radians a pixel, where the analytic image takes over."""
KAISER_BETA = 1.5
"""So light a window lets 15 taps pass 0.4 radians a pixel, at the price of some ripple."""
GAIN = 0.9
"""Keeps the top of that ripple near 1, and near what the Gabor channels give."""
LEAST_SCALE = 48
"""Of the taps. The smoothed picture keeps as many fraction bits as leave them this."""
ADDER_COST = 1.5
"""In squared steps of a tap."""


def design_column(length: int, steps: int) -> dict[str, Taps | int]:
    """The keys that a design gains, for responses that have ``steps`` in a grey level before they
    are cut. The real and the imaginary taps each sum to zero, and so block DC.
    """
    require_integer("column taps", length, 5, MAX_KERNEL)
    if length % 2 == 0:
        raise InputError(f"column taps must be odd, or 0 for none, not {length}")
    lags = np.arange(1, length // 2 + 1)
    window = np.kaiser(length, KAISER_BETA)
    # Half of each filter: the pixel minus a local mean, and the Hilbert transform.
    halves = window[-len(lags) :] * [
        np.full(len(lags), -1 / window.sum()),
        lags % 2 * 2 / np.pi / lags,
    ]
    fraction_bits = int(np.log2(steps / LEAST_SCALE).clip(0, np.log2(SMOOTHING.sum())))
    real, imag = cheapest_taps(GAIN * halves * steps / 2**fraction_bits, 16, ADDER_COST)
    return {
        "column_smoothing": SMOOTHING,
        "column_real": np.r_[real[::-1], -2 * real.sum(), real],
        "column_imag": np.r_[-imag[::-1], 0, imag],
        "smooth_fraction_bits": fraction_bits,
    }
