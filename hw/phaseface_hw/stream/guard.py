"""Whole frames out of whatever comes in, so that no later stage need doubt its framing."""

from typing import Any

from amaranth import Cat, Module, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from phaseface.words import Word
from phaseface_hw.arith.countdown import Countdown
from phaseface_hw.stream.flow import Flow, values
from phaseface_hw.stream.skid import SkidBuffer
from phaseface_hw.stream.video import Size, shapes, size_layout, video_stream

ERRORS = {
    "short_line": "A line ended early. It is filled with its last word.",
    "long_line": "A line had no end where it should. Words are dropped until one comes.",
    "early_start": "A frame began too soon. The one before is filled with its last word.",
    "missing_start": "Words came outside any frame. They are dropped.",
}
EVENTS = data.StructLayout({"errors": data.StructLayout(dict.fromkeys(ERRORS, 1)), "frame": 1})


class FramingGuard(wiring.Component):
    """Turn a video stream into a flow of frames that have exactly the stated size.

    Words before a start of frame, and past the end of a line, are dropped. A short line, or a frame
    that a new one interrupts, is filled with the last word taken. Each line is followed by
    ``line_gap`` idle clocks, and each frame by ``flush_lines`` lines of filling.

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

    def __init__(
        self, word: Word, *, largest: Size, line_gap: int, flush_lines: int, settings: int = 1
    ) -> None:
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

    def elaborate(self, platform: Any) -> Module:
        m = Module()
        sized = data.StructLayout(
            {
                "beat": self.i.payload.shape(),
                "size": self.size.shape(),
                "settings": len(self.settings),
            }
        )
        m.submodules.skid = skid = SkidBuffer(sized)
        m.d.comb += [
            skid.i.payload.eq(Cat(self.i.payload, self.size, self.settings)),
            skid.i.valid.eq(self.i.valid),
            self.i.ready.eq(skid.i.ready),
        ]
        beat, size = skid.o.payload.beat, skid.o.payload.size

        framing = Signal()  # inside a frame, or its flush lines
        scanning = Signal()  # inside one of those lines
        fresh = Signal()  # the frame's first word is yet to be taken
        filling = Signal()  # this line has ended early, or is a flush line
        surplus = Signal()  # the last line has not ended yet
        first, top, flush = (Signal(name=n, reset_less=True) for n in ("first", "top", "flush"))
        width = Signal.like(size.width, name="width", reset_less=True)
        columns = Countdown(self._largest[0], name="columns")
        lines = Countdown(max(self._largest[1], self._flush_lines), name="lines")
        gap = Countdown(self._line_gap, name="gap")

        # An early start of frame waits at the input, and stands in for each missing word.
        starts = skid.o.valid & beat.first
        continues = skid.o.valid & ~beat.first
        may_send = scanning & self.room
        send, take = Signal(), Signal()
        m.d.comb += [
            send.eq(may_send & (filling | starts | continues & ~surplus)),
            take.eq(may_send & ~filling & (starts & fresh | continues & ~surplus)),
            skid.o.ready.eq(take | continues & (surplus | ~framing)),
        ]

        word = Signal.like(beat.data, name="word", reset_less=True)
        tag = Signal.like(self.o.tag, name="tag", reset_less=True)
        m.d.comb += [Cat(values(self.o)).eq(word), self.o.tag.eq(tag)]
        m.d.sync += [self.o.valid.eq(send), tag.first.eq(first), tag.last.eq(columns.ending)]
        m.d.sync += [tag.top.eq(top), tag.flush.eq(flush)]

        with m.If(take):
            m.d.sync += [word.eq(beat.data), fresh.eq(0)]
            m.d.sync += [filling.eq(beat.last), surplus.eq(columns.ending & ~beat.last)]
        with m.If(take & fresh):
            m.d.sync += self.applied.eq(skid.o.payload.settings)
        with m.If(continues & beat.last):
            m.d.sync += surplus.eq(0)

        with m.If(~framing):
            m.d.sync += [framing.eq(starts), scanning.eq(starts), width.eq(size.width)]
            m.d.sync += [*columns.load(size.width), *lines.load(size.height)]
            m.d.sync += [fresh.eq(1), filling.eq(0), surplus.eq(0)]
            m.d.sync += [first.eq(1), top.eq(1), flush.eq(0)]
        with m.Elif(send & ~columns.ending):
            m.d.sync += [*columns.count(), first.eq(0)]
        with m.Elif(send):
            m.d.sync += [*columns.load(width), *lines.count(), first.eq(1), top.eq(0)]
            m.d.sync += [filling.eq(flush), scanning.eq(self._line_gap == 0)]
            with m.If(lines.ending):
                m.d.sync += [*lines.load(self._flush_lines), flush.eq(1), filling.eq(1)]
                with m.If(flush | (self._flush_lines == 0)):
                    m.d.sync += [framing.eq(0), scanning.eq(0)]

        errors = self.events.errors
        m.d.sync += [
            self.events.frame.eq(take & fresh),
            errors.short_line.eq(take & beat.last & ~columns.ending),
            errors.long_line.eq(take & ~beat.last & columns.ending),
            errors.early_start.eq(send & starts & ~fresh & ~filling),
            errors.missing_start.eq(continues & ~framing),
        ]

        # The gap outlives its frame, so it holds back the next one's first line too.
        if self._line_gap:
            resting = Signal()
            with m.If(send & columns.ending):
                m.d.sync += resting.eq(1)
            with m.If(resting):
                m.d.sync += [*gap.count(), resting.eq(~gap.ending)]
                m.d.sync += scanning.eq(gap.ending & (framing | starts))
            with m.Else():
                m.d.sync += gap.load(self._line_gap)
        return m
