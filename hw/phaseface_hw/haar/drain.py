"""Taking the first stage's survivors through all the later stages."""

from amaranth import Cat, Module, Signal
from amaranth.build import Platform
from amaranth.hdl import Assert
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.haar.batches import EVENT, MOST_PENDING, of_half, shelf_rows
from phaseface_hw.haar.plan import Plan


class Drain(wiring.Component):
    """Empty one half of the shelves, by a pass for each stage, and then turn to the other half.

    Members
    -------
    loaded : In(stream.Signature(plan.entry_layout, always_ready=True))
        It shows each fresh window as it goes to the lanes.
    heights : In(range(plan.shelf_depth + 1)).array(2)
        They are the heights of each half's tallest stack.
    pending : In(range(MOST_PENDING + 1)).array(2)
        They count each half's batches whose survivors have not all been put away.
    half : Out(1)
        It says which half is being drained.
    begin : Out(1)
        A pass over that half begins.
    rows : Out(shelf_rows(plan))
        It offers each row of the pass, from the bottom up.
    oldest : Out(range(plan.bank_words))
        No window still needs the ring before this address.
    closing : Out(1)
        It is high from when a frame's final window is loaded until ``finished`` is accepted.
    finished : Out(EVENT)
        Every window of a frame has been rejected or reported.
    """

    TURNAROUND = 3
    """The clocks in SETTLE, BEGIN and CHECK, from when nothing is pending to a pass's first row."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        super().__init__(
            {
                "loaded": In(stream.Signature(plan.entry_layout, always_ready=True)),
                "heights": In(range(plan.shelf_depth + 1)).array(2),
                "pending": In(range(MOST_PENDING + 1)).array(2),
                "half": Out(1),
                "begin": Out(1),
                "rows": Out(shelf_rows(plan)),
                "oldest": Out(range(plan.bank_words)),
                "closing": Out(1),
                "finished": Out(EVENT),
            }
        )

    def elaborate(self, platform: Platform | None) -> Module:
        m, plan = Module(), self._plan
        height, pending = of_half(self.half, self.heights), of_half(self.half, self.pending)
        rows_left = Signal(range(plan.shelf_depth + 1), reset_less=True)
        next_row = Signal.like(rows_left, name="next_row", reset_less=True)
        stage = Signal(plan.stage_shape, reset_less=True)
        m.d.comb += [self.rows.payload.row.eq(next_row), self.rows.payload.stage.eq(stage)]

        # Fresh windows come in the ring's order, so a half holds none from before its turn began.
        newest = Signal.like(self.oldest, name="newest")
        collected_from = Signal.like(self.oldest, name="collected_from")
        closes_frame = Signal()
        with m.If(self.loaded.valid):
            entry = self.loaded.payload
            m.d.sync += [newest.eq(entry.window.address), self.closing.eq(entry.final)]

        with m.FSM():
            # The halves change places, and the ring is freed of the windows of the empty one.
            with m.State("SWAP"):
                m.d.sync += [self.half.eq(~self.half), stage.eq(0), closes_frame.eq(self.closing)]
                m.d.sync += [self.oldest.eq(collected_from), collected_from.eq(newest)]
                m.d.sync += Assert(~Cat(height, pending).any(), "the half to swap is not empty")
                m.next = "SETTLE"
            # The half's batches are awaited, since their survivors make the next pass.
            with m.State("SETTLE"), m.If(pending == 0):
                m.next = "BEGIN"
            # The shelves turn those survivors into the rows that meet the next stage.
            with m.State("BEGIN"):
                m.d.comb += self.begin.eq(1)
                m.d.sync += [rows_left.eq(height), next_row.eq(0), stage.eq(stage + 1)]
                m.next = "CHECK"
            # The pass goes on while it has rows. If it never had any, the half is empty.
            with m.State("CHECK"):
                with m.If(rows_left != 0):
                    m.next = "ISSUE"
                with m.Elif(next_row != 0):
                    m.next = "SETTLE"
                with m.Elif(closes_frame):
                    m.next = "FINISH"
                with m.Else():
                    m.next = "SWAP"
            # A row is offered to the loader, as soon as one more batch may be pending.
            with m.State("ISSUE"):
                m.d.comb += self.rows.valid.eq(pending < MOST_PENDING)
                m.d.sync += Assert(
                    stage < len(plan.spec.stages), "a window is shelved after the last stage"
                )
                with m.If(self.rows.valid & self.rows.ready):
                    m.d.sync += [rows_left.eq(rows_left - 1), next_row.eq(next_row + 1)]
                    m.next = "CHECK"
            # The half that held the frame's final window is empty, so the frame's end is offered.
            with m.State("FINISH"):
                m.d.comb += self.finished.valid.eq(1)
                m.d.sync += Assert(
                    ~Cat(*self.heights, *self.pending).any(), "a window outlasts its frame"
                )
                with m.If(self.finished.ready):
                    m.d.sync += self.closing.eq(0)
                    m.next = "SWAP"
        return m
