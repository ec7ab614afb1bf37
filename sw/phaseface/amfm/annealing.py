"""Simulated annealing of a fixed-point Hilbert filter."""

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
) -> Annealed:
    """Run many chains side by side. A move changes one tap and its mirror.

    They start from the Kaiser window of ``beta``, or else the one that is best before rounding.
    """
    require_integer("taps", taps, 3, MAX_TAPS)
    require_integer("bits", bits, 4, 16)
    require_integer("seed", seed, 0, 2**63 - 1)
    if taps % 2 == 0:
        raise InputError(f"taps must be odd, not {taps}")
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

    best = _search(rounded, effects, cost, bits, np.random.default_rng(seed))
    best_cost, rounded_cost = map(float, cost(np.stack([best, rounded]) @ effects - 1))
    return Annealed(best @ pairs, best_cost, rounded @ pairs, rounded_cost, scale)


def _search(
    start: Taps, effects: Reals, cost: Cost, bits: int, random: np.random.Generator
) -> Taps:
    chains = np.arange(CHAINS)
    values = np.tile(start, (CHAINS, 1))
    errors = values @ effects - 1
    costs = np.array(cost(errors), dtype=float)
    best, best_cost = start, costs[0]
    for heat in np.geomspace(HOT, COLD, min(MOVES_PER_TAP * len(start), MAX_MOVES)):
        tap = random.integers(len(start), size=CHAINS)
        # One step at 8 bits or fewer. Finer filters also stride, or they would never arrive.
        step = random.choice([-1, 1], CHAINS) << random.integers(max(bits - 7, 1), size=CHAINS)
        tried = errors + step[:, None] * effects[tap]
        tried_costs = cost(tried)
        allowance = heat * abs(best_cost) * random.exponential(size=CHAINS)
        fits = np.abs(values[chains, tap] + step) < 1 << bits - 1
        moved = np.flatnonzero(fits & (tried_costs < costs + allowance))
        values[moved, tap[moved]] += step[moved]
        errors[moved], costs[moved] = tried[moved], tried_costs[moved]
        if costs.min() < best_cost - 1e-9 * abs(best_cost):  # drift in the sums is no gain
            best, best_cost = values[costs.argmin()].copy(), costs.min()
    return best
