"""Whole frames out of whatever comes in, so that no later stage need doubt its framing."""

from amaranth import Cat, Module, Mux, ResetSignal, Signal, Value
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from phaseface.words import Word
from phaseface_hw.stream.countdown import Countdown
from phaseface_hw.stream.flow import Flow, values
from phaseface_hw.stream.skid import SkidBuffer
from phaseface_hw.stream.video import Size, shapes, size_layout, video_stream

ERRORS = {
    "short_line": "A line ended early. It is filled with its last word.",
    "long_line": "A line had no end where it should. Words are dropped until one comes.",
    "early_start": "A frame began too soon. The one before is filled with its last word.",
    "missing_start": "Words came outside any frame, or after one was lost. They are dropped.",
}
EVENTS = data.StructLayout({"errors": data.StructLayout(dict.fromkeys(ERRORS, 1)), "frame": 1})


class FramingGuard(wiring.Component):
    """Turn a video stream into a flow of frames that have exactly the stated size.

    Words before a start of frame, and past the end of a line, are dropped. A short line, or a frame
    that a new one interrupts, is filled with the last word taken. Each line is followed by
    ``line_gap`` idle clocks, and each frame by ``flush_lines`` lines of filling.

    If a source does not offer a refused word again, that word is lost. The frame in hand is then
    filled at once, and words are dropped up to the next start of frame.

    While there is room, a source that leaves that much blanking is never made to wait. Nothing is
    taken during reset. With ``whole_frames``, ``room`` may fall only between frames, and no word of
    the next frame is taken until it has risen again.

    Members
    -------
    i : In(video_stream(word))
    size : In(size_layout(largest))
        In words and lines. Sampled with each frame's first word.
    room : In(1)
        Nothing is sent on the clock after this is low.
    o : Out(Flow(shapes(word)))
    events : Out(EVENTS)
        Each for one clock. ``frame`` comes with a frame's first word.
    settings : In(settings)
        Sampled as ``size`` is.
    applied : Out(settings)
        Those of the frame that was last begun.
    """

    LATENCY = 2
    """The clocks from ``i`` to ``o``."""

    def __init__(
        self,
        word: Word,
        *,
        largest: Size,
        line_gap: int,
        flush_lines: int,
        settings: int = 1,
        whole_frames: bool = False,
    ) -> None:
        self._whole_frames = whole_frames
        self._largest, self._line_gap, self._flush_lines = largest, line_gap, flush_lines
        super().__init__(
            {
                "i": In(video_stream(word)),
                "size": In(size_layout(largest)),
                "room": In(1),
                "events": Out(EVENTS),
                "settings": In(settings),
                "applied": Out(settings),
                "o": Out(Flow(shapes(word), lanes=word.pixels)),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        sized = data.StructLayout(
            {
                "beat": self.i.payload.shape(),
                "size": self.size.shape(),
                "one_column": 1,
                "one_line": 1,
                "settings": len(self.settings),
            }
        )
        m.submodules.skid = skid = SkidBuffer(sized)
        ones = self.size.width == 1, self.size.height == 1
        m.d.comb += skid.i.payload.eq(Cat(self.i.payload, self.size, *ones, self.settings))
        head = skid.o.payload
        beat, size = head.beat, head.size

        fresh = Signal(init=1)  # the next word to be sent is a frame's first
        resting = Signal()  # in the gap after a line, which holds back the next frame too
        filling = Signal()  # this line has ended early, or is a flush line
        surplus = Signal()  # the last line has not ended yet
        first = Signal(init=1)
        top = Signal(init=1)
        flush = Signal()
        width = Signal.like(size.width, name="width", reset_less=True)
        columns = Countdown(self._largest[0], name="columns")
        lines = Countdown(max(self._largest[1], self._flush_lines), name="lines")
        # The counters are loaded as the first word is sent, since a clock for that would stall it.
        last_column = Mux(fresh, head.one_column, columns.ending)
        last_line = Mux(fresh, head.one_line, lines.ending)

        # An early start of frame waits at the input, and stands in for each missing word.
        starts = skid.o.valid & beat.first
        continues = skid.o.valid & ~beat.first
        abandoning = Signal()  # the source has lost a word, so its frame is given up
        stray = continues & (surplus | fresh) | skid.o.valid & abandoning
        may_send = ~resting & self.room
        send = Signal()
        take = Signal()
        closed = Signal()
        m.d.comb += [
            send.eq(may_send & (filling | skid.o.valid & ~stray)),
            take.eq(may_send & ~filling & skid.o.valid & ~stray & (fresh | ~beat.first)),
            skid.o.ready.eq(take | stray),
            closed.eq(ResetSignal(allow_reset_less=True)),
            skid.i.valid.eq(self.i.valid & ~closed),
            self.i.ready.eq(skid.i.ready & ~closed),
        ]
        holds_last = skid.o.valid & ~stray & (last_column | beat.last)
        with m.If(self._whole_frames & (fresh & ~may_send | last_line & (filling | holds_last))):
            m.d.comb += closed.eq(1)

        word = Signal.like(beat.data, name="word", reset_less=True)
        tag = Signal.like(self.o.tag, name="tag", reset_less=True)
        m.d.comb += [Cat(values(self.o)).eq(word), self.o.tag.eq(tag)]
        m.d.sync += [self.o.valid.eq(send), tag.first.eq(first), tag.last.eq(last_column)]
        m.d.sync += [tag.top.eq(top), tag.flush.eq(flush)]

        with m.If(take):
            m.d.sync += [word.eq(beat.data), fresh.eq(0)]
            m.d.sync += [filling.eq(beat.last), surplus.eq(last_column & ~beat.last)]
        with m.If(take & fresh):
            m.d.sync += self.applied.eq(head.settings)
        with m.If(continues & beat.last):
            m.d.sync += surplus.eq(0)

        with m.If(fresh):
            m.d.sync += [width.eq(size.width), *columns.count_from(size.width)]
            m.d.sync += lines.load(size.height)
            with m.If(head.one_column):
                m.d.sync += [*columns.load(1), *lines.count_from(size.height)]
        with m.Elif(send & ~columns.ending):
            m.d.sync += columns.count()
        with m.Elif(send):
            m.d.sync += [*columns.load(width), *lines.count()]

        # Stalling a source that ignores `ready` would shorten each of its frames in turn, for ever.
        with m.If(self._has_lost_a_word(m, is_at_stake=~skid.i.ready | starts, ignored=abandoning)):
            m.d.sync += abandoning.eq(1)
        with m.Elif(fresh & skid.i.ready):
            m.d.sync += abandoning.eq(0)
        with m.If(abandoning & ~fresh):
            m.d.sync += filling.eq(1)

        with m.If(send):
            m.d.sync += first.eq(last_column)
        with m.If(send & last_column):
            m.d.sync += [top.eq(0), filling.eq(flush)]
            with m.If(last_line & (flush | (self._flush_lines == 0))):
                m.d.sync += [fresh.eq(1), top.eq(1), flush.eq(0), filling.eq(0)]
            with m.Elif(last_line):
                m.d.sync += [*lines.load(self._flush_lines), flush.eq(1), filling.eq(1)]

        errors = self.events.errors
        m.d.sync += [
            self.events.frame.eq(take & fresh),
            errors.short_line.eq(take & beat.last & ~last_column),
            errors.long_line.eq(take & ~beat.last & last_column),
            errors.early_start.eq(send & starts & ~fresh & ~filling),
            errors.missing_start.eq(stray & (abandoning | ~surplus)),
        ]

        if self._line_gap:
            gap = Countdown(self._line_gap, name="gap")
            with m.If(resting):
                m.d.sync += [*gap.count(), resting.eq(~gap.ending)]
            with m.Else():
                m.d.sync += [*gap.load(self._line_gap), resting.eq(send & last_column)]
        return m

    def _has_lost_a_word(self, m: Module, *, is_at_stake: Value, ignored: Value) -> Value:
        """Whether the source has moved on from a word that was refused. A byte of it will tell."""
        beat = self.i.payload
        offered = Cat(beat.data.as_value()[:8], beat.first, beat.last)
        was_refused = Signal()
        refused = Signal.like(offered, name="refused", reset_less=True)
        with m.If(self.i.valid):
            m.d.sync += [was_refused.eq(~self.i.ready & is_at_stake), refused.eq(offered)]
        with m.If(ignored):
            m.d.sync += was_refused.eq(0)
        return was_refused & self.i.valid & (offered != refused)
