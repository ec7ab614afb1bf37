"""Back-pressure for a pipeline that cannot stop."""

from typing import Any

from amaranth import Module, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import ceil_log2

from phaseface_hw.stream.flow import delayed
from phaseface_hw.stream.ram import ram
from phaseface_hw.stream.skid import SkidBuffer


class CreditFifo(wiring.Component):
    """A FIFO that takes ``in_flight`` more words after ``room`` falls.

    A clock enable on every register of a wide datapath would set its speed. So the datapath runs
    free into this FIFO, and only its source waits, for ``room``.

    Members
    -------
    i : In(stream.Signature(shape, always_ready=True))
    o : Out(stream.Signature(shape))
    room : Out(1)
    """

    SLACK = 8
    """Covers the clocks that ``room`` lags by, and the words in passing when nothing stalls."""

    def __init__(self, shape: Any, *, in_flight: int, depth: int = 0, hops: int = 1) -> None:
        """``hops`` registers follow the RAM. With more, the placer keeps the first one nearer."""
        self._shape, self._hops = shape, hops
        self._address_bits = ceil_log2(max(depth, in_flight + 2 * self.SLACK))
        self._full_at = (1 << self._address_bits) - in_flight - self.SLACK
        super().__init__(
            {
                "i": In(stream.Signature(shape, always_ready=True)),
                "o": Out(stream.Signature(shape)),
                "room": Out(1),
            }
        )

    def elaborate(self, platform: Any) -> Module:
        m = Module()
        write, read = ram(m, "words", shape=self._shape, depth=1 << self._address_bits)
        m.d.comb += [write.en.eq(self.i.valid), write.data.eq(self.i.payload)]
        head, tail, level = (Signal(self._address_bits, name=n) for n in ("head", "tail", "level"))
        m.d.comb += [write.addr.eq(head), read.addr.eq(tail)]
        with m.If(self.i.valid):
            m.d.sync += head.eq(head + 1)
        m.d.sync += [level.eq(head - tail), self.room.eq(level < self._full_at)]

        # Block RAM answers late in the clock, so a bare register comes between it and any logic.
        m.submodules.skid = skid = SkidBuffer(self._shape)
        wiring.connect(m, skid.o, wiring.flipped(self.o))
        with m.If(skid.i.ready):
            fetched = delayed(m, head != tail, self._hops + 1, name="fetched", reset=True)
            word = delayed(m, read.data, self._hops, name="word")
            with m.If(head != tail):
                m.d.sync += tail.eq(tail + 1)
        m.d.comb += [read.en.eq(skid.i.ready), skid.i.valid.eq(fetched), skid.i.payload.eq(word)]
        return m
