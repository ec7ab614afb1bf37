"""The ``rtl`` backend: results that come out of the exported Verilog."""

from phaseface.amfm.design import Design
from phaseface.amfm.result import Demodulation
from phaseface.errors import ToolError
from phaseface.media.grey import Grey, as_grey
from phaseface_hw.cores import MAX_SIDE, Core, amfm_cores, check_size
from phaseface_hw.export.verilog import Export, export
from phaseface_sim.native import NativeDriver
from phaseface_sim.traffic import Outcome
from phaseface_sim.trials import Trial, frame
from phaseface_sim.verify import traffic

USUAL_WIDTH = 2048


def export_for(core: Core, sizes: list[tuple[int, int]]) -> Export:
    """An export with size ports that takes all these frames. Most pictures share one."""
    for size in sizes:
        check_size(*size)
    widest = max(width for width, _ in sizes)
    return export(
        core, (USUAL_WIDTH if widest <= USUAL_WIDTH else MAX_SIDE, MAX_SIDE), size_ports=True
    )


def demodulate(grey: Grey, design: Design | None = None) -> Demodulation:
    """As :func:`phaseface.demodulate`, by simulating the ``amfm`` core."""
    design, grey = design or Design.default(), as_grey(grey)
    core = amfm_cores(design)["amfm"]
    driver = NativeDriver(export_for(core, [(grey.shape[1], grey.shape[0])]))
    [outcome] = driver.run([traffic(Trial("picture", [frame("picture", core.takes, grey[None])]))])
    return demodulation(outcome, grey, design)


def demodulation(outcome: Outcome, grey: Grey, design: Design) -> Demodulation:
    """Read what the ``amfm`` core gave for one picture."""
    if outcome.fault or len(outcome.beats) != grey.size:
        raise ToolError(
            f"the simulation gave {len(outcome.beats)} of {grey.size} words {outcome.fault}"
        )
    result = Demodulation.empty(grey.shape)
    result.fill(
        slice(None), design.dominant.unpack(outcome.beats["data"].reshape(*grey.shape, -1)), design
    )
    return result
