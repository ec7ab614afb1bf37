"""The registers of an export. Its gateware, C header and datasheet are all made from this map."""

from phaseface_hw.bus.register_map import Bits, Register
from phaseface_hw.core import Core
from phaseface_hw.stream.guard import ERRORS
from phaseface_hw.stream.video import Size

MAGIC = int.from_bytes(b"PHFC", "big")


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
