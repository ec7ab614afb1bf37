"""``phaseface verify``."""

from phaseface_cli.output import CHECK_FAILED, DONE, Report
from phaseface_hw.settings import CoreName, CoreOptions
from phaseface_sim.settings import SimulationSettings, VerifySettings


def run(
    core: CoreName,
    /,
    *images: str,
    settings: VerifySettings,
    simulation: SimulationSettings,
    options: CoreOptions,
    report: Report,
) -> int:
    """Simulate a core's Verilog, and compare every word with the bit-exact golden model.

    Parameters
    ----------
    core
        Check this core.
    images
        Send these pictures, or folders of them. Default: a photograph, and a set of hard frames.
    """
    from phaseface_sim.verification import verify_named

    result = verify_named(core, images, options, settings, simulation)
    report(result.totals(), str(result))
    return CHECK_FAILED if result.mismatches else DONE
