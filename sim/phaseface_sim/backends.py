"""The backends that simulate the exported Verilog."""

from collections.abc import Callable
from dataclasses import dataclass

from phaseface.host.board import BoardLink, connect
from phaseface.media.grey import Grey
from phaseface.settings import Size
from phaseface_hw.core import Core
from phaseface_hw.export.verilog import export
from phaseface_hw.link.backends import CoreOutput, Gateware, SerialBoard
from phaseface_sim import rtl, virtual

__all__ = ["SerialBoard", "Simulated", "VirtualBoard"]


@dataclass(frozen=True, kw_only=True)
class Simulated(Gateware):
    """The exported Verilog, under Verilator. The first use of a core compiles it.

    Parameters
    ----------
    pixels_per_clock
        How many pixels the AM-FM core takes at once: 1, 2 or 4. It must divide the width.
    """

    name = "rtl"
    pixels_per_clock: int = 1

    def runner(self, core: Core) -> Callable[[Grey], CoreOutput]:
        return lambda grey: CoreOutput(rtl.run(core, grey), grey)


class VirtualBoard(SerialBoard):
    """A board's whole design under Verilator, reached through its simulated serial link.

    Parameters
    ----------
    size
        The width and height to build it for. By default it is built to suit each picture.
    resize
        Whether to scale a picture that the board cannot take, rather than refuse it.
    """

    def __init__(self, size: Size | None = None, *, resize: bool = False) -> None:
        super().__init__("virtual", resize=resize)
        self.size = size
        self._core: Core | None = None

    def link(self, core: Core, size: Size | None = None) -> BoardLink:
        is_running = self._core and (self._core.name, self._core.design) == (core.name, core.design)
        if not (is_running and self._link and (self.size or not size or self._link.takes(size))):
            self.close()
            if self.size:
                exported = export(core, self.size, size_ports=core.input.resizable)
            else:
                exported = rtl.export_for(core, size)
            port = self._held.enter_context(virtual.serve(exported))
            link = connect(port, stall_seconds=virtual.STALL_SECONDS)
            self._link, self._core = self._held.enter_context(link), core
        return super().link(core)

    def runner(self, core: Core) -> Callable[[Grey], CoreOutput]:
        return self._through(core)
