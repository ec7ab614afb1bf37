"""The settings of a simulation."""

from dataclasses import dataclass
from typing import Annotated, Literal

from phaseface.settings import Range, Settings

Share = Annotated[float, "SHARE", Range(0, 0.9)]


@dataclass(frozen=True, kw_only=True)
class SimulationSettings(Settings):
    """How to simulate. With no gaps and no stalls, pictures come from a source that never waits."""

    simulator: Literal["verilator", "icarus"] = "verilator"
    """Run the Verilog in this simulator."""
    cocotb: bool = False
    """Drive Verilator from cocotb, as Icarus always is, in place of the much faster C++ harness."""
    gaps: Share = 0.0
    """Have the source of the pictures pause on this share of all clocks."""
    stalls: Share = 0.0
    """Have the sink hold tready low on this share of all clocks."""
    seed: Annotated[int, Range(0, 2**63 - 1)] = 0
    """Seed the noise frames and the pauses."""

    @property
    def uses_cocotb(self) -> bool:
        return self.cocotb or self.simulator == "icarus"
