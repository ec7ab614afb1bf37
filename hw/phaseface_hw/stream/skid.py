"""A handshake whose ``ready`` comes from a register."""

from typing import Any

from amaranth import Module, Mux, Signal, Value
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out


class SkidBuffer(wiring.Component):
    """Pass a stream on at full rate, one clock late, with every output driven by a register.

    Members
    -------
    i : In(stream.Signature(shape))
    o : Out(stream.Signature(shape))
    """

    latency = 1

    def __init__(self, shape: Any) -> None:
        super().__init__({"i": In(stream.Signature(shape)), "o": Out(stream.Signature(shape))})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        offered = Value.cast(self.i.payload)
        held = Signal(len(offered), reset_less=True)
        spare = Signal(len(offered), reset_less=True)
        m.d.comb += self.o.payload.eq(held)
        skidding = Signal()
        m.d.comb += self.i.ready.eq(~skidding)

        with m.If(~skidding):
            m.d.sync += spare.eq(offered)
        with m.If(self.o.ready | ~self.o.valid):
            m.d.sync += held.eq(Mux(skidding, spare, offered))
            m.d.sync += self.o.valid.eq(skidding | self.i.valid)
            m.d.sync += skidding.eq(0)
        with m.Elif(self.i.valid):
            m.d.sync += skidding.eq(1)
        return m
