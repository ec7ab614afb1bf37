"""The Gabor bank: rings of oriented Gaussians, each shifted in frequency along its length."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from phaseface.amfm.annealing import Reals, adders, search
from phaseface.amfm.design import MAX_CHANNELS, MAX_KERNEL, Taps
from phaseface.errors import InputError, require_integer

MOST_ANNEALED = 8
"""Distinct taps of a kernel, the largest first. The rest keep the value that is best alone."""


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


def least_missed(bank: NDArray[np.complex128]) -> int:
    """The channel whose loss would lower the bank's best gain least, over all frequencies."""
    gains = np.abs(np.fft.fft2(bank, (64, 64)))[..., :32]  # the analytic image's half-plane
    without = [np.delete(gains, channel, 0).max(0).sum() for channel in range(len(bank))]
    return int(np.argmax(np.round(without, 6)))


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


def cheapen(
    bank: NDArray[np.complex128], bits: int, adder_cost: float, seed: int
) -> tuple[Taps, Taps, int]:
    """As :func:`quantise`, but an adder saved is worth ``adder_cost`` squared steps of error."""
    if not 0 <= adder_cost < np.inf:
        raise InputError(f"an adder's cost must be 0 or more, not {adder_cost}")
    *rounded, largest = quantise(bank, bits)
    if not adder_cost:
        return *rounded, largest  # type: ignore[return-value]

    scale = largest - largest % (1 << bits - 4)  # round, so that round taps can add up to it
    both = np.round(np.stack([bank.real, bank.imag]) * scale, 6)
    (real, imag), known = cheapest_taps(both, bits, adder_cost), dict[bytes, Taps]()
    for taps, kernel in zip(real, bank, strict=True):
        if kernel.imag.any():
            continue
        # Equal taps move together, and kernels that mirror each other are annealed only once.
        ideal = np.round(kernel.real * scale, 6)
        sizes, first, places, counts = np.unique(ideal, True, True, True)
        if (key := sizes.tobytes()) not in known:
            known[key] = _anneal_to_sum(
                sizes, counts, taps.flat[first], scale, bits, adder_cost, seed
            )
        taps[:] = known[key][places]
    if not (real | imag).any((1, 2)).all() or real.max() >= 1 << bits - 1:
        raise InputError(f"an adder's cost of {adder_cost} is too high for these kernels")
    return real, imag, scale


def cheapest_taps(ideal: Reals, bits: int, adder_cost: float) -> Taps:
    """The best value for each tap, with no regard to their sum. Two taps share each adder."""
    sizes = np.abs(ideal)[..., None]
    tried = (np.rint(sizes) + np.arange(-16, 17)).astype(np.int64).clip(0, (1 << bits - 1) - 1)
    best = ((tried - sizes) ** 2 + adder_cost / 2 * adders(tried)).argmin(-1, keepdims=True)
    return np.take_along_axis(tried, best, -1)[..., 0] * np.sign(ideal).astype(int)


def _anneal_to_sum(
    ideal: Reals, counts: Taps, start: Taps, total: int, bits: int, adder_cost: float, seed: int
) -> Taps:
    """Ascending values, of which the last is the centre's, and makes up the ``total``."""
    free = np.flatnonzero(ideal[:-1] >= 0.5)[-MOST_ANNEALED:]
    fixed = np.append(start[:-1], total - counts[:-1] @ start[:-1])
    if not len(free):
        return fixed
    effects = np.eye(len(ideal))[free]
    effects[:, -1] = -counts[free]
    base = fixed - start[free] @ effects

    def cost(errors: Reals, _: Taps) -> Reals:
        taps = np.rint(errors + ideal).astype(np.int64)
        overflow = 1e6 * (taps[:, -1] - (1 << bits - 1) + 1).clip(0)
        return (errors**2 + adder_cost / 2 * adders(taps)) @ counts + overflow

    best = search(start[free], effects, ideal - base, cost, bits, 3, np.random.default_rng(seed))
    return np.rint(base + best @ effects).astype(np.int64)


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
