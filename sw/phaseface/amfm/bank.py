"""The Gabor bank: rings of oriented Gaussians, each shifted in frequency along its length."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from phaseface.amfm.design import MAX_CHANNELS, MAX_KERNEL, Taps
from phaseface.errors import InputError, require_integer


def ideal_bank(
    *, kernel_size: int, sigmas: Sequence[float], orientations: int, frequencies: Sequence[float]
) -> NDArray[np.complex128]:
    """``[channel][row][column]``, ring by ring. Angles turn from along a row towards lower rows."""
    require_integer("kernel size", kernel_size, 1, MAX_KERNEL)
    require_integer("orientations", orientations, 1, MAX_CHANNELS)
    if kernel_size % 2 == 0:
        raise InputError(f"kernel size must be odd, not {kernel_size}")
    if len(sigmas) != 2 or not all(0.01 <= sigma <= 100 for sigma in sigmas):
        raise InputError(f"sigmas must be two numbers from 0.01 to 100, not {list(sigmas)}")
    if not all(0 <= frequency <= 1 for frequency in frequencies):
        raise InputError(f"frequencies must be from 0 to 1 (times pi), not {list(frequencies)}")
    require_integer("the number of channels", orientations * len(frequencies), 1, MAX_CHANNELS)

    y, x = np.indices((kernel_size, kernel_size)) - kernel_size // 2
    kernels = []
    for ring, frequency in enumerate(frequencies):
        for step in np.arange(orientations) + ring % 2 / 2:  # rings interleave
            # Point each carrier into the half-plane that the analytic image keeps.
            angle = np.pi * (step / orientations - (2 * step > orientations))
            along = x * np.cos(angle) + y * np.sin(angle)
            across = y * np.cos(angle) - x * np.sin(angle)
            envelope = np.exp(-((along / sigmas[0]) ** 2 + (across / sigmas[1]) ** 2) / 2)
            kernels.append(envelope / envelope.sum() * np.exp(1j * np.pi * frequency * along))
    return np.array(kernels)


def quantise(bank: NDArray[np.complex128], bits: int) -> tuple[Taps, Taps, int]:
    """Real taps, imaginary taps and the largest scale at which they all fit in ``bits``."""
    require_integer("Gabor bits", bits, 4, 16)
    limit = (1 << bits - 1) - 1
    # Wide, flat kernels would otherwise outgrow the model's 32-bit sums.
    scale = min(int(limit / np.abs(bank).max()), 1 << 18)
    while True:
        # Cutting off float noise first lets mirrored taps round alike.
        ideal = np.round(bank * scale, 6)
        real = np.array(
            [
                _round_to_sum(kernel.real, scale) if centred else np.rint(kernel.real)
                for kernel, centred in zip(
                    ideal, [not each.imag.any() for each in bank], strict=True
                )
            ]
        )
        if real.max() <= limit:
            return real.astype(np.int64), np.rint(ideal.imag).astype(np.int64), scale
        scale -= 1


def _round_to_sum(ideal: NDArray[np.float64], total: int) -> NDArray[np.float64]:
    """Round to an exact sum, since in smooth regions a gain 1% higher would always win."""
    taps = np.rint(ideal)
    centre = ideal.shape[0] // 2, ideal.shape[1] // 2
    others = np.ones(ideal.shape, bool)
    others[centre] = False
    direction = np.sign(total - taps.sum())
    # Equal taps move together, the worst rounded first. Zeros stay: they cost no hardware.
    values = np.unique(ideal[others & (taps > 0)])
    for value in sorted(values, key=lambda value: direction * (np.rint(value) - value)):
        equal = others & (ideal == value)
        if equal.sum() <= abs(total - taps.sum()):
            taps[equal] += direction
    taps[centre] += total - taps.sum()
    return taps
