"""Simulated annealing of integer taps, and of the Hilbert filter's in particular."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from phaseface.amfm.design import MAX_TAPS, Taps
from phaseface.errors import InputError, require_integer

Reals = NDArray[np.float64]
Cost = Callable[[Reals], Reals]
"""From errors of gain, ``[candidate][frequency]``, to one cost for each candidate."""

OBJECTIVES: dict[str, Cost] = {
    "mse": lambda error: np.mean(error**2, axis=-1),
    "peak": lambda error: np.max(np.abs(error), axis=-1),
}
CHAINS = 96
MOVES_PER_TAP = 600
MAX_MOVES = 12_000
HOT, COLD = 0.3, 0.003
"""Temperatures, as shares of the best cost so far."""


@dataclass(frozen=True, eq=False)
class Annealed:
    taps: Taps
    cost: float
    rounded_taps: Taps
    """The Kaiser-windowed design, plainly rounded, which is where the search starts."""
    rounded_cost: float
    scale: int


def gain(taps: NDArray[np.number], frequencies: Reals) -> Reals:
    """The gain of antisymmetric ``taps`` at ``frequencies`` in radians a sample."""
    lags = np.arange(taps.shape[-1]) - taps.shape[-1] // 2
    return taps @ np.sin(np.outer(lags, frequencies))


def pass_band(taps: int, band: float) -> Reals:
    """Where the gain should be 1. The transition bands at either end are not scored."""
    return np.pi * np.linspace(band, 1 - band, 200 * (taps // 64 + 1))


def anneal(
    *,
    taps: int = 51,
    bits: int = 8,
    band: float = 0.05,
    cost: Cost = OBJECTIVES["mse"],
    seed: int = 0,
    beta: float | None = None,
    adder_cost: float = 0,
) -> Annealed:
    """Run many chains side by side. A move changes one tap and its mirror.

    They start from the Kaiser window of ``beta``, or else the one that is best before rounding.
    Each adder that the taps need counts as ``adder_cost`` more.
    """
    require_integer("taps", taps, 3, MAX_TAPS)
    require_integer("bits", bits, 4, 16)
    require_integer("seed", seed, 0, 2**63 - 1)
    if taps % 2 == 0:
        raise InputError(f"taps must be odd, not {taps}")
    if not 0 <= adder_cost < np.inf:
        raise InputError(f"an adder's cost must be 0 or more, not {adder_cost}")
    if not 0 < band < 0.5:
        raise InputError(f"band must be above 0 and below 0.5, not {band}")

    # A band centred on pi/2 needs only the taps at odd lags.
    scale, radius = 1 << bits - 1, taps // 2
    lags = np.arange(1, radius + 1, 2)
    pairs = np.zeros((len(lags), taps), np.int64)
    pairs[np.arange(len(lags)), radius + lags] = 1
    pairs -= pairs[:, ::-1].copy()
    effects = gain(pairs / scale, pass_band(taps, band))

    betas = np.arange(0, 12.1, 0.25) if beta is None else np.array([beta])
    windows = np.array([np.kaiser(taps, each)[radius + lags] for each in betas])
    kaisers = windows * 2 / (np.pi * lags) * scale
    costs = np.asarray(cost(kaisers @ effects - 1))
    if costs.shape != (len(kaisers),) or not np.isfinite(costs).all():
        raise InputError("the cost function must give one finite number for each row of errors")
    rounded = np.rint(kaisers[costs.argmin()]).astype(np.int64)

    def priced(errors: Reals, values: Taps) -> Reals:
        return cost(errors) + (adder_cost and adder_cost * adders(values).sum(1))

    # One step at 8 bits or fewer. Finer filters also stride, or they would never arrive.
    strides = max(bits - 7, 3 if adder_cost else 1)
    best = search(rounded, effects, 1, priced, bits, strides, np.random.default_rng(seed))
    best_cost, rounded_cost = map(float, cost(np.stack([best, rounded]) @ effects - 1))
    return Annealed(best @ pairs, best_cost, rounded @ pairs, rounded_cost, scale)


def adders(taps: Taps) -> Reals:
    """About what each costs, with its mirror: one for each signed digit, and half for the fold."""
    size = np.abs(taps)
    return np.asarray(np.bitwise_count(size ^ 3 * size) + (size > 0) / 2)


def search(
    start: Taps,
    effects: Reals,
    target: Reals | float,
    cost: Callable[[Reals, Taps], Reals],
    bits: int,
    strides: int,
    random: np.random.Generator,
) -> Taps:
    """The values with the least ``cost(values @ effects - target, values)`` that it finds."""
    chains = np.arange(CHAINS)
    values = np.tile(start, (CHAINS, 1))
    errors = values @ effects - target
    costs = np.array(cost(errors, values), dtype=float)
    best, best_cost = start, costs[0]
    for heat in np.geomspace(HOT, COLD, min(MOVES_PER_TAP * len(start), MAX_MOVES)):
        tap = random.integers(len(start), size=CHAINS)
        step = random.choice([-1, 1], CHAINS) << random.integers(strides, size=CHAINS)
        tried, changed = errors + step[:, None] * effects[tap], values.copy()
        changed[chains, tap] += step
        tried_costs = cost(tried, changed)
        allowance = heat * abs(best_cost) * random.exponential(size=CHAINS)
        fits = np.abs(changed[chains, tap]) < 1 << bits - 1
        moved = np.flatnonzero(fits & (tried_costs < costs + allowance))
        values[moved] = changed[moved]
        errors[moved], costs[moved] = tried[moved], tried_costs[moved]
        if costs.min() < best_cost - 1e-9 * abs(best_cost):  # drift in the sums is no gain
            best, best_cost = values[costs.argmin()].copy(), costs.min()
    return best
