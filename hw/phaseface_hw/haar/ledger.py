"""Counting the batches that are on their way, so that nothing after the lanes can overflow."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.build import Platform
from amaranth.hdl import Assert
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.haar.batches import MOST_PENDING, of_half
from phaseface_hw.haar.plan import Plan
from phaseface_hw.stream.flow import shift_register


class Ledger(wiring.Component):
    """Count each half's pending batches, and say whether a fresh one may be taken.

    A batch is pending from when the loader takes it until the sieve retires it. It can add one
    window to each stack of its half, so it holds a row of the shelves in reserve all that time.

    Members
    -------
    batch_queued : In(1)
        One more whole batch of fresh windows is on its way to the loader.
    takes_fresh : In(1)
        The loader takes a fresh batch, which belongs to the half that is collecting.
    takes_row : In(1)
        The loader takes a row of the half that is being drained.
    retired : In(2)
        Each bit says that a batch of that half has had all its survivors put away.
    drained : In(1)
        It says which half is being drained.
    heights : In(range(plan.shelf_depth + 1)).array(2)
        They are the heights of each half's tallest stack.
    closing : In(1)
        A frame's final window has been loaded, so the next frame's must wait.
    pending : Out(range(MOST_PENDING + 1)).array(2)
        They count each half's pending batches.
    may_take_fresh : Out(1)
        A whole fresh batch is queued, and there is room for its survivors.
    """

    LATENCY = 3
    """The clocks until ``may_take_fresh`` allows for a batch that has been taken."""

    def __init__(self, plan: Plan, *, queue_depth: int) -> None:
        self._plan, self._queue_depth = plan, queue_depth
        super().__init__(
            {
                "batch_queued": In(1),
                "takes_fresh": In(1),
                "takes_row": In(1),
                "retired": In(2),
                "drained": In(1),
                "heights": In(range(plan.shelf_depth + 1)).array(2),
                "closing": In(1),
                "pending": Out(range(MOST_PENDING + 1)).array(2),
                "may_take_fresh": Out(1),
            }
        )

    def elaborate(self, platform: Platform | None) -> Module:
        m, depth = Module(), self._plan.shelf_depth
        queued = Signal(range(self._queue_depth + 1))
        m.d.sync += queued.eq(queued + self.batch_queued - self.takes_fresh)
        for half, count in enumerate(self.pending):
            takes = Mux(self.drained == half, self.takes_row, self.takes_fresh)
            m.d.sync += [
                count.eq(count + takes - self.retired[half]),
                Assert(~takes | (count < MOST_PENDING), "too many batches are pending"),
                Assert(~self.retired[half] | count.any(), "no batch is pending to retire"),
            ]

        collecting = of_half(~self.drained, self.pending)
        reserved = Signal(range(depth + MOST_PENDING + 1))
        m.d.sync += reserved.eq(of_half(~self.drained, self.heights) + collecting)
        has_room = (reserved < depth) & (collecting < MOST_PENDING)
        m.d.sync += self.may_take_fresh.eq(queued.any() & has_room & ~self.closing)

        _, *took = shift_register(m, self.takes_fresh, self.LATENCY - 1, name="took", reset=True)
        with m.If(self.takes_fresh):
            m.d.sync += [
                Assert(~Cat(took).any(), "a batch is taken before the last is counted"),
                Assert(queued.any(), "no fresh batch is queued"),
                Assert(~self.closing, "a frame begins before the last has finished"),
            ]
        return m
