"""``phaseface demo``."""

from typing import Annotated

from phaseface_cli.output import CHECK_FAILED, DONE, Report, progress


def run(*, out: Annotated[str, "DIR"] = "phaseface-demo", report: Report) -> int:
    """Send a photograph through the exported Verilog, check every word, and draw the results.

    Parameters
    ----------
    out
        Write the Verilog and the pictures into this folder.
    """
    from phaseface_sim.demo import demonstrate

    status = DONE
    with progress() as step:
        for shown in demonstrate(out, step):
            files = {"verilog": str(shown.verilog), "picture": str(shown.picture)}
            report(shown.report.totals() | files, str(shown))
            status = CHECK_FAILED if shown.report.mismatches else status
    return status
