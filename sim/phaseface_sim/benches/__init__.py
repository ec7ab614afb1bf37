"""A self-checking cocotb bench for each core. Run one, or copy it and make it your own.

    python -m phaseface_sim.benches.amfm [VERILOG...] [--simulator icarus]

``protocol`` holds the tests that every core must pass. docs/cocotb.md is the manual.
"""

from phaseface_sim.drivers.bench import Bench
from phaseface_sim.drivers.command import main, run_bench

__all__ = ["Bench", "main", "run_bench"]
