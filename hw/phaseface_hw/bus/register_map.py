"""The registers of a core. The gateware, the C header and the datasheet are all made from this."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from phaseface_hw.core import Core
from phaseface_hw.stream.guard import ERRORS
from phaseface_hw.stream.video import Size

MAGIC = int.from_bytes(b"PHFC", "big")


@dataclass(frozen=True)
class Bits:
    name: str
    offset: int = 0
    width: int = 32
    least: int = 0
    most: int = (1 << 32) - 1
    step: int = 1
    """A write that would put the field outside that range, or off this power of two, is refused."""


@dataclass(frozen=True)
class Register:
    name: str
    offset: int
    access: Literal["constant", "read", "write", "sticky"]
    """A sticky bit is set by its event, and cleared by writing 1 to it."""
    meaning: str
    reset: int = 0
    fields: tuple[Bits, ...] = (Bits("value"),)

    def describe(self) -> dict[str, Any]:
        return asdict(self)


def register_map(core: Core, size: Size) -> list[Register]:
    pixels = core.takes.pixels
    sides = (Bits("width", 0, 16, pixels, size[0], pixels), Bits("height", 16, 16, 1, size[1]))
    flags = tuple(Bits(name, bit, 1, 0, 1) for bit, name in enumerate(ERRORS))
    both, name = size[0] | size[1] << 16, core.name.upper().ljust(4)[:4].encode()
    return [
        Register("magic", 0x00, "constant", "The letters PHFC", MAGIC),
        Register(
            "core", 0x04, "constant", "The core's first four letters", int.from_bytes(name, "big")
        ),
        Register(
            "design",
            0x08,
            "constant",
            "The design's first eight hex digits",
            int(core.design[:8], 16),
        ),
        Register("built_size", 0x0C, "constant", "The largest frame", both, sides),
        Register(
            "size",
            0x10,
            "write" if core.input.resizable else "constant",
            "The frame size",
            both,
            sides,
        ),
        Register("errors", 0x14, "sticky", "Bad framing that has been mended", 0, flags),
        Register("frames", 0x18, "read", "Frames started since reset; wraps"),
        Register("clocks", 0x1C, "read", "Clocks since reset; wraps"),
        Register("frame_clocks", 0x20, "read", "Clocks between the last two starts of frame"),
        *(
            Register(name, 0x24 + 4 * number, "write", meaning, reset)
            for number, (name, (reset, meaning)) in enumerate(core.thresholds.items())
        ),
    ]


def c_header(module: str, registers: list[Register]) -> str:
    prefix = module.upper()
    lines = [f"/* The registers of {module}. Generated. Offsets are in bytes. */"]
    lines += [f"#ifndef {prefix}_H", f"#define {prefix}_H"]
    for register in registers:
        name = f"{prefix}_{register.name.upper()}"
        lines += ["", f"/* {register.meaning} ({register.access}) */"]
        lines += [
            f"#define {name} 0x{register.offset:02X}u",
            f"#define {name}_RESET 0x{register.reset:08X}u",
        ]
        for bits in register.fields if len(register.fields) > 1 else ():
            mask = (1 << bits.width) - 1 << bits.offset
            lines.append(f"#define {name}_{bits.name.upper()}_SHIFT {bits.offset}")
            lines.append(f"#define {name}_{bits.name.upper()}_MASK 0x{mask:08X}u")
    return "\n".join([*lines, "", "#endif", ""])
