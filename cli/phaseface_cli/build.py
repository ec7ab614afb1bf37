"""``phaseface build``."""

from dataclasses import asdict
from typing import Annotated

from phaseface_cli.output import CHECK_FAILED, DONE, Report, progress
from phaseface_hw.settings import BuildSettings, CoreName, CoreOptions, ExportSettings


def run(
    core: CoreName,
    /,
    *,
    out: Annotated[str, "DIR"],
    settings: BuildSettings,
    exporting: ExportSettings,
    options: CoreOptions,
    report: Report,
) -> int:
    """Synthesise, place and route a core for an FPGA or a board, and report its speed and size.

    Parameters
    ----------
    core
        Build this core.
    out
        Write the Verilog, the tools' logs and any bitstream into this folder.
    """
    from phaseface_hw.building import build
    from phaseface_hw.catalogue import make_core

    with progress() as step:
        result = build(make_core(core, options), exporting, settings, out, step)
    report(asdict(result), f"{core} on {result}")
    return CHECK_FAILED if result.fails_timing else DONE
