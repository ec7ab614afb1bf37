"""A core behind flat AXI4-Stream ports."""

from typing import Any

from amaranth import ClockDomain, Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.cores import Core
from phaseface_hw.stream.video import Size

SIZE_BITS = 16
_FLAGS = {"first": "tuser", "last": "tlast"}


class AxiTop(wiring.Component):
    """The top module of an export, for frames of ``size``, or up to it with ``size_ports``."""

    def __init__(self, core: Core, inner: Any, *, size: Size, size_ports: bool) -> None:
        self.inner = inner
        self.words = {
            "s_axis_video": core.takes,
            "m_axis" if core.lists else "m_axis_video": core.gives,
        }
        self._size, self._size_ports = size, size_ports

        members = {"aclk": In(1), "aresetn": In(1)}
        if size_ports:
            members |= {"frame_width": In(SIZE_BITS), "frame_height": In(SIZE_BITS)}
        self._wires = {}
        sides = [(self.inner.i, In), (self.inner.o, Out)]
        for (bus, word), (stream, flow) in zip(self.words.items(), sides, strict=True):
            self._wires[f"{bus}_tdata"] = stream.payload.data.as_value()
            self._wires |= {f"{bus}_tvalid": stream.valid, f"{bus}_tready": stream.ready}
            flags = [flag for flag in _FLAGS if flag in stream.payload.shape().members]
            self._wires |= {f"{bus}_{_FLAGS[flag]}": stream.payload[flag] for flag in flags}
            members |= {name: flow(1) for name in self._wires if name.startswith(bus)}
            members |= {f"{bus}_tdata": flow(8 * word.bytes), f"{bus}_tready": flow(1).flip()}
        super().__init__(members)

    def elaborate(self, platform: Any) -> Module:
        m = Module()
        m.domains.sync = sync = ClockDomain()
        m.d.comb += [sync.clk.eq(self.aclk), sync.rst.eq(~self.aresetn)]
        m.submodules.core = core = self.inner
        if "size" in core.signature.members:
            width, height = (
                (self.frame_width, self.frame_height) if self._size_ports else self._size
            )
            m.d.comb += [core.size.width.eq(width), core.size.height.eq(height)]
        for name, wire in self._wires.items():
            port = getattr(self, name)
            m.d.comb += wire.eq(port) if self.signature.members[name].flow == In else port.eq(wire)
        return m
