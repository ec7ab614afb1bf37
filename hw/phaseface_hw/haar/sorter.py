"""Acting on the lanes' verdicts."""

from typing import Any

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.haar.dispatcher import in_flight
from phaseface_hw.haar.plan import Plan
from phaseface_hw.haar.shelves import PUT_CLOCKS, shelved
from phaseface_hw.stream.flow import delayed, shift_register
from phaseface_hw.stream.ram import ram


class Sorter(wiring.Component):
    """Shelve each survivor for its next stage, or report it after the last.

    Fresh windows come in raster order, so OpenCV's skip is applied here: a rejection by the first
    stage discards the next window of the row, even when that one is in the next tile.

    Members
    -------
    sent : In(stream.Signature(in_flight(plan)))
    verdicts : In(stream.Signature(plan.lanes))
    room : In(1)
        For ``LATENCY`` more windows in ``found``.
    put : Out(shelved(plan))
    found : Out(stream.Signature(plan.place_layout, always_ready=True))
    sorted : Out(2)
    """

    LATENCY = 2

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        super().__init__(
            {
                "sent": In(stream.Signature(in_flight(plan))),
                "verdicts": In(stream.Signature(plan.lanes)),
                "room": In(1),
                "put": Out(shelved(plan)),
                "found": Out(stream.Signature(plan.place_layout, always_ready=True)),
                "sorted": Out(2),
            }
        )

    def elaborate(self, platform: Any) -> Module:
        m = Module()
        # A batch's windows were all sent long before its verdicts come, so they flow unbroken.
        sorting, offered = Signal(), self.sent.payload.entry
        takes = sorting & self.room & self.sent.valid
        m.d.comb += self.sent.ready.eq(sorting & self.room)
        closed = shift_register(
            m, takes & offered.closes, PUT_CLOCKS + 1, name="closed", reset=True
        )
        # The rest between batches lets the shelves and the skips be written before they are read.
        resting = closed[1] | closed[2]
        m.d.comb += self.verdicts.ready.eq(closed[1])
        m.d.sync += sorting.eq(self.verdicts.valid & ~closed[0] & ~resting)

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
        m.d.comb += [
            write.addr.eq(delayed(m, entry.window.place.y, 1, name="y")),
            write.data.eq(skips),
        ]
        m.d.sync += write.en.eq(valid & sent.fresh & entry.closes_row)

        kept = delayed(m, sent, 1, name="kept")
        m.d.sync += self.put.valid.eq(judged & passed & ~sent.deepest)
        m.d.sync += self.found.valid.eq(judged & passed & sent.deepest)
        m.d.comb += [
            self.put.payload.window.eq(kept.entry.window),
            self.put.payload.lane.eq(kept.entry.lane),
            self.put.payload.half.eq(kept.half),
            self.found.payload.eq(kept.entry.window.place),
        ]
        half = delayed(m, kept.half, len(closed) - 3, name="half")
        m.d.sync += self.sorted.eq(Cat(closed[-1] & ~half, closed[-1] & half))
        return m
