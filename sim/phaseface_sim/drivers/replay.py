"""The cocotb test behind ``phaseface verify``. It plays what ``CocotbDriver`` leaves."""

import json
from pathlib import Path

import cocotb
import numpy as np
from cocotb.handle import HierarchyObject

from phaseface_sim.drivers.harness import Harness
from phaseface_sim.traffic import Traffic


@cocotb.test()
async def replay(dut: HierarchyObject) -> None:
    job = json.loads(Path("job.json").read_text())
    harness = Harness(dut, job["source"], job["sink"])
    for number in range(job["count"]):
        with np.load(f"traffic{number}.npz") as stored:
            fields = {name: each if each.ndim else int(each) for name, each in stored.items()}
        outcome = await harness.play(Traffic(**fields))  # type: ignore[arg-type]
        np.savez(f"outcome{number}.npz", **vars(outcome))
