"""Ports that set a core up: the frame size on wires of its own, or AXI4-Lite registers.

With neither, a component keeps the defaults of its inputs: the size that it was built for, and the
thresholds of its spec.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from amaranth import Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In

from phaseface_hw.bus.axi_lite import AXI_LITE, RegisterFile
from phaseface_hw.bus.register_map import Register
from phaseface_hw.ports.base import Description, Port, table

SIZE_BITS = 16


class SizePorts(Port):
    """``frame_width`` and ``frame_height``."""

    def members(self) -> dict[str, wiring.Member]:
        return {"frame_width": In(SIZE_BITS), "frame_height": In(SIZE_BITS)}

    def connect(self, m: Module, pins: Mapping[str, Signal], core: Any) -> None:
        self.join(m, pins, {"frame_width": core.size.width, "frame_height": core.size.height})

    def datasheet(self, description: Description) -> list[str]:
        return [
            "## Frame size",
            "`frame_width` and `frame_height` are in pixels, up to {width}x{height}. They are"
            " sampled with each frame's first word.".format(**description),
        ]


@dataclass(frozen=True)
class Registers(Port):
    """``s_axil_*``. A register that can be written drives the component's input of that name."""

    map: list[Register]

    def members(self) -> dict[str, wiring.Member]:
        return {f"s_axil_{name}": each for name, each in AXI_LITE.flip().members.items()}

    def connect(self, m: Module, pins: Mapping[str, Signal], core: Any) -> None:
        m.submodules.registers = file = RegisterFile(self.map)
        self.join(m, pins, {f"s_axil_{name}": getattr(file.bus, name) for name in AXI_LITE.members})
        registers = file.registers
        for register in (each for each in self.map if each.access == "write"):
            setting, value = getattr(core, register.name), getattr(registers, register.name)
            for bits in register.fields:
                part = setting[bits.name] if len(register.fields) > 1 else setting
                m.d.comb += part.eq(value[bits.offset :][: bits.width])
        m.d.comb += registers.errors.eq(core.events.errors)
        elapsed = Signal(32)
        m.d.sync += registers.clocks.eq(registers.clocks + 1)
        with m.If(core.events.frame):
            m.d.sync += [registers.frames.eq(registers.frames + 1), elapsed.eq(1)]
            m.d.sync += registers.frame_clocks.eq(elapsed)
        with m.Elif(elapsed.any()):  # from the first frame on
            m.d.sync += elapsed.eq(elapsed + 1)

    def datasheet(self, description: Description) -> list[str]:
        def fields(register: Register) -> str:
            several = register.fields if len(register.fields) > 1 else ()
            return ", ".join(f"{b.offset + b.width - 1}:{b.offset} {b.name}" for b in several)

        rows = [
            (f"0x{r.offset:02X}", r.name, r.access, f"0x{r.reset:08X}", r.meaning, fields(r))
            for r in self.map
        ]
        return [
            "## Registers",
            f"The bus is AXI4-Lite, 32 bits wide, and `{description['module']}.h` has the same map."
            " A setting applies from the next frame whose first word is taken. Write 1 to a sticky"
            " bit to clear it. An unknown address, a write to a fixed register and a size out of"
            " range are answered with SLVERR, and change nothing.",
            table(["Offset", "Name", "Access", "Reset", "Meaning", "Bits"], rows),
        ]
