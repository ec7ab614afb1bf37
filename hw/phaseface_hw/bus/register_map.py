"""A map of registers, and its C header."""

from dataclasses import asdict, dataclass
from typing import Any, Literal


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
