"""The ``rtl`` backend: results that come out of the exported Verilog."""

import numpy as np

from phaseface.errors import ToolError
from phaseface.media.grey import Grey
from phaseface.settings import MAX_SIDE
from phaseface.words import Planes
from phaseface_hw.core import Core
from phaseface_hw.export.verilog import Export, export
from phaseface_hw.stream.video import Size
from phaseface_sim.frames import frame
from phaseface_sim.native import NativeDriver
from phaseface_sim.traffic import Outcome
from phaseface_sim.trials import Trial
from phaseface_sim.verify import traffic

USUAL_WIDTH = 2048


def export_for(core: Core, size: Size | None = None) -> Export:
    """An export that takes frames of ``size``. Where it can, it takes most other sizes too."""
    core.check_size(*(size := size or (core.takes.pixels, 1)))
    if not core.input.resizable:
        return export(core, size)
    width = USUAL_WIDTH * core.takes.pixels
    width = width if size[0] <= width else MAX_SIDE
    return export(core, (width, MAX_SIDE), size_ports=True)


def run(core: Core, grey: Grey) -> Planes:
    """What ``core.model`` would give for a picture, by simulation."""
    exported = export_for(core, (grey.shape[1], grey.shape[0]))
    trial = Trial("picture", [frame("picture", core.takes, core.from_picture(grey))])
    [outcome] = NativeDriver(exported).run([traffic(trial, exported)])
    return words(core, outcome)


def words(core: Core, outcome: Outcome) -> Planes:
    """The output for a single frame."""
    if outcome.fault:
        raise ToolError(f"the simulation failed: {outcome.fault}")
    lines = np.count_nonzero(outcome.beats["last"])
    return core.gives.unpack(outcome.beats["data"].reshape(lines, -1, core.gives.bytes))
