"""Where windows wait between stages."""

from typing import Any

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import data, stream, wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.haar.plan import Plan
from phaseface_hw.stream.flow import delayed
from phaseface_hw.stream.ram import ram

PUT_CLOCKS = 3


def shelved(plan: Plan) -> stream.Signature:
    layout = data.StructLayout({"window": plan.window_layout, "lane": plan.lane_shape, "half": 1})
    return stream.Signature(layout, always_ready=True)


class Shelves(wiring.Component):
    """Two halves, each with a stack of windows for every lane. One row across them is a batch.

    A pass reads a half's rows while its survivors are put back from the bottom, in place. No more
    go back than have come out, so none is overwritten before it is read.

    Members
    -------
    put : In(shelved(plan))
        A lane's puts are at least ``PUT_CLOCKS`` apart.
    heights : Out(range(plan.shelf_depth + 1)).array(2)
        Of each half's tallest stack.
    half : In(1)
        The one that is being read.
    begin : In(1)
        Start a pass: its windows become the ones to read, and its stacks count from zero again.
    get : In(stream.Signature(plan.lane_shape, always_ready=True))
    row : In(range(plan.shelf_depth))
    got : Out(stream.Signature(plan.entry_layout, always_ready=True))
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        super().__init__(
            {
                "put": In(shelved(plan)),
                "heights": Out(range(plan.shelf_depth + 1)).array(2),
                "half": In(1),
                "begin": In(1),
                "get": In(stream.Signature(plan.lane_shape, always_ready=True)),
                "row": In(range(plan.shelf_depth)),
                "got": Out(stream.Signature(plan.entry_layout, always_ready=True)),
            }
        )

    def elaborate(self, platform: Any) -> Module:
        m, plan = Module(), self._plan
        write, read = ram(
            m, "windows", shape=plan.window_layout, depth=2 * plan.lanes * plan.shelf_depth
        )
        # Each half has two sets of counts, and each pass changes sets. Clearing a set is only
        # clearing the bits that say which of its counts have been written.
        sets, written = Signal(2), [Signal(plan.lanes, name=f"written{h}") for h in range(2)]
        readable = Signal(plan.lanes, reset_less=True)
        counts: dict[str, Any] = {
            "shape": range(plan.shelf_depth + 1),
            "depth": 4 << len(self.get.payload),
        }
        (put_write, put_read), (get_write, get_read) = (
            ram(m, n, **counts) for n in ("put_counts", "get_counts")
        )

        def late(value: Any, clocks: int, name: str) -> Any:
            return delayed(
                m,
                value,
                clocks,
                name=name,
                reset=value is self.put.valid or value is self.get.valid,
            )

        put = self.put.payload
        m.d.comb += put_read.addr.eq(Cat(put.lane, put.half, sets.bit_select(put.half, 1)))
        known = late(
            Mux(put.half, *(each.bit_select(put.lane, 1) for each in written[::-1])), 1, "known"
        )
        count = late(Mux(known, put_read.data, 0), 1, "count")
        puts, put, slot = (
            late(self.put.valid, 2, "puts"),
            late(put, 2, "put"),
            late(put_read.addr, 2, "slot"),
        )
        m.d.comb += [write.en.eq(puts), write.data.eq(put.window)]
        m.d.comb += write.addr.eq(Cat(count[:-1], put.half, put.lane))
        for port in (put_write, get_write):
            m.d.comb += [port.en.eq(puts), port.addr.eq(slot), port.data.eq(count + 1)]
        for half, height in enumerate(self.heights):
            with m.If(puts & (put.half == half)):
                m.d.sync += written[half].bit_select(put.lane, 1).eq(1)
                with m.If(count == height):
                    m.d.sync += height.eq(height + 1)
            with m.If(self.begin & (self.half == half)):
                m.d.sync += [readable.eq(written[half]), written[half].eq(0), height.eq(0)]
                m.d.sync += sets[half].eq(~sets[half])

        lane, entry = self.get.payload, self.got.payload
        m.d.comb += read.addr.eq(Cat(self.row, self.half, lane))
        m.d.comb += get_read.addr.eq(Cat(lane, self.half, ~sets.bit_select(self.half, 1)))
        stocked = late(readable.bit_select(lane, 1), 1, "stocked") & (
            get_read.data > late(self.row, 1, "row")
        )
        m.d.comb += [
            self.got.valid.eq(late(self.get.valid, 2, "gets")),
            entry.window.eq(late(read.data, 1, "window")),
            entry.lane.eq(late(lane, 2, "lane")),
            entry.live.eq(late(stocked, 1, "live")),
            entry.closes.eq(late(lane == plan.lanes - 1, 2, "closes")),
        ]
        return m
