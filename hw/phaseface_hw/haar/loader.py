"""Handing the lanes their next batch, while they run the present one."""

from amaranth import Module, Mux, Signal
from amaranth.build import Platform
from amaranth.hdl import Assert
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.haar.batches import sent_window, shelf_rows
from phaseface_hw.haar.plan import Plan
from phaseface_hw.haar.shelves import Shelves


class Loader(wiring.Component):
    """Send a batch to the lanes, a window on each clock, and start it when they are idle.

    A fresh batch always goes first, so that the survivors that collect make full rows.

    Members
    -------
    may_take_fresh : In(1)
        A whole batch is on its way to ``fresh``, and may be taken.
    takes_fresh : Out(1)
        That batch is chosen.
    fresh : In(stream.Signature(plan.entry_layout))
        It brings the windows that have met no stage yet.
    drained : In(1)
        It says which half of the shelves ``rows`` come from. Fresh windows go to the other.
    rows : In(shelf_rows(plan))
        It offers a row of the shelves as a batch.
    row : Out(range(plan.shelf_depth))
        It holds the row that is being fetched.
    get : Out(stream.Signature(plan.lane_shape, always_ready=True))
        It asks the shelves for each lane's window in that row.
    got : In(stream.Signature(plan.entry_layout, always_ready=True))
        It brings their answers.
    sent : Out(stream.Signature(sent_window(plan), always_ready=True))
        It gives the batch's windows, at most one for each lane.
    stage : Out(plan.stage_shape)
        It holds the batch's stage, from before its first window until its start.
    idle : In(1)
        The lanes can start a batch.
    start : Out(1)
        The lanes start the batch that has been sent.
    """

    FRESH_OVERHEAD = 3
    """The clocks that a fresh batch spends in CHOOSE, FLUSH and START, if the lanes are idle."""
    ROW_OVERHEAD = FRESH_OVERHEAD + Shelves.GET_CLOCKS
    """A row spends longer in FLUSH, as it waits for the shelves."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        super().__init__(
            {
                "may_take_fresh": In(1),
                "takes_fresh": Out(1),
                "fresh": In(stream.Signature(plan.entry_layout)),
                "drained": In(1),
                "rows": In(shelf_rows(plan)),
                "row": Out(range(plan.shelf_depth)),
                "get": Out(stream.Signature(plan.lane_shape, always_ready=True)),
                "got": In(stream.Signature(plan.entry_layout, always_ready=True)),
                "sent": Out(stream.Signature(sent_window(plan), always_ready=True)),
                "stage": Out(plan.stage_shape),
                "idle": In(1, init=1),
                "start": Out(1),
            }
        )

    def elaborate(self, platform: Platform | None) -> Module:
        m, plan = Module(), self._plan
        sent = Signal(sent_window(plan), reset_less=True)
        m.d.comb += self.sent.payload.eq(sent)
        m.d.sync += [
            self.sent.valid.eq(self.fresh.valid & self.fresh.ready | self.got.valid),
            sent.entry.eq(Mux(sent.fresh, self.fresh.payload, self.got.payload)),
            sent.deepest.eq(self.stage == len(plan.spec.stages) - 1),
        ]

        lane, fresh, offer = self.get.payload, self.may_take_fresh, self.rows.payload
        with m.FSM() as fsm:
            # The next batch is chosen, and its stage and half are noted.
            with m.State("CHOOSE"):
                m.d.comb += [self.takes_fresh.eq(fresh), self.rows.ready.eq(~fresh)]
                m.d.sync += [sent.fresh.eq(fresh), sent.half.eq(self.drained ^ fresh)]
                m.d.sync += self.stage.eq(Mux(fresh, 0, offer.stage))
                m.d.sync += [lane.eq(0), self.row.eq(offer.row)]
                with m.If(fresh):
                    m.next = "FRESH"
                with m.Elif(self.rows.valid):
                    m.next = "SHELF"
            # Fresh windows are taken, up to the one that closes their batch.
            with m.State("FRESH"):
                m.d.comb += self.fresh.ready.eq(1)
                with m.If(self.fresh.valid & self.fresh.payload.closes):
                    m.next = "FLUSH"
            # The shelves are asked for each lane's window in turn.
            with m.State("SHELF"):
                m.d.comb += self.get.valid.eq(1)
                with m.If(lane == plan.lanes - 1):
                    m.next = "FLUSH"
                with m.Else():
                    m.d.sync += lane.eq(lane + 1)
            # The batch's last window is awaited on its way to the lanes.
            with m.State("FLUSH"), m.If(self.sent.valid & sent.entry.closes):
                m.next = "START"
            # The batch is started as soon as the lanes have issued all of the one before.
            with m.State("START"), m.If(self.idle):
                m.d.comb += self.start.eq(1)
                m.next = "CHOOSE"

        fetching = ~sent.fresh & (fsm.ongoing("SHELF") | fsm.ongoing("FLUSH"))
        m.d.sync += Assert(~self.got.valid | fetching, "the shelves answer unasked")
        self._check_one_window_a_lane(m)
        return m

    def _check_one_window_a_lane(self, m: Module) -> None:
        filled = Signal(self._plan.lanes)
        is_filled = filled.bit_select(self.sent.payload.entry.lane, 1)
        with m.If(self.sent.valid):
            m.d.sync += [is_filled.eq(1), Assert(~is_filled, "two windows share a lane")]
        with m.If(self.start):
            m.d.sync += filled.eq(0)
