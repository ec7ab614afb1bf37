"""The CORDIC that turns the winning response into amplitude, phase and FM.

The response is folded into the first octant as ``(x, y) = (M + 1/2, m + 1/2)``, with guard bits.
``y`` is then kept positive and doubled at each rotation, so it loses no precision:

    for i in 1 .. rotations:
        overshoot = 2 y - x
        x, y = x + (2 y >> 2 i), one's complement size of overshoot

The three folds and the sign of each overshoot, earliest in the highest bit, make a *path*. A table
turns the path into phase and FM, so there is no angle accumulator.

A column channel's response goes through the first ``DUEL_ROTATIONS`` too, and wins if its ``x`` is
then the larger. Its phase is unrelated to the Gabor channels', so a wrong choice between them
costs more, and ``x`` measures amplitude to 0.2% where the Gabor channels' score is 3% off.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

PHASE_BITS = 8
FM_SCALE = 127
FOLDS = 3
"""Imaginary part negative, real part negative, imaginary part the larger."""
GAIN_BITS = 11
DUEL_ROTATIONS = 4


@dataclass(frozen=True, kw_only=True)
class Polar:
    largest: int
    """The largest size of either part of a response."""
    rotations: int
    guard_bits: int
    output_steps: float
    """Steps of amplitude in one step of a response."""

    @property
    def largest_x(self) -> int:
        """A bound on ``x`` throughout, and so on ``y``, which never exceeds it."""
        # Rounding y can add to x at most one step a rotation.
        return int(np.sqrt(2) * self._stretch * (self.largest + 1)) + self.rotations

    @property
    def gain_shift(self) -> int:
        return GAIN_BITS - 1 - int(np.floor(np.log2(self.output_steps / self._stretch)))

    @property
    def gain(self) -> int:
        """The amplitude is ``x * gain / 2**gain_shift``, rounded."""
        return round(self.output_steps / self._stretch * 2**self.gain_shift)

    @property
    def product_bits(self) -> int:
        return (self.largest_x * self.gain + (1 << self.gain_shift - 1)).bit_length()

    @property
    def amplitude_bits(self) -> int:
        return self.product_bits - self.gain_shift

    @property
    def _stretch(self) -> float:
        slopes = 0.5 ** np.arange(1, self.rotations + 1)
        return float(np.hypot(1, slopes).prod()) * 2**self.guard_bits

    @cached_property
    def table(self) -> NDArray[np.int8]:
        """``[path] -> (fm, phase)``."""
        bits = FOLDS + self.rotations
        path = np.arange(1 << bits)[:, None] >> np.arange(bits)[::-1] & 1
        below, behind, steep = path[:, :FOLDS].T
        # Each overshoot reverses the turning; one more turn centres the remaining uncertainty.
        directions = np.cumprod(1 - 2 * np.pad(path[:, FOLDS:], [(0, 0), (1, 0)]), axis=1)
        angle = directions @ np.arctan(0.5 ** np.arange(1, self.rotations + 2))
        angle = np.where(steep, np.pi / 2 - angle, angle)
        angle = np.where(behind, np.pi - angle, angle)
        step = 2 * np.pi / (1 << PHASE_BITS)
        phase = np.rint(np.where(below, -angle, angle) / step)
        fm = np.rint(FM_SCALE * np.cos(phase * step))
        return np.stack([fm, phase], 1).astype(np.int64).astype(np.int8)
