"""The packets on the serial link. The gateware is generated from these definitions too.

The host asks and the board answers. Both name bytes by their offset in the frame's stream, modulo
2**16, so a lost or repeated packet changes nothing, and the board keeps its output until the host
has confirmed it. Numbers are little-endian. Each packet ends in its CRC-32, between two flags.
"""

import struct
import zlib
from enum import IntEnum
from typing import NamedTuple

BAUD = 3_000_000
VERSION = 1
FLAG, ESCAPE, FLIP = 0x7E, 0x7D, 0x20
CRC_BYTES = 4
BOX_BYTES = 2048
"""The size of the board's inbox, and of its outbox."""


class Command(IntEnum):
    IDENTIFY = 1
    START = 2
    """Reset the core and both boxes for a frame ``sent`` wide and ``received`` high."""
    EXCHANGE = 3


class Request(NamedTuple):
    """Five 16-bit numbers, then ``length`` bytes of the core's input."""

    command: int
    tag: int
    sent: int = 0
    """The offset of those bytes."""
    received: int = 0
    """The offset of the first output byte that the host lacks."""
    length: int = 0


class Reply(NamedTuple):
    """Four 16-bit numbers, then the identity, or output from the request's ``received``."""

    tag: int
    session: int
    """The tag of the last START, or zero after a reset."""
    accepted: int
    """The offset of the first input byte that the board lacks."""
    free: int


class Identity(NamedTuple):
    version: int
    core: str
    design: str
    width: int
    height: int
    any_size: bool
    """It takes smaller frames too."""

    def pack(self) -> bytes:
        return _IDENTITY.pack(self.version, self.core.encode(), self.design.encode(), *self[3:])

    @classmethod
    def unpack(cls, data: bytes) -> "Identity":
        version, core, design, *rest = _IDENTITY.unpack(
            data[: _IDENTITY.size].ljust(_IDENTITY.size)
        )
        texts = (text.rstrip(b"\0").decode(errors="replace") for text in (core, design))
        return cls._make([version, *texts, *rest])


_IDENTITY = struct.Struct("<B16s20sHH?")
_REPLY = struct.Struct(f"<{len(Reply._fields)}H")


def encode(request: Request, data: bytes = b"") -> bytes:
    packet = struct.pack(f"<{len(request)}H", *request) + data
    packet += zlib.crc32(packet).to_bytes(CRC_BYTES, "little")
    for special in (ESCAPE, FLAG):
        packet = packet.replace(bytes([special]), bytes([ESCAPE, special ^ FLIP]))
    return bytes([FLAG, *packet, FLAG])


def decode(packet: bytes) -> tuple[Reply, bytes] | None:
    """Read what came between two flags, unless it is damaged."""
    for special in (FLAG, ESCAPE):
        packet = packet.replace(bytes([ESCAPE, special ^ FLIP]), bytes([special]))
    body, crc = packet[:-CRC_BYTES], packet[-CRC_BYTES:]
    if len(body) < _REPLY.size or zlib.crc32(body) != int.from_bytes(crc, "little"):
        return None
    return Reply(*_REPLY.unpack_from(body)), body[_REPLY.size :]
