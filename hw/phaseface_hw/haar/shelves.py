"""Where windows wait between stages."""

from amaranth import Cat, Module, Mux, Signal, Value
from amaranth.build import Platform
from amaranth.hdl import Assert
from amaranth.lib import data, stream, wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.haar.batches import of_half
from phaseface_hw.haar.plan import Plan
from phaseface_hw.stream.flow import delayed, shift_register
from phaseface_hw.stream.ram import ram

_FETCH_CLOCKS = 2
"""A RAM takes one clock to answer, and a register follows it."""


def shelved(plan: Plan) -> stream.Signature:
    """Give a stream of windows, each with the lane and the half of the stack that it joins."""
    layout = data.StructLayout({"window": plan.window_layout, "lane": plan.lane_shape, "half": 1})
    return stream.Signature(layout, always_ready=True)


class Shelves(wiring.Component):
    """Two halves, each with a stack of windows for every lane. One row across them is a batch.

    A pass reads a half's rows while its survivors are put back from the bottom, in place. No more
    go back than have come out, so none is overwritten before it is read.

    Members
    -------
    put : In(shelved(plan))
        It adds a window to a stack. Puts to one stack are at least ``PUT_CLOCKS`` apart.
    heights : Out(range(plan.shelf_depth + 1)).array(2)
        They are the heights of each half's tallest stack.
    half : In(1)
        It says which half is being read.
    begin : In(1)
        A pass begins: that half's windows become the ones to read, and its stacks start from zero.
    get : In(stream.Signature(plan.lane_shape, always_ready=True))
        It asks for that lane's window in ``row``.
    row : In(range(plan.shelf_depth))
        A pass reads its rows from the bottom up.
    got : Out(stream.Signature(plan.entry_layout, always_ready=True))
        It answers ``GET_CLOCKS`` later. The entry is not live if that stack is too short.
    """

    PUT_CLOCKS = _FETCH_CLOCKS + 1
    """A put fetches its stack's count and then writes. Only after that does ``heights`` show it."""
    GET_CLOCKS = _FETCH_CLOCKS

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

    def elaborate(self, platform: Platform | None) -> Module:
        m, plan = Module(), self._plan
        write, read = ram(
            m, "windows", shape=plan.window_layout, depth=2 * plan.lanes * plan.shelf_depth
        )
        # Each half has two sets of counts, and each pass changes sets. Clearing a set is only
        # clearing the bits that say which of its counts have been written.
        sets, written = Signal(2), [Signal(plan.lanes, name=f"written{h}") for h in range(2)]
        readable = Signal(plan.lanes, reset_less=True)
        (put_write, put_read), (get_write, get_read) = (
            ram(m, name, shape=range(plan.shelf_depth + 1), depth=4 << len(self.get.payload))
            for name in ("put_counts", "get_counts")
        )

        asked = self.put.payload
        m.d.comb += put_read.addr.eq(Cat(asked.lane, asked.half, sets.bit_select(asked.half, 1)))
        is_known = of_half(asked.half, [each.bit_select(asked.lane, 1) for each in written])
        known = delayed(m, is_known, 1, name="known")
        count = delayed(m, Mux(known, put_read.data, 0), _FETCH_CLOCKS - 1, name="count")
        valids = shift_register(m, self.put.valid, _FETCH_CLOCKS, name="puts", reset=True)
        payloads = shift_register(m, asked, _FETCH_CLOCKS, name="put")
        puts, put = valids[-1], payloads[-1]
        slot = delayed(m, put_read.addr, _FETCH_CLOCKS, name="slot")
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
        stocked = delayed(m, readable.bit_select(lane, 1), 1, name="stocked")
        live = stocked & (get_read.data > delayed(m, self.row, 1, name="row"))
        m.d.comb += [
            self.got.valid.eq(delayed(m, self.get.valid, _FETCH_CLOCKS, name="gets", reset=True)),
            entry.window.eq(delayed(m, read.data, _FETCH_CLOCKS - 1, name="window")),
            entry.lane.eq(delayed(m, lane, _FETCH_CLOCKS, name="lane")),
            entry.live.eq(delayed(m, live, _FETCH_CLOCKS - 1, name="live")),
            entry.closes.eq(delayed(m, lane == plan.lanes - 1, _FETCH_CLOCKS, name="closes")),
        ]

        self._check_puts_in_progress(m, valids, payloads)
        self._check_place(m, puts, put.half, count)
        return m

    def _check_puts_in_progress(
        self, m: Module, valids: list[Value], puts: list[data.View]
    ) -> None:
        """Assert that nothing relies on a count that an earlier put has yet to write."""
        new = self.put.payload
        for age, (valid, put) in enumerate(zip(valids, puts, strict=True)):
            with m.If(valid & self.begin):
                m.d.sync += Assert(put.half != self.half, "a pass begins during a put")
            if age:
                with m.If(valid & self.put.valid):
                    apart = (put.half != new.half) | (put.lane != new.lane)
                    m.d.sync += Assert(apart, "two puts to a stack are too close")

    def _check_place(self, m: Module, puts: Value, half: Value, row: Value) -> None:
        """Assert that a window is put in a row that exists, and that no other is waiting in."""
        depth = self._plan.shelf_depth
        half_in_pass = Signal()
        rows_read = Signal(range(depth + 1), init=depth)
        with m.If(self.begin):
            m.d.sync += [half_in_pass.eq(self.half), rows_read.eq(0)]
        with m.Elif(self.get.valid):
            m.d.sync += rows_read.eq(self.row + 1)
        with m.If(puts):
            m.d.sync += Assert(row < depth, "a stack overflows")
            with m.If((half == half_in_pass) & (half == self.half) & (row < depth)):
                m.d.sync += Assert(row < rows_read, "an unread window is overwritten")
