"""Back-pressure for a pipeline that cannot stop."""

from amaranth import Module, Shape, Signal
from amaranth.build import Platform
from amaranth.hdl import Assert, ShapeLike
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import ceil_log2

from phaseface_hw.stream.flow import delayed
from phaseface_hw.stream.ram import ram
from phaseface_hw.stream.skid import SkidBuffer

HOP_FLIP_FLOPS = 102
"""What a core may spend on carrying its words from the FIFO's RAM to its edge."""
MOST_HOPS = 3
"""That many registers reach across a chip."""


def affordable_hops(shape: ShapeLike) -> int:
    """Give the number of registers for words of this shape that fit in ``HOP_FLIP_FLOPS``."""
    return min(max(HOP_FLIP_FLOPS // Shape.cast(shape).width, 1), MOST_HOPS)


class CreditFifo(wiring.Component):
    """A FIFO that takes ``in_flight`` more words after ``room`` falls.

    A clock enable on every register of a wide datapath would set its speed. So the datapath runs
    free into this FIFO, and only its source waits, for ``room``.

    Members
    -------
    i : In(stream.Signature(shape, always_ready=True))
        Every valid word is stored, whatever ``room`` says.
    o : Out(stream.Signature(shape))
        The words leave in the order in which they came.
    room : Out(1)
        It is high while the source may start another word on its way.
    """

    SLACK = 8
    """It covers the clocks that ``room`` lags by, and the words in passing when nothing stalls."""

    @staticmethod
    def latency(hops: int = 1) -> int:
        """Give the clocks from ``i`` to ``o`` when nothing waits."""
        write, read, skid_buffer = 1, 1, 1
        return write + read + hops + skid_buffer

    def __init__(self, shape: ShapeLike, *, in_flight: int, depth: int = 0, hops: int = 1) -> None:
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

    def elaborate(self, platform: Platform | None) -> Module:
        m = Module()
        write, read = ram(m, "words", shape=self._shape, depth=1 << self._address_bits)
        m.d.comb += [write.en.eq(self.i.valid), write.data.eq(self.i.payload)]
        head, tail, level = (Signal(self._address_bits, name=n) for n in ("head", "tail", "level"))
        m.d.comb += [write.addr.eq(head), read.addr.eq(tail)]
        with m.If(self.i.valid):
            m.d.sync += head.eq(head + 1)
            m.d.sync += Assert(read.en | ((head + 1)[:-1] != tail), "the FIFO overflows")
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
