"""The ``cascade`` core."""

from amaranth import Module
from amaranth.build import Platform
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from phaseface.words import GREY
from phaseface_hw.haar.batches import MOST_PENDING, sent_window
from phaseface_hw.haar.dispatcher import Dispatcher
from phaseface_hw.haar.lanes import Lanes
from phaseface_hw.haar.plan import Plan
from phaseface_hw.haar.pyramid import Pyramid
from phaseface_hw.haar.reporter import BOXES, Reporter
from phaseface_hw.haar.sieve import Sieve
from phaseface_hw.stream.fifo import CreditFifo
from phaseface_hw.stream.guard import EVENTS, FramingGuard
from phaseface_hw.stream.video import video_stream

QUEUE_DEPTH = 512
"""The fresh windows that can wait for the dispatcher. A block RAM is at least that deep."""


class CascadeCore(wiring.Component):
    """Pixels in; out, in any order, the windows of :func:`phaseface.haar.model.windows`.

    Each frame's windows end with a word of zeros that has ``last`` set. Nothing is dropped: a full
    queue stops the stage before it, and in the end the input.

    Members
    -------
    i : In(video_stream(GREY))
        A frame comes in here once the one before has been scanned.
    o : Out(BOXES)
        Each window that passes every stage leaves here, as a box in the input's pixels.
    events : Out(EVENTS)
        Each framing error, and each start of a frame, raises its flag for one clock.
    flat_variance : In(32)
        A window whose variance term is no greater than this is rejected. It is sampled with each
        frame's first word, and its default is the spec's.
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.timing = {
            "lanes": plan.lanes,
            "line_gap": 1,
            "longest_silence": plan.longest_silence,
            "most_windows": plan.windows,
            "scan_clocks": plan.words,
        }
        super().__init__(
            {
                "i": In(video_stream(GREY)),
                "o": Out(BOXES),
                "events": Out(EVENTS),
                "flat_variance": In(32, init=plan.spec.flat_variance),
            }
        )

    def elaborate(self, platform: Platform | None) -> Module:
        m, plan = Module(), self._plan
        m.submodules.guard = guard = FramingGuard(
            GREY, largest=plan.size, line_gap=1, flush_lines=0, settings=32, whole_frames=True
        )
        m.submodules.pyramid = pyramid = Pyramid(plan)
        m.submodules.queue = queue = CreditFifo(
            plan.entry_layout, in_flight=pyramid.in_flight, depth=QUEUE_DEPTH
        )
        m.submodules.dispatcher = dispatcher = Dispatcher(plan, queue_depth=QUEUE_DEPTH)
        m.submodules.lanes = lanes = Lanes(plan)
        # The ledger's limit on each half's pending batches keeps these two from filling.
        m.submodules.sent = sent = CreditFifo(
            sent_window(plan), in_flight=2 * MOST_PENDING * plan.lanes
        )
        m.submodules.verdicts = verdicts = CreditFifo(plan.lanes, in_flight=2 * MOST_PENDING)
        m.submodules.sieve = sieve = Sieve(plan)
        m.submodules.reporter = reporter = Reporter(plan)

        for source, sink in [
            (wiring.flipped(self.i), guard.i),
            (guard.o, pyramid.i),
            (pyramid.words, lanes.words),
            (pyramid.windows, queue.i),
            (queue.o, dispatcher.fresh),
            (dispatcher.load, lanes.load),
            (dispatcher.sent, sent.i),
            (lanes.verdicts, verdicts.i),
            (sent.o, sieve.sent),
            (verdicts.o, sieve.verdicts),
            (sieve.put, dispatcher.put),
            (sieve.found, reporter.found),
            (dispatcher.finished, reporter.finished),
            (reporter.o, wiring.flipped(self.o)),
        ]:
            wiring.connect(m, source, sink)
        m.d.comb += [
            guard.size.width.eq(plan.size[0]),
            guard.size.height.eq(plan.size[1]),
            guard.settings.eq(self.flat_variance),
            self.events.eq(guard.events),
            guard.room.eq(pyramid.loading),
            pyramid.room.eq(queue.room),
            pyramid.oldest.eq(dispatcher.oldest),
            dispatcher.idle.eq(lanes.idle),
            dispatcher.retired.eq(sieve.retired),
            lanes.stage.eq(dispatcher.stage),
            lanes.start.eq(dispatcher.start),
            sieve.room.eq(reporter.room),
        ]
        # The last frame's windows are still on their way as this one starts to load.
        with m.If(~pyramid.loading):
            m.d.sync += pyramid.flat_variance.eq(guard.applied)
        m.d.sync += dispatcher.batch_queued.eq(queue.i.valid & queue.i.payload.closes)
        return m
