"""From a handful of options to a whole :class:`~phaseface.amfm.design.Design`."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from phaseface.amfm.annealing import OBJECTIVES, Cost, anneal
from phaseface.amfm.bank import cheapen, ideal_bank, least_missed
from phaseface.amfm.column import design_column
from phaseface.amfm.design import MAX_CHANNELS, MAX_DC_LENGTH, Design, dc_blocker
from phaseface.errors import InputError, require_integer

ANALYTIC_FRACTION_BITS = 1
ADDER_COST = 28
"""In squared steps of a Gabor tap. With fewer than 8 bits it shrinks as the steps grow."""
LEAST_RESPONSE_STEPS = 6
"""Per grey level: enough that the half step which a zero response stands for rounds to silence."""
WORD_CHANNELS = 16
"""As many as the four spare bits of a 32-bit word can name."""


def make_design(
    *,
    taps: int = 51,
    bits: int = 8,
    band: float = 0.05,
    objective: str | Cost = "mse",
    seed: int = 0,
    kernel_size: int = 11,
    sigmas: Sequence[float] = (1.5, 0.375),
    orientations: int = 8,
    frequencies: Sequence[float] = (0.0, 1.0),
    gabor_bits: int | None = None,
    dc_length: int = 32,
    column_taps: int = 15,
    adder_cost: float | None = None,
    hilbert_adder_cost: float = 0,
) -> Design:
    """Anneal a Hilbert filter and a Gabor bank. The defaults give the shipped design.

    A column channel follows the bank, unless ``column_taps`` is 0. Where it would not fit in the
    word, it takes the place of the Gabor channel that the others cover best.
    """
    if isinstance(objective, str) and objective not in OBJECTIVES:
        raise InputError(f"objective must be {' or '.join(OBJECTIVES)}, not {objective!r}")
    require_integer("bits", bits, 4, 16)
    require_integer("DC length", dc_length, 1, MAX_DC_LENGTH)
    if dc_length.bit_count() != 1:
        raise InputError(f"DC length must be a power of two, not {dc_length}")
    gabor_bits = bits if gabor_bits is None else gabor_bits
    ideal = ideal_bank(
        kernel_size=kernel_size, sigmas=sigmas, orientations=orientations, frequencies=frequencies
    )
    if column_taps and len(ideal) in (WORD_CHANNELS, MAX_CHANNELS):
        ideal = np.delete(ideal, least_missed(ideal), 0)
    require_integer("Gabor bits", gabor_bits, 4, 16)
    adder_cost = ADDER_COST * 4.0 ** min(gabor_bits - 8, 0) if adder_cost is None else adder_cost
    cost = OBJECTIVES[objective] if isinstance(objective, str) else objective
    annealed = anneal(
        taps=taps, bits=bits, band=band, cost=cost, seed=seed, adder_cost=hilbert_adder_cost
    )
    real, imag, scale = cheapen(ideal, gabor_bits, adder_cost, seed)
    steps = scale << ANALYTIC_FRACTION_BITS
    column: dict[str, Any] = design_column(column_taps, steps) if column_taps else {}
    # Near-ties with the column channel need a bit more in each response, and one guard bit less.
    finer = bool(column_taps)
    return Design(
        dc_block=dc_blocker(dc_length),
        dc_scale=dc_length**2,
        hilbert=annealed.taps,
        hilbert_scale=annealed.scale,
        gabor_real=real,
        gabor_imag=imag,
        gabor_scale=scale,
        **column,
        analytic_fraction_bits=ANALYTIC_FRACTION_BITS,
        response_shift=int(np.log2(steps / LEAST_RESPONSE_STEPS)) - finer,
        cordic_rotations=7,
        cordic_guard_bits=3 - finer,
        amplitude_fraction_bits=2,
        origin={
            "taps": int(taps),
            "bits": int(bits),
            "band": float(band),
            "objective": objective if isinstance(objective, str) else "custom",
            "seed": int(seed),
            "kernel_size": int(kernel_size),
            "sigmas": [float(sigma) for sigma in sigmas],
            "orientations": int(orientations),
            "frequencies": [float(frequency) for frequency in frequencies],
            "gabor_bits": int(gabor_bits),
            "dc_length": int(dc_length),
            "column_taps": int(column_taps),
            "adder_cost": float(adder_cost),
            "hilbert_adder_cost": float(hilbert_adder_cost),
            "gabor_error": round(
                float(np.linalg.norm((real + 1j * imag) / scale - ideal) / np.linalg.norm(ideal)), 4
            ),
            "rounded_hilbert": annealed.rounded_taps.tolist(),
            "rounded_error": float(f"{annealed.rounded_cost:.6g}"),
            "annealed_error": float(f"{annealed.cost:.6g}"),
        },
    )
