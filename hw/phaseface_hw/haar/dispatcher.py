"""Choosing what the lanes do next."""

from amaranth import Module
from amaranth.build import Platform
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.haar.batches import EVENT, sent_window
from phaseface_hw.haar.drain import Drain
from phaseface_hw.haar.ledger import Ledger
from phaseface_hw.haar.loader import Loader
from phaseface_hw.haar.plan import Plan
from phaseface_hw.haar.shelves import Shelves, shelved


class Dispatcher(wiring.Component):
    """Feed the lanes with batches: fresh windows for the first stage, or else waiting ones.

    Survivors of the first stage collect in one half of the shelves, while the other half is drained
    by one pass for each later stage. When that half is empty the two change places. So the busier
    the engine is, the more has collected, and the fuller its batches are.

    This class only connects the :class:`Shelves`, :class:`Drain`, :class:`Ledger` and
    :class:`Loader`.

    Members
    -------
    fresh : In(stream.Signature(plan.entry_layout))
        It brings the windows that have met no stage yet, in the ring's order.
    batch_queued : In(1)
        One more whole batch is on its way to ``fresh``.
    load : Out(stream.Signature(plan.entry_layout, always_ready=True))
        It gives the lanes the windows of their next batch.
    stage : Out(plan.stage_shape)
        It holds the stage that this batch is to meet.
    start : Out(1)
        The lanes start this batch.
    idle : In(1)
        The lanes can start a batch.
    sent : Out(stream.Signature(sent_window(plan), always_ready=True))
        It gives the sieve the same windows as ``load``, with what it must know about them.
    put : In(shelved(plan))
        It brings back the survivors that have more stages to meet.
    retired : In(2)
        Each bit says that a batch of that half has had all its survivors put away.
    oldest : Out(range(plan.bank_words))
        No window still needs the ring before this address.
    finished : Out(EVENT)
        Every window of a frame has been rejected or reported.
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
                "sent": Out(stream.Signature(sent_window(plan), always_ready=True)),
                "put": In(shelved(plan)),
                "retired": In(2),
                "oldest": Out(range(plan.bank_words)),
                "finished": Out(EVENT),
            }
        )

    def elaborate(self, platform: Platform | None) -> Module:
        m, plan = Module(), self._plan
        m.submodules.shelves = shelves = Shelves(plan)
        m.submodules.drain = drain = Drain(plan)
        m.submodules.ledger = ledger = Ledger(plan, queue_depth=self._queue_depth)
        m.submodules.loader = loader = Loader(plan)

        for source, sink in [
            (wiring.flipped(self.fresh), loader.fresh),
            (wiring.flipped(self.put), shelves.put),
            (drain.rows, loader.rows),
            (loader.get, shelves.get),
            (shelves.got, loader.got),
            (loader.sent, wiring.flipped(self.sent)),
            (drain.finished, wiring.flipped(self.finished)),
        ]:
            wiring.connect(m, source, sink)
        for half in range(2):
            m.d.comb += [
                ledger.heights[half].eq(shelves.heights[half]),
                drain.heights[half].eq(shelves.heights[half]),
                drain.pending[half].eq(ledger.pending[half]),
            ]
        sent = loader.sent
        m.d.comb += [
            shelves.half.eq(drain.half),
            shelves.begin.eq(drain.begin),
            shelves.row.eq(loader.row),
            drain.loaded.valid.eq(sent.valid & sent.payload.fresh),
            drain.loaded.payload.eq(sent.payload.entry),
            ledger.batch_queued.eq(self.batch_queued),
            ledger.takes_fresh.eq(loader.takes_fresh),
            ledger.takes_row.eq(drain.rows.valid & drain.rows.ready),
            ledger.retired.eq(self.retired),
            ledger.drained.eq(drain.half),
            ledger.closing.eq(drain.closing),
            loader.may_take_fresh.eq(ledger.may_take_fresh),
            loader.drained.eq(drain.half),
            loader.idle.eq(self.idle),
            self.load.valid.eq(sent.valid),
            self.load.payload.eq(sent.payload.entry),
            self.stage.eq(loader.stage),
            self.start.eq(loader.start),
            self.oldest.eq(drain.oldest),
        ]
        return m
