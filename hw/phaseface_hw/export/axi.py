"""A core behind flat AXI4-Stream ports."""

from typing import Any

from amaranth import Cat, ClockDomain, Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from phaseface.words import Word
from phaseface_hw.bus.axi_lite import AXI_LITE, RegisterFile
from phaseface_hw.bus.register_map import register_map
from phaseface_hw.cores import Core
from phaseface_hw.stream.video import Size

SIZE_BITS = 16
_FLAGS = {"first": "tuser", "last": "tlast"}


def _on_bus(word: Word, fields: Any) -> Any:
    """Pixel after pixel, each filled out to whole bytes."""
    if word.pixels == 1:
        return fields.as_value()
    spare, parts = -sum(each.width for each in word.fields) % 8, []
    for k in range(word.pixels):
        parts += [fields[each.name][k] for each in word.fields]
        parts += [Signal(spare, name="padding")] if spare else []
    return Cat(parts)


class AxiTop(wiring.Component):
    """The top module of an export, for frames of ``size``, or up to it if it can be told so."""

    def __init__(
        self, core: Core, inner: Any, *, size: Size, size_ports: bool, registers: bool
    ) -> None:
        self.inner, self._core = inner, core
        self.words = {
            "s_axis_video": core.takes,
            "m_axis" if core.lists else "m_axis_video": core.gives,
        }
        self.register_map = register_map(core, size) if registers else []
        self._size, self._size_ports = size, size_ports

        members = {"aclk": In(1), "aresetn": In(1)}
        if size_ports:
            members |= {"frame_width": In(SIZE_BITS), "frame_height": In(SIZE_BITS)}
        self._wires = {}
        sides = [(self.inner.i, In), (self.inner.o, Out)]
        for (bus, word), (stream, flow) in zip(self.words.items(), sides, strict=True):
            self._wires[f"{bus}_tdata"] = _on_bus(word, stream.payload.data)
            self._wires |= {f"{bus}_tvalid": stream.valid, f"{bus}_tready": stream.ready}
            flags = [flag for flag in _FLAGS if flag in stream.payload.shape().members]
            self._wires |= {f"{bus}_{_FLAGS[flag]}": stream.payload[flag] for flag in flags}
            members |= {name: flow(1) for name in self._wires if name.startswith(bus)}
            members |= {f"{bus}_tdata": flow(8 * word.bytes), f"{bus}_tready": flow(1).flip()}
        if registers:
            members |= {f"s_axil_{name}": each for name, each in AXI_LITE.flip().members.items()}
        super().__init__(members)

    def elaborate(self, platform: Any) -> Module:
        m = Module()
        m.domains.sync = sync = ClockDomain()
        m.d.comb += [sync.clk.eq(self.aclk), sync.rst.eq(~self.aresetn)]
        m.submodules.core = core = self.inner
        if not self._core.lists:
            width, height = (
                (self.frame_width, self.frame_height) if self._size_ports else self._size
            )
            m.d.comb += [core.size.width.eq(width), core.size.height.eq(height)]
        for name, (default, _) in self._core.thresholds.items():
            m.d.comb += getattr(core, name).eq(default)
        wires = self._wires | (self._attach_registers(m) if self.register_map else {})
        for name, wire in wires.items():
            port = getattr(self, name)
            m.d.comb += wire.eq(port) if self.signature.members[name].flow == In else port.eq(wire)
        return m

    def _attach_registers(self, m: Module) -> dict[str, Any]:
        m.submodules.registers = file = RegisterFile(self.register_map)
        core, registers = self.inner, file.registers
        if not self._core.lists:
            m.d.comb += [
                core.size.width.eq(registers.size[:16]),
                core.size.height.eq(registers.size[16:]),
            ]
        for name in self._core.thresholds:
            m.d.comb += getattr(core, name).eq(getattr(registers, name))
        m.d.comb += registers.errors.eq(core.events.errors)
        elapsed = Signal(32)
        m.d.sync += registers.clocks.eq(registers.clocks + 1)
        with m.If(core.events.frame):
            m.d.sync += [registers.frames.eq(registers.frames + 1), elapsed.eq(1)]
            m.d.sync += registers.frame_clocks.eq(elapsed)
        with m.Elif(elapsed.any()):  # from the first frame on
            m.d.sync += elapsed.eq(elapsed + 1)
        return {f"s_axil_{name}": getattr(file.bus, name) for name in AXI_LITE.members}
