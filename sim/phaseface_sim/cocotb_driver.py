"""Playing traffic through cocotb, under Icarus or Verilator."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import mkdtemp

import numpy as np

from phaseface.errors import ToolError
from phaseface_hw.export.verilog import Export
from phaseface_sim.drivers.runner import Tally, simulate
from phaseface_sim.traffic import Outcome, Traffic


class CocotbDriver:
    """Hands the traffic to :mod:`phaseface_sim.drivers.replay`, which runs in the simulator."""

    def __init__(self, exported: Export, simulator: str) -> None:
        self.exported, self._simulator = exported, simulator

    def run(self, traffic: Sequence[Traffic]) -> list[Outcome]:
        return self._replay(traffic)

    def trace(self, traffic: Traffic, path: Path, *, until: int) -> None:
        self._replay([traffic], waves=path)

    def _replay(self, traffic: Sequence[Traffic], waves: Path | None = None) -> list[Outcome]:
        """The folder that it runs in stays, with its log, if the simulation fails."""
        exported, folder = self.exported, Path(mkdtemp(prefix="phaseface-bench-"))
        job = {"source": exported.source.name, "sink": exported.sink.name, "count": len(traffic)}
        (folder / "job.json").write_text(json.dumps(job))
        for number, each in enumerate(traffic):
            np.savez(folder / f"traffic{number}.npz", **vars(each))
        modules, log = ["phaseface_sim.drivers.replay"], folder / "bench.log"
        tally = simulate(exported, self._simulator, modules, folder, waves=waves, log_file=log)
        if tally != Tally(tests=1, failed=0):
            raise ToolError(f"the cocotb bench failed: see {log}")
        stored = [dict(np.load(folder / f"outcome{n}.npz")) for n in range(len(traffic))]
        shutil.rmtree(folder)
        return [Outcome(each["beats"], str(each["fault"]), each["replies"]) for each in stored]
