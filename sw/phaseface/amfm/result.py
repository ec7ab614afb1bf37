"""What every AM-FM backend returns."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phaseface.amfm import kernels
from phaseface.amfm.design import Design
from phaseface.words import Planes


@dataclass(frozen=True, eq=False)
class Demodulation:
    """The dominant component at each pixel. Where the amplitude is zero, so is everything else."""

    amplitude: NDArray[np.float32]
    """In grey levels."""
    phase: NDArray[np.float32]
    """In radians, from -pi to pi."""
    fm: NDArray[np.float32]
    """The cosine of the phase."""
    channel: NDArray[np.uint8]
    frequency: NDArray[np.float32] | None = None
    """``[x, y][row][column]`` in radians a pixel, from the float reference on request."""

    @classmethod
    def empty(cls, shape: tuple[int, ...], *, frequency: bool = False) -> "Demodulation":
        amplitude, phase, fm = (np.empty(shape, np.float32) for _ in range(3))
        gradient = np.empty((2, *shape), np.float32) if frequency else None
        return cls(amplitude, phase, fm, np.empty(shape, np.uint8), gradient)

    @classmethod
    def from_words(cls, words: Planes, design: Design) -> "Demodulation":
        result = cls.empty(words.shape[1:])
        kernels.to_units(np.ascontiguousarray(words, np.int32), 0, units(design), result.fields)
        return result

    @property
    def fields(self) -> tuple[NDArray[Any], ...]:
        """In the order of the core's word."""
        return self.fm, self.phase, self.amplitude, self.channel


def units(design: Design) -> NDArray[np.float32]:
    """What FM's integer is divided by, and what those of phase and amplitude are multiplied by."""
    fm, phase, amplitude, _ = design.dominant.fields
    return np.array([fm.scale, 2 * np.pi / phase.scale, 1 / amplitude.scale], np.float32)


Demodulator = Callable[[NDArray[np.uint8]], Demodulation]
