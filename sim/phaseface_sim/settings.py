"""The settings of a simulation."""

from dataclasses import dataclass
from typing import Annotated, Literal

from phaseface.errors import InputError
from phaseface.settings import Range, Settings, Size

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


@dataclass(frozen=True, kw_only=True)
class VerifySettings(Settings):
    """What to compare with the model. By default it is a new export that suits the pictures."""

    verilog: Annotated[list[str], "FILE"] | None = None
    """Check this Verilog from phaseface export, with the options that its bundle records. Name
    more files after it, if you have split or wrapped it."""
    size: Annotated[Size, "WxH"] | None = None
    """Check an export that is fixed at this frame size, and resize the pictures to it."""
    backend: Literal["rtl", "board"] = "rtl"
    """Check the Verilog in a simulator, or a board on --port."""
    port: Annotated[str, "DEVICE"] | None = None
    """Reach the board on this serial port, or give virtual to simulate the board."""
    resize: bool = False
    """Scale a picture that the board cannot take, rather than refuse it."""
    waves: bool = False
    """Write an FST waveform of the clocks before the first mismatch, or of the first clocks."""
    out: Annotated[str, "DIR"] = "phaseface-verify"
    """Write the waveform, and a picture of any wrong pixels, into this folder."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.verilog and self.size:
            raise InputError("--size is not allowed with --verilog, whose bundle has its own size")
        if (self.backend == "board") != bool(self.port):
            raise InputError("--backend board and --port go together")
        if self.resize and not self.port:
            raise InputError("--resize needs --backend board")
        if self.port and (self.waves or self.verilog or (self.size and self.port != "virtual")):
            raise InputError("--waves, --verilog and --size are not for a board")
