"""Eight data bits, no parity and one stop bit, at any ratio of clock to baud from 4 up."""

from typing import Any

from amaranth import Cat, Module, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.cdc import FFSynchronizer
from amaranth.lib.wiring import In, Out

_PHASE_BITS = 14


def _bit_timer(m: Module, clocks_per_bit: float, *, running: Any, first: float) -> Signal:
    """Tick ``first`` of a bit after ``running`` rises, and then once a bit, with no drift."""
    one, step = 1 << _PHASE_BITS, round((1 << _PHASE_BITS) / clocks_per_bit)
    phase = Signal(_PHASE_BITS)
    tick = Signal()
    with m.If(running):
        m.d.sync += Cat(phase, tick).eq(phase + step)
    with m.Else():
        m.d.sync += [phase.eq(min(round((1 - first) * one) + step, one - 1)), tick.eq(0)]
    return tick


class Receiver(wiring.Component):
    """Give each byte that has its stop bit.

    Members
    -------
    rx : In(1)
    o : Out(stream.Signature(8, always_ready=True))
    """

    def __init__(self, clocks_per_bit: float) -> None:
        self._clocks_per_bit = clocks_per_bit
        super().__init__({"rx": In(1, init=1), "o": Out(stream.Signature(8, always_ready=True))})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        level = Signal(init=1)
        running = Signal()
        bits = Signal(range(10))
        m.submodules.synchroniser = FFSynchronizer(self.rx, level, init=1)
        # Noticing the start bit has taken a clock already.
        middle = 0.5 - 1 / self._clocks_per_bit
        tick = _bit_timer(m, self._clocks_per_bit, running=running, first=middle)
        m.d.sync += self.o.valid.eq(0)
        with m.If(~running):
            m.d.sync += [running.eq(~level), bits.eq(0)]
        with m.Elif(tick & (bits == 9)):
            m.d.sync += [running.eq(0), self.o.valid.eq(level)]
        with m.Elif(tick):
            m.d.sync += [self.o.payload.eq(Cat(self.o.payload[1:], level)), bits.eq(bits + 1)]
            m.d.sync += running.eq((bits != 0) | ~level)  # a glitch is no start bit
        return m


class Transmitter(wiring.Component):
    """Send each byte.

    Members
    -------
    i : In(stream.Signature(8))
    tx : Out(1)
    """

    def __init__(self, clocks_per_bit: float) -> None:
        self._clocks_per_bit = clocks_per_bit
        super().__init__({"i": In(stream.Signature(8)), "tx": Out(1, init=1)})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        running = Signal()  # the data, the stop bit, and a mark after them
        waiting = Signal(10)
        tick = _bit_timer(m, self._clocks_per_bit, running=running, first=1)
        m.d.comb += self.i.ready.eq(~running)
        with m.If(~running):
            m.d.sync += [running.eq(self.i.valid), self.tx.eq(~self.i.valid)]
            m.d.sync += waiting.eq(Cat(self.i.payload, 1, 1))
        with m.Elif(tick):
            m.d.sync += [
                self.tx.eq(waiting[0]),
                waiting.eq(waiting[1:]),
                running.eq(waiting[1:].any()),
            ]
        return m
