"""Packets on a stream of bytes, as :mod:`phaseface.host.protocol` frames them."""

from typing import Any

from amaranth import Module, Mux, Signal
from amaranth.lib import data, stream, wiring
from amaranth.lib.crc.catalog import CRC32_ETHERNET
from amaranth.lib.wiring import In, Out

from phaseface.host.protocol import CRC_BYTES, ESCAPE, FLAG, FLIP

PACKET_BYTE = data.StructLayout({"byte": 8, "ends": 1})
"""With ``ends``, it is no byte, but follows a packet's last."""


class Deframer(wiring.Component):
    """Undo the escapes. ``intact`` tells, with ``ends``, whether the packet's CRC is right.

    Members
    -------
    i : In(stream.Signature(8, always_ready=True))
        At most one byte in four clocks.
    o : Out(stream.Signature(PACKET_BYTE, always_ready=True))
    intact : Out(1)
    """

    def __init__(self) -> None:
        super().__init__(
            {
                "i": In(stream.Signature(8, always_ready=True)),
                "o": Out(stream.Signature(PACKET_BYTE, always_ready=True)),
                "intact": Out(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.crc = crc = CRC32_ETHERNET(8).create()
        escaped = Signal()
        out = self.o.payload
        m.d.sync += self.o.valid.eq(self.i.valid & (self.i.payload != ESCAPE))
        with m.If(self.i.valid):
            m.d.sync += [escaped.eq(self.i.payload == ESCAPE), out.ends.eq(self.i.payload == FLAG)]
            m.d.sync += out.byte.eq(self.i.payload ^ Mux(escaped, FLIP, 0))
        m.d.comb += [crc.data.eq(out.byte), crc.valid.eq(self.o.valid & ~out.ends)]
        m.d.comb += crc.start.eq(self.o.valid & out.ends)
        m.d.sync += self.intact.eq(crc.match_detected)
        return m


class Framer(wiring.Component):
    """Put flags round each packet, add its CRC, and escape what looks like either.

    Members
    -------
    i : In(stream.Signature(PACKET_BYTE))
    o : Out(stream.Signature(8))
    """

    def __init__(self) -> None:
        super().__init__({"i": In(stream.Signature(PACKET_BYTE)), "o": Out(stream.Signature(8))})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.crc = crc = CRC32_ETHERNET(8).create()
        byte = Signal(8)
        special = Signal()
        sums = Signal(range(CRC_BYTES + 1))
        m.d.comb += [crc.data.eq(self.i.payload.byte), special.eq(byte.matches(FLAG, ESCAPE))]

        def send(value: Any, then: str) -> None:
            m.d.comb += [self.o.payload.eq(value), self.o.valid.eq(1)]
            with m.If(self.o.ready):
                m.next = then

        with m.FSM():
            with m.State("IDLE"), m.If(self.i.valid):
                m.d.comb += crc.start.eq(1)
                m.d.sync += sums.eq(0)
                send(FLAG, "TAKE")
            with m.State("TAKE"), m.If(self.i.valid):
                with m.If(~self.i.payload.ends):
                    m.d.comb += [self.i.ready.eq(1), crc.valid.eq(1)]
                    m.d.sync += byte.eq(self.i.payload.byte)
                    m.next = "ESCAPE"
                with m.Elif(sums != CRC_BYTES):
                    m.d.sync += [byte.eq(crc.crc.word_select(sums[:2], 8)), sums.eq(sums + 1)]
                    m.next = "ESCAPE"
                with m.Else():
                    m.d.comb += self.i.ready.eq(self.o.ready)
                    send(FLAG, "IDLE")
            with m.State("ESCAPE"):
                with m.If(special):
                    send(ESCAPE, "BYTE")
                with m.Else():
                    m.next = "BYTE"
            with m.State("BYTE"):
                send(byte ^ Mux(special, FLIP, 0), "TAKE")
        return m
