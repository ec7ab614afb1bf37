"""``phaseface design``."""

from typing import Annotated

from phaseface.amfm.settings import FilterBankSettings
from phaseface_cli.output import Report


def run(
    *, out: Annotated[str, "FILE"] | None = None, settings: FilterBankSettings, report: Report
) -> None:
    """Design a fixed-point Hilbert FIR filter and a Gabor filter bank, by simulated annealing.

    With no options, this prints the shipped design, which the other commands use.

    Parameters
    ----------
    out
        Write the design to this JSON file, with plots of its frequency responses beside it.
    """
    from phaseface.amfm.designer import annealing_gain, design_filters, summary

    design, files = design_filters(settings, out)
    record = design.to_dict() | {"gain_db": round(annealing_gain(design), 3)}
    report(record, "\n".join([summary(design), *(f"Wrote {file}" for file in files)]))
