"""The settings that choose a core, and say how it is exported and built."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from phaseface.errors import InputError
from phaseface.haar.settings import CascadeSettings
from phaseface.settings import Range, Settings, Size

CoreName = Literal["hilbert", "gabor", "dca", "amfm", "integral", "haar", "cascade"]


@dataclass(frozen=True, kw_only=True)
class CoreOptions(CascadeSettings):
    """What a core is made from. Each core takes only some of these. None stands for the default."""

    design: Annotated[str | Path, "FILE|thesis"] | None = None
    """Give an AM-FM core the filters in this file, from phaseface design, or thesis for the
    bank of Sanchez Tapia's thesis, which does not see horizontal stripes.
    Default: the shipped design."""
    pixels_per_clock: Literal[1, 2, 4] | None = None
    """Have an AM-FM core take and give this many pixels on each clock. It must divide the frame's
    width. Default: 1."""
    model: Annotated[str | Path, "FILE|svm"] | None = None
    """Give the haar core the features and weights in this file, or those of the shipped SVM.
    Default: four basic features."""
    lanes: int | None = None
    """Have the cascade core judge this many windows at once. It must be odd. Default: 31."""


@dataclass(frozen=True, kw_only=True)
class ExportSettings(Settings):
    """The frame size, name and ports of a core's Verilog."""

    size: Annotated[Size, "WxH"]
    """Build the core for frames of this size, in pixels."""
    name: str | None = None
    """Give the top module and its files this name. Default: phaseface_CORE."""
    size_ports: bool = False
    """Add frame_width and frame_height inputs, so that the core takes any size up to --size."""
    registers: bool = False
    """Add AXI4-Lite registers for the frame size, thresholds, error flags and counters."""


@dataclass(frozen=True, kw_only=True)
class BuildSettings(Settings):
    """What to build for: a bare part, or a board."""

    part: str | None = None
    """Route the bare core on this ECP5, such as LFE5U-25F-8. That makes no bitstream."""
    board: str | None = None
    """Make a bitstream for this board: ulx3s-25f, ulx3s-85f, ecpix5-85f or icebreaker. For
    arty-a7-35 and arty-a7-100, write a Vivado project instead."""
    clock_mhz: Annotated[float, Range(1, 2000)] | None = None
    """Fail unless the routed design reaches this clock rate, in MHz."""
    seed: Annotated[int, Range(1, 2**31 - 1)] = 1
    """Seed the placer with this number."""
    program: bool = False
    """Load the bitstream with openFPGALoader: into an ECP5 board's SRAM, or over whatever the
    iCEBreaker's flash holds."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if bool(self.part) == bool(self.board):
            raise InputError("give one of --part and --board")
        if self.program and not self.board:
            raise InputError("--program needs --board")
