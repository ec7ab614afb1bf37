"""Anneal a Hilbert filter and make a Gabor bank."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from math import log10
from pathlib import Path
from typing import Any

from phaseface.errors import InputError
from phaseface_cli.output import DONE, report

_SETTINGS: dict[str, dict[str, Any]] = {
    "taps": {"type": int, "help": "of the Hilbert filter: odd, 3 to 255 (51)"},
    "bits": {"type": int, "help": "of each tap: 4 to 16 (8)"},
    "band": {"type": float, "help": "unscored width at each end of the spectrum, over pi (0.05)"},
    "objective": {"choices": ["mse", "peak"], "help": "the error to minimise (mse)"},
    "seed": {"type": int, "help": "the same seed gives the same design (0)"},
    "kernel_size": {"type": int, "help": "of the Gabor kernels: odd, up to 31 (11)"},
    "sigmas": {"type": float, "nargs": 2, "metavar": ("ALONG", "ACROSS"), "help": "(1.5 0.375)"},
    "orientations": {"type": int, "help": "channels at each centre frequency (8)"},
    "frequencies": {"type": float, "nargs": "+", "help": "centre frequencies, over pi (0 1)"},
    "gabor_bits": {"type": int, "help": "of the Gabor taps, if not --bits"},
    "dc_length": {"type": int, "help": "of the DC blocker's sums: a power of two; 1 keeps DC (32)"},
    "column_taps": {
        "type": int,
        "help": "of the channel that sees horizontal stripes: odd; 0 for the thesis's bank (15)",
    },
    "adder_cost": {
        "type": float,
        "help": "squared steps of the Gabor taps' error that one adder is worth; 0 rounds (28)",
    },
    "hilbert_adder_cost": {"type": float, "help": "the same, in units of the objective (0)"},
}


def configure(parser: ArgumentParser) -> None:
    for name, settings in _SETTINGS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", default=SUPPRESS, **settings)
    parser.add_argument("--out", type=Path, metavar="FILE", help="the design; plots go beside it")


def run(options: Namespace) -> int:
    from phaseface.amfm.design import Design
    from phaseface.amfm.designer import make_design

    if options.out and options.out.is_dir():
        raise InputError(f"{options.out}: is a folder; --out names the design's file")
    settings = {name: value for name, value in vars(options).items() if name in _SETTINGS}
    design = make_design(**settings) if settings else Design.default()
    origin = design.origin
    rounded, annealed = origin["rounded_error"], origin["annealed_error"]
    gain = (10 if origin["objective"] == "mse" else 20) * log10(rounded / annealed)
    _, rows, columns = design.gabor_real.shape
    lines = [
        f"Hilbert: {origin['taps']} taps of {origin['bits']} bits, over {design.hilbert_scale}",
        f"  {design.hilbert.tolist()}",
        f"  {origin['objective']} error {annealed:.4g}, against {rounded:.4g} by plain rounding:"
        f" a gain of {gain:.2f} dB",
        f"Gabor: {len(design.gabor_real)} channels of {columns}x{rows}, over {design.gabor_scale}",
        f"  {origin['gabor_error']:.1%} RMS from the ideal taps",
    ]
    if design.column:
        lines.append(f"Column channel: {len(design.column.real)} taps, for horizontal stripes")
    if options.out:
        from phaseface.amfm.plots import plot_bank, plot_hilbert

        plots = [options.out.with_name(f"{options.out.stem}-{n}.png") for n in ("hilbert", "bank")]
        design.save(options.out)
        plot_hilbert(design, plots[0])
        plot_bank(design, plots[1])
        lines.append(f"Wrote {options.out}, {plots[0]} and {plots[1]}")
    report(options, {**design.to_dict(), "gain_db": round(gain, 3)}, "\n".join(lines))
    return DONE
