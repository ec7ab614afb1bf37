"""A core behind flat AXI4-Stream ports."""

from typing import Any

from amaranth import Cat, ClockDomain, Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.cores import Core
from phaseface_hw.stream.video import Size

SOURCE, SINK = "s_axis_video", "m_axis_video"
SIZE_BITS = 16


class AxiTop(wiring.Component):
    """The top module of an export, for frames of ``size``, or up to it with ``size_ports``."""

    def __init__(self, core: Core, *, size: Size, size_ports: bool) -> None:
        self.inner, self._size, self._size_ports = core.component(largest=size), size, size_ports
        members = {"aclk": In(1), "aresetn": In(1)}
        if size_ports:
            members |= {"frame_width": In(SIZE_BITS), "frame_height": In(SIZE_BITS)}
        for bus, word, along, against in [
            (SOURCE, core.takes, In, Out),
            (SINK, core.gives, Out, In),
        ]:
            members |= {f"{bus}_tdata": along(8 * word.bytes), f"{bus}_tready": against(1)}
            members |= {f"{bus}_t{flag}": along(1) for flag in ("valid", "user", "last")}
        super().__init__(members)

    def elaborate(self, platform: Any) -> Module:
        m = Module()
        m.domains.sync = sync = ClockDomain()
        m.submodules.core = core = self.inner
        width, height = (self.frame_width, self.frame_height) if self._size_ports else self._size
        m.d.comb += [
            sync.clk.eq(self.aclk),
            sync.rst.eq(~self.aresetn),
            core.size.width.eq(width),
            core.size.height.eq(height),
            core.i.payload.data.eq(self._port(SOURCE, "data")),
            core.i.payload.first.eq(self._port(SOURCE, "user")),
            core.i.payload.last.eq(self._port(SOURCE, "last")),
            core.i.valid.eq(self._port(SOURCE, "valid")),
            self._port(SOURCE, "ready").eq(core.i.ready),
            self._port(SINK, "data").eq(Cat(core.o.payload.data)),
            self._port(SINK, "user").eq(core.o.payload.first),
            self._port(SINK, "last").eq(core.o.payload.last),
            self._port(SINK, "valid").eq(core.o.valid),
            core.o.ready.eq(self._port(SINK, "ready")),
        ]
        return m

    def _port(self, bus: str, signal: str) -> Any:
        return getattr(self, f"{bus}_t{signal}")
