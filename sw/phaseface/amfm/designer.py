"""From a handful of options to a whole :class:`~phaseface.amfm.design.Design`."""

from pathlib import Path
from typing import Any

import numpy as np

from phaseface.amfm.annealing import OBJECTIVES, Cost, anneal
from phaseface.amfm.bank import cheapen, ideal_bank, least_missed
from phaseface.amfm.column import design_column
from phaseface.amfm.design import MAX_CHANNELS, MAX_DC_LENGTH, Design, dc_blocker
from phaseface.amfm.settings import FilterBankSettings
from phaseface.errors import InputError, require_integer
from phaseface.files import require_ours
from phaseface.outs import out_file

ANALYTIC_FRACTION_BITS = 1
ADDER_COST = 28
"""In squared steps of a Gabor tap. With fewer than 8 bits it shrinks as the steps grow."""
LEAST_RESPONSE_STEPS = 6
"""Per grey level: enough that the half step which a zero response stands for rounds to silence."""
WORD_CHANNELS = 16
"""As many as the four spare bits of a 32-bit word can name."""


def make_design(*, objective: str | Cost = "mse", **options: Any) -> Design:
    """Anneal a Hilbert filter and a Gabor bank. The defaults give the shipped design.

    A column channel follows the bank, unless ``column_taps`` is 0. Where it would not fit in the
    word, it takes the place of the Gabor channel that the others cover best.

    Parameters
    ----------
    objective
        ``mse``, ``peak``, or a function from errors of gain, ``[candidate][frequency]``, to a cost
        for each candidate.
    options
        The other fields of :class:`~phaseface.amfm.settings.FilterBankSettings`.

    Returns
    -------
    Design
        For ``demodulate``, or to ``save``.

    Examples
    --------
    >>> make_design(taps=7, orientations=2, frequencies=[0]).channels
    3
    """
    named = objective if isinstance(objective, str) else "mse"
    chosen = FilterBankSettings(objective=named, **options)  # type: ignore[arg-type]
    require_integer("bits", chosen.bits, 4, 16)
    require_integer("DC length", chosen.dc_length, 1, MAX_DC_LENGTH)
    if chosen.dc_length.bit_count() != 1:
        raise InputError(f"DC length must be a power of two, not {chosen.dc_length}")
    gabor_bits = chosen.bits if chosen.gabor_bits is None else chosen.gabor_bits
    require_integer("Gabor bits", gabor_bits, 4, 16)
    usual_cost = ADDER_COST * 4.0 ** min(gabor_bits - 8, 0)
    adder_cost = usual_cost if chosen.adder_cost is None else chosen.adder_cost
    ideal = ideal_bank(
        kernel_size=chosen.kernel_size,
        sigmas=chosen.sigmas,
        orientations=chosen.orientations,
        frequencies=chosen.frequencies,
    )
    if chosen.column_taps and len(ideal) in (WORD_CHANNELS, MAX_CHANNELS):
        ideal = np.delete(ideal, least_missed(ideal), 0)
    annealed = anneal(
        taps=chosen.taps,
        bits=chosen.bits,
        band=chosen.band,
        cost=OBJECTIVES[objective] if isinstance(objective, str) else objective,
        seed=chosen.seed,
        adder_cost=chosen.hilbert_adder_cost,
    )
    real, imag, scale = cheapen(ideal, gabor_bits, adder_cost, chosen.seed)
    steps = scale << ANALYTIC_FRACTION_BITS
    column: dict[str, Any] = design_column(chosen.column_taps, steps) if chosen.column_taps else {}
    # Near-ties with the column channel need a bit more in each response, and one guard bit less.
    finer = bool(column)
    error = np.linalg.norm((real + 1j * imag) / scale - ideal) / np.linalg.norm(ideal)
    origin = {key: list(v) if isinstance(v, tuple) else v for key, v in vars(chosen).items()}
    return Design(
        dc_block=dc_blocker(chosen.dc_length),
        dc_scale=chosen.dc_length**2,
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
            **origin,
            "objective": objective if isinstance(objective, str) else "custom",
            "gabor_bits": gabor_bits,
            "adder_cost": adder_cost,
            "gabor_error": round(float(error), 4),
            "rounded_hilbert": annealed.rounded_taps.tolist(),
            "rounded_error": float(f"{annealed.rounded_cost:.6g}"),
            "annealed_error": float(f"{annealed.cost:.6g}"),
        },
    )


def design_filters(
    settings: FilterBankSettings, out: str | Path | None = None
) -> tuple[Design, list[Path]]:
    """Make a design and write it with its plots, as ``phaseface design`` does.

    Parameters
    ----------
    settings
        With the defaults, the shipped design is given at once.
    out
        The design's JSON file. Plots of its frequency responses go beside it.

    Returns
    -------
    Design, list of Path
        The design, and the files that were written.

    Examples
    --------
    >>> design, files = design_filters(FilterBankSettings())
    >>> design.channels, files
    (16, [])
    """
    files = []
    if out is not None:
        if (path := out_file(out, ".json")).is_dir():
            raise InputError(f"{out}: is a folder; --out names the design's file")
        files = [path, *(path.with_name(f"{path.stem}-{plot}.png") for plot in ("hilbert", "bank"))]
        require_ours(files[1:])
    design = make_design(**given) if (given := settings.given()) else Design.default()
    if files:
        from phaseface.amfm.plots import plot_bank, plot_hilbert

        design.save(files[0])
        plot_hilbert(design, files[1])
        plot_bank(design, files[2])
    return design, files


def annealing_gain(design: Design) -> float:
    """By how many decibels annealing beat plain rounding, in a design that was made here."""
    ratio = design.origin["rounded_error"] / design.origin["annealed_error"]
    return float((10 if design.origin["objective"] == "mse" else 20) * np.log10(ratio))


def summary(design: Design) -> str:
    """A few lines on a design that was made here."""
    origin, (channels, rows, columns) = design.origin, design.gabor_real.shape
    lines = [
        f"Hilbert: {origin['taps']} taps of {origin['bits']} bits, over {design.hilbert_scale}",
        f"  {design.hilbert.tolist()}",
        "  {objective} error {annealed_error:.4g}, against {rounded_error:.4g} by plain rounding:"
        " a gain of {gain:.2f} dB".format(**origin, gain=annealing_gain(design)),
        f"Gabor: {channels} channels of {columns}x{rows}, over {design.gabor_scale}",
        f"  {origin['gabor_error']:.1%} RMS from the ideal taps",
    ]
    if design.column:
        lines.append(f"Column channel: {len(design.column.real)} taps, for horizontal stripes")
    return "\n".join(lines)
