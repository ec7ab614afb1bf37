"""``phaseface export``."""

from typing import Annotated

from phaseface_cli.output import Report
from phaseface_hw.settings import CoreName, CoreOptions, ExportSettings


def run(
    core: CoreName,
    /,
    *,
    out: Annotated[str, "DIR"],
    settings: ExportSettings,
    options: CoreOptions,
    report: Report,
) -> None:
    """Write a core as Verilog, with its datasheet, testbenches and a FuseSoC file.

    Parameters
    ----------
    core
        Export this core.
    out
        Write the bundle into this folder, which other exports may share.
    """
    from phaseface_hw.catalogue import make_core
    from phaseface_sim.bundle import export_bundle

    made = make_core(core, options)
    files = [str(path) for path in export_bundle(made, settings, out)]
    record = {"verilog": files[0], "ports": files[1], "design": made.design, "files": files}
    report(record, "\n".join(f"Wrote {file}" for file in files))
