"""Acting on the lanes' verdicts."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.build import Platform
from amaranth.hdl import Assert
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.haar.batches import sent_window
from phaseface_hw.haar.plan import Plan
from phaseface_hw.haar.shelves import Shelves, shelved
from phaseface_hw.stream.flow import delayed, shift_register
from phaseface_hw.stream.ram import ram


class Sieve(wiring.Component):
    """Shelve each survivor for its next stage, or report it after the last, and drop the rest.

    Fresh windows come in raster order, so OpenCV's skip is applied here: a rejection by the first
    stage discards the next window of the row, even when that one is in the next tile.

    Members
    -------
    sent : In(stream.Signature(sent_window(plan)))
        It brings the windows of each batch, in the order in which the lanes got them.
    verdicts : In(stream.Signature(plan.lanes))
        It brings a word for each batch, with a bit for each lane whose window passed.
    room : In(1)
        There is room for ``LATENCY`` more windows in ``found``.
    put : Out(shelved(plan))
        It gives the survivors that have more stages to meet.
    found : Out(stream.Signature(plan.place_layout, always_ready=True))
        It gives the places of the windows that have passed every stage.
    retired : Out(2)
        Each bit says that the shelves now show all the survivors of a batch of that half.
    """

    START_CLOCKS = 1
    """The clocks from the coming of a batch's verdicts to the taking of its first window."""
    LATENCY = 2
    """The clocks from the taking of a window to ``put``, ``found`` or the writing of its skip."""
    RETIRE_CLOCKS = LATENCY + Shelves.PUT_CLOCKS
    """The clocks from the taking of a batch's last window to ``retired``."""
    TURNAROUND = max(Shelves.PUT_CLOCKS, LATENCY + 1)
    """The clocks from then to the next batch, which must find counts and skips already written."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        super().__init__(
            {
                "sent": In(stream.Signature(sent_window(plan))),
                "verdicts": In(stream.Signature(plan.lanes)),
                "room": In(1),
                "put": Out(shelved(plan)),
                "found": Out(stream.Signature(plan.place_layout, always_ready=True)),
                "retired": Out(2),
            }
        )

    def elaborate(self, platform: Platform | None) -> Module:
        m = Module()
        sifting, offered = Signal(), self.sent.payload.entry
        takes = sifting & self.room & self.sent.valid
        m.d.comb += self.sent.ready.eq(sifting & self.room)
        closed = shift_register(
            m, takes & offered.closes, self.RETIRE_CLOCKS - 1, name="closed", reset=True
        )
        resting = Cat(closed[: self.TURNAROUND - self.START_CLOCKS]).any()
        m.d.comb += self.verdicts.ready.eq(closed[1])
        m.d.sync += sifting.eq(self.verdicts.valid & ~resting)

        # Each row of the grid has a bit here, which carries its skip from one tile to the next.
        write, read = ram(
            m, "skips", shape=1, depth=1 << len(offered.window.place.y), in_logic=True
        )
        m.d.comb += read.addr.eq(offered.window.place.y)
        valid = delayed(m, takes, 1, name="valid", reset=True)
        passed = delayed(m, self.verdicts.payload.bit_select(offered.lane, 1), 1, name="passed")
        sent = delayed(m, self.sent.payload, 1, name="sent")
        entry, skips = sent.entry, Signal(reset_less=True)
        skipped = sent.fresh & Mux(entry.opens_row, entry.inherits & read.data, skips)
        judged = valid & entry.live & ~skipped
        with m.If(valid & sent.fresh):
            m.d.sync += skips.eq(judged & ~passed)

        kept = delayed(m, sent, 1, name="kept")
        m.d.sync += [
            write.en.eq(valid & sent.fresh & entry.closes_row),
            self.put.valid.eq(judged & passed & ~sent.deepest),
            self.found.valid.eq(judged & passed & sent.deepest),
        ]
        m.d.comb += [
            write.addr.eq(kept.entry.window.place.y),
            write.data.eq(skips),
            self.put.payload.window.eq(kept.entry.window),
            self.put.payload.lane.eq(kept.entry.lane),
            self.put.payload.half.eq(kept.half),
            self.found.payload.eq(kept.entry.window.place),
        ]
        half = delayed(m, kept.half, Shelves.PUT_CLOCKS - 1, name="half")
        m.d.sync += self.retired.eq(Cat(closed[-1] & ~half, closed[-1] & half))

        with m.If(takes):
            m.d.sync += Assert(self.verdicts.valid, "a window has no verdict")
            with m.If(self.sent.payload.fresh & offered.opens_row & offered.inherits):
                is_stale = write.en & (write.addr == read.addr)
                m.d.sync += Assert(~is_stale, "a skip is read as it is written")
        return m
