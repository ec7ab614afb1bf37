"""What every AM-FM backend returns."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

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
        result.fill(slice(None), words, design)
        return result

    def fill(self, rows: slice, words: Planes, design: Design) -> None:
        """Set ``rows`` from the integer words of the ``amfm`` core."""
        fm, phase, amplitude, _ = design.dominant.fields
        np.divide(words[0], fm.scale, out=self.fm[rows], dtype=np.float32)
        np.multiply(words[1], 2 * np.pi / phase.scale, out=self.phase[rows], dtype=np.float32)
        np.multiply(words[2], 1 / amplitude.scale, out=self.amplitude[rows], dtype=np.float32)
        self.channel[rows] = words[3]


Demodulator = Callable[[NDArray[np.uint8]], Demodulation]
