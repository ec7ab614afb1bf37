"""The shell that makes a streaming core of free-running stages."""

from dataclasses import replace

from amaranth import Cat, Module
from amaranth.build import Platform
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from phaseface.words import Word
from phaseface_hw.stream.fifo import CreditFifo, affordable_hops
from phaseface_hw.stream.flow import Stage, values
from phaseface_hw.stream.guard import EVENTS, FramingGuard
from phaseface_hw.stream.video import Size, size_layout, video_stream


class VideoCore(wiring.Component):
    """One word out for each word in, one a clock, under any back-pressure and any framing.

    A frame takes ``(width / pixels + line_gap) * (height + flush_lines)`` clocks.

    Members
    -------
    i : In(video_stream(takes))
        Frames come in here, in raster order.
    o : Out(video_stream(gives))
        Each frame's results leave here, with correct framing.
    size : In(size_layout(largest))
        It is sampled with each frame's first word. It is in pixels, up to its default, ``largest``.
    events : Out(EVENTS)
        Each framing error, and each start of a frame, raises its flag for one clock.
    """

    def __init__(self, stages: Stage, *, takes: Word, gives: Word, largest: Size) -> None:
        takes, gives = (replace(word, pixels=stages.takes.lanes) for word in (takes, gives))
        self._stages, self._takes = stages, takes
        self._largest = largest[0] // takes.pixels, largest[1]
        self._hops = affordable_hops(video_stream(gives).members["payload"].shape)
        shell = FramingGuard.LATENCY + CreditFifo.latency(self._hops)
        self._pipeline_clocks = stages.latency + shell
        self.line_gap = stages.line_gap
        """The idle clocks that it leaves after each line. A chain may ask for more."""
        size = {"width": largest[0], "height": largest[1]}
        super().__init__(
            {
                "i": In(video_stream(takes)),
                "o": Out(video_stream(gives)),
                "size": In(size_layout(largest), init=size),
                "events": Out(EVENTS),
            }
        )

    @property
    def timing(self) -> dict[str, int]:
        """The blanking that it needs, and its clocks from first word in to first word out."""
        line, flush_lines = self._largest[0] + self.line_gap, self._stages.flush_lines
        latency = flush_lines * line + self._pipeline_clocks
        blanking = {"line_gap": self.line_gap, "flush_lines": flush_lines}
        return blanking | {"latency": latency, "longest_silence": latency + line}

    @property
    def most_frames(self) -> int:
        """How many frames can be inside it at once, while nothing stalls."""
        return self._pipeline_clocks // ((1 + self.line_gap) * (1 + self._stages.flush_lines)) + 3

    def elaborate(self, platform: Platform | None) -> Module:
        m = Module()
        m.submodules.guard = guard = FramingGuard(
            self._takes,
            largest=self._largest,
            line_gap=self.line_gap,
            flush_lines=self._stages.flush_lines,
        )
        m.submodules.stages = stages = self._stages
        m.submodules.fifo = fifo = CreditFifo(
            self.o.payload.shape(), in_flight=stages.latency + 1, hops=self._hops
        )
        wiring.connect(m, wiring.flipped(self.i), guard.i)
        wiring.connect(m, guard.o, stages.i)
        wiring.connect(m, fifo.o, wiring.flipped(self.o))
        tag = stages.o.tag
        m.d.comb += [
            guard.size.width.eq(self.size.width.shift_right(exact_log2(self._takes.pixels))),
            guard.size.height.eq(self.size.height),
            guard.room.eq(fifo.room),
            self.events.eq(guard.events),
            fifo.i.valid.eq(stages.o.valid),
            fifo.i.payload.eq(Cat(values(stages.o), tag.first & tag.top, tag.last)),
        ]
        return m
