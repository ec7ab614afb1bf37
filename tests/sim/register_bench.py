"""A cocotb bench for the registers, on cocotbext-axi's AXI4-Lite master. See test_registers.py."""

import json
import os
from itertools import cycle
from pathlib import Path

import cocotb
import numpy as np
from cocotb.triggers import ClockCycles
from cocotbext.axi import AxiResp

from phaseface_sim.bench import Bench


@cocotb.test()
async def script(dut):
    """Play the steps of a JSON file, and keep what the reads and the stream gave."""
    job, steps = json.loads(Path("job.json").read_text()), Path(os.environ["STEPS"])
    bench = Bench(dut, job["source"], job["sink"])
    master = bench.manager
    beats = np.load("traffic0.npz")["beats"]
    await bench.reset()

    answers = []
    for action, first, second in json.loads(steps.read_text()):
        if action == "send":
            bench.send(beats[first:second])
        elif action == "wait":
            await ClockCycles(dut.aclk, first)
        elif action == "write":
            answers.append((await master.write(first, bytes(second))).resp == AxiResp.OKAY)
        else:
            reply = await master.read(first, 4)
            answers.append(
                int.from_bytes(reply.data, "little") if reply.resp == AxiResp.OKAY else None
            )
    steps.write_text(json.dumps(answers))
    np.savez("outcome0.npz", beats=bench.received(cycle([0])), fault="", replies=[])
