"""Choosing what the lanes do next."""

from typing import Any

from amaranth import Module, Mux, Signal
from amaranth.lib import data, stream, wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.haar.plan import Plan
from phaseface_hw.haar.shelves import Shelves, shelved

EVENT = wiring.Signature({"valid": Out(1), "ready": In(1)})


def in_flight(plan: Plan) -> data.StructLayout:
    """A window whose verdict is on its way."""
    return data.StructLayout({"entry": plan.entry_layout, "fresh": 1, "deepest": 1, "half": 1})


class Dispatcher(wiring.Component):
    """Feed the lanes with batches: fresh windows for the first stage, or else waiting ones.

    Survivors of the first stage collect in one half of the shelves, while the other half is drained
    by one pass for each later stage. When that half is empty the two change places. So the busier
    the engine is, the more has collected, and the fuller its batches are.

    Members
    -------
    fresh : In(stream.Signature(plan.entry_layout))
    batch_queued : In(1)
        One more whole batch is on its way to ``fresh``.
    load, stage, start, idle
        To :class:`~phaseface_hw.haar.lanes.Lanes`.
    sent : Out(stream.Signature(in_flight(plan), always_ready=True))
    put : In(shelved(plan))
    sorted : In(2)
        A batch of that half has had all its survivors put away.
    oldest : Out(range(plan.bank_words))
        The first address of the ring that some window still needs.
    finished : Out(EVENT)
        Every window of a frame has been sorted.
    """

    def __init__(self, plan: Plan, *, queue_depth: int) -> None:
        self._plan, self._queue_depth = plan, queue_depth
        super().__init__(
            {
                "fresh": In(stream.Signature(plan.entry_layout)),
                "batch_queued": In(1),
                "load": Out(stream.Signature(plan.entry_layout, always_ready=True)),
                "stage": Out(plan.stage_shape),
                "start": Out(1),
                "idle": In(1, init=1),
                "sent": Out(stream.Signature(in_flight(plan), always_ready=True)),
                "put": In(shelved(plan)),
                "sorted": In(2),
                "oldest": Out(range(plan.bank_words)),
                "finished": Out(EVENT),
            }
        )

    def elaborate(self, platform: Any) -> Module:
        m, plan = Module(), self._plan
        m.submodules.shelves = shelves = Shelves(plan)
        wiring.connect(m, wiring.flipped(self.put), shelves.put)
        drained = shelves.half

        def of(half: Any, pair: Any) -> Any:
            return Mux(half, pair[1], pair[0])

        takes_fresh, takes_row = Signal(), Signal()
        queued = Signal(range(self._queue_depth + 1))
        m.d.sync += queued.eq(queued + self.batch_queued - takes_fresh)
        pending = [Signal(range(plan.most_pending + 1), name=f"pending{half}") for half in range(2)]
        for half, count in enumerate(pending):
            m.d.sync += count.eq(
                count + Mux(drained == half, takes_row, takes_fresh) - self.sorted[half]
            )

        # These lag by two clocks, which is less than any batch takes to load.
        closing = Signal()  # the frame's final window has been loaded
        may_take_fresh, promised = Signal(), Signal(range(plan.shelf_depth + plan.most_pending + 1))
        m.d.sync += promised.eq(of(~drained, shelves.heights) + of(~drained, pending))
        has_room = (promised < plan.shelf_depth) & (of(~drained, pending) < plan.most_pending)
        m.d.sync += may_take_fresh.eq(queued.any() & has_room & ~closing)

        frontier = Signal.like(self.oldest, name="frontier")
        rows_left = Signal(range(plan.shelf_depth + 1), reset_less=True)
        next_row = Signal.like(rows_left, name="next_row", reset_less=True)
        pass_stage = Signal.like(self.stage, name="pass_stage", reset_less=True)
        with m.FSM(name="drain") as drain:
            with m.State("SWAP"):
                collected_from = Signal.like(self.oldest, name="collected_from")
                closes_frame = Signal()
                m.d.sync += [drained.eq(~drained), pass_stage.eq(0), closes_frame.eq(closing)]
                m.d.sync += [self.oldest.eq(collected_from), collected_from.eq(frontier)]
                m.next = "SETTLE"
            with m.State("SETTLE"), m.If(of(drained, pending) == 0):
                m.next = "BEGIN"
            with m.State("BEGIN"):
                m.d.comb += shelves.begin.eq(1)
                m.d.sync += [rows_left.eq(of(drained, shelves.heights)), next_row.eq(0)]
                m.d.sync += pass_stage.eq(pass_stage + 1)
                m.next = "CHECK"
            with m.State("CHECK"):
                with m.If(rows_left != 0):
                    m.next = "ISSUE"
                with m.Elif(next_row != 0):
                    m.next = "SETTLE"
                with m.Elif(closes_frame):
                    m.next = "FINISH"
                with m.Else():
                    m.next = "SWAP"
            with m.State("ISSUE"), m.If(takes_row):
                m.d.sync += [rows_left.eq(rows_left - 1), next_row.eq(next_row + 1)]
                m.next = "CHECK"
            with m.State("FINISH"):
                m.d.comb += self.finished.valid.eq(1)
                with m.If(self.finished.ready):
                    m.d.sync += closing.eq(0)
                    m.next = "SWAP"

        sent = Signal(in_flight(plan), reset_less=True)
        m.d.comb += [self.sent.payload.eq(sent), self.sent.valid.eq(self.load.valid)]
        m.d.comb += self.load.payload.eq(sent.entry)
        m.d.sync += sent.entry.eq(Mux(sent.fresh, self.fresh.payload, shelves.got.payload))
        m.d.sync += self.load.valid.eq(self.fresh.valid & self.fresh.ready | shelves.got.valid)
        m.d.sync += sent.deepest.eq(self.stage == len(plan.spec.stages) - 1)
        with m.If(self.load.valid & sent.fresh):
            m.d.sync += [frontier.eq(sent.entry.window.address), closing.eq(sent.entry.final)]

        lane = shelves.get.payload
        with m.FSM(name="loader"):
            with m.State("CHOOSE"):
                m.d.sync += [sent.fresh.eq(may_take_fresh), sent.half.eq(drained ^ may_take_fresh)]
                m.d.sync += self.stage.eq(Mux(may_take_fresh, 0, pass_stage))
                m.d.sync += [lane.eq(0), shelves.row.eq(next_row)]
                with m.If(may_take_fresh):
                    m.d.comb += takes_fresh.eq(1)
                    m.next = "FRESH"
                with m.Elif(drain.ongoing("ISSUE") & (of(drained, pending) < plan.most_pending)):
                    m.d.comb += takes_row.eq(1)
                    m.next = "SHELF"
            with m.State("FRESH"):
                m.d.comb += self.fresh.ready.eq(1)
                with m.If(self.fresh.valid & self.fresh.payload.closes):
                    m.next = "LOADING"
            with m.State("SHELF"):
                m.d.comb += shelves.get.valid.eq(1)
                with m.If(lane == plan.lanes - 1):
                    m.next = "LOADING"
                with m.Else():
                    m.d.sync += lane.eq(lane + 1)
            with m.State("LOADING"), m.If(self.load.valid & sent.entry.closes):
                m.next = "START"
            with m.State("START"), m.If(self.idle):
                m.d.comb += self.start.eq(1)
                m.next = "CHOOSE"
        return m
