"""WindowDetector windows that repeat the border. They spend idle clocks on it, not multiplexers."""

from typing import Any

import numpy as np
from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import data
from numpy.typing import NDArray

from phaseface_hw.stream.countdown import Countdown
from phaseface_hw.stream.flow import Chain, Flow, Stage, delayed, rows, shift_register, values
from phaseface_hw.stream.ram import ram

Used = NDArray[np.bool_]
"""``[field][row][column]``: the taps of a window that anything reads. The rest may hold junk."""

_READ_CLOCKS = 5
"""One in the block RAM, which answers late. The placer spaces the other registers evenly on the
way to the window, so more of them bring the first one nearer, and that hop sets the clock rate."""


class RowWindow(Stage):
    """Give each pixel with ``left`` neighbours before it and ``right`` after it, leftmost first.

    After a line, the window steps on with the last pixel. If ``led_in``, the source has stepped
    the first pixel in already, as :class:`ColumnWindow` does. If ``recursive``, the taps are also
    right on the steps before the centre reaches the line.
    """

    def __init__(
        self,
        source: Flow,
        *,
        left: int,
        right: int,
        led_in: bool = False,
        recursive: bool = False,
        used: Used | None = None,
    ) -> None:
        self._before, self._after = -(-left // source.lanes), -(-right // source.lanes)
        self._spare = -left % source.lanes
        self._masked = 0 if led_in else self._before + self._after * recursive
        self._led_in, self.latency, self.line_gap = led_in, self._after + 2, self._after
        window = (*source.window[:-1], left + 1 + right)
        used = np.ones((len(source.fields), *window), bool) if used is None else used
        self._used = used.reshape(-1, window[-1])
        super().__init__(source, Flow(source.fields, window, lanes=source.lanes))

    def elaborate(self, platform: object) -> Module:
        m = Module()
        i, o, after, length = self.i, self.o, self._after, self._before + 1 + self._after

        arrives = i.tag.step if self._led_in else i.valid
        running_out = Signal()
        run_out = Countdown(after, name="run_out")
        with m.If(running_out):
            m.d.sync += [*run_out.count(), running_out.eq(~run_out.ending)]
        with m.Else():
            m.d.sync += run_out.load(after)
            m.d.sync += running_out.eq(i.valid & i.tag.last if after else 0)
        valid = delayed(m, i.valid, 1, name="valid", reset=True)
        tag = delayed(m, i.tag, 1, name="tag")
        step = delayed(m, arrives | running_out, 1, name="step", reset=True)
        start = delayed(m, i.valid & i.tag.first, 1, name="start")

        with m.If(step):
            centre_valid = delayed(m, valid, after + 1, name="centre_valid", reset=True)
            centre_tag = delayed(m, tag, after + 1, name="centre_tag")
        stepped = delayed(m, step, 1, name="stepped", reset=True)
        m.d.comb += [o.valid.eq(stepped & centre_valid), o.tag.eq(centre_tag)]
        m.d.comb += [o.tag.step.eq(stepped), o.tag.start.eq(delayed(m, start, 1, name="started"))]

        inside = Signal(length, reset_less=True)  # which words hold pixels of this line
        with m.If(start):
            m.d.sync += inside.eq(1 << length - 1)
        with m.Elif(step):
            m.d.sync += inside.eq(Cat(inside[1:], 1))

        lanes = self.takes.lanes
        for n, (source, ports, used) in enumerate(
            zip(rows(i, self.takes), rows(o, self.gives), self._used, strict=True)
        ):
            if not used.any():
                continue
            newest = Signal(
                data.ArrayLayout(source[0].shape(), len(source)), name=f"new{n}", reset_less=True
            )
            for lane, pixel in zip(newest, source, strict=True):
                # Beyond either end of the line, every lane holds the pixel at that end.
                own = Mux(i.valid, pixel, source[0]) if self._led_in else pixel
                m.d.sync += lane.eq(Mux(arrives, own, newest[-1]))
            oldest = (int(used.argmax()) + self._spare) // lanes
            with m.If(step):
                words = shift_register(m, newest, length - oldest, name=f"row{n}")[:0:-1]
            with m.If(start):
                edge = delayed(m, newest[0], 1, name=f"edge{n}")
            for column, port in enumerate(ports):
                x, lane = divmod(column + self._spare, lanes)
                if x >= oldest:
                    tap = words[x - oldest][lane]
                    m.d.comb += port.eq(Mux(inside[x], tap, edge) if x < self._masked else tap)
        return m


class ColumnWindow(Stage):
    """Give each pixel with its neighbours above and below, topmost first, as far as ``used``.

    Each line's first word is also given ``lead`` times beforehand, as steps that are not valid.
    """

    def __init__(self, source: Flow, *, used: Used, lead: int, width: int) -> None:
        radius = used.shape[1] // 2
        # A field is kept for as many lines as its topmost tap lies above the bottom of the window.
        self._lines = [max(2 * radius - int(each.any(1).argmax()), 1) for each in used]
        self._radius, self._lead, self._width = radius, lead, width // source.lanes
        # The lead follows the last line's run-out, and its write-back, which comes after a read.
        self.latency, self.line_gap, self.flush_lines = (
            lead + 1 + _READ_CLOCKS,
            lead + max(lead, _READ_CLOCKS),
            radius,
        )
        super().__init__(source, Flow(source.fields, (2 * radius + 1, 1), lanes=source.lanes))

    def elaborate(self, platform: object) -> Module:
        m = Module()
        i, o, radius = self.i, self.o, self._radius
        pixel = Cat(values(i))
        word = {name: shape.width * self.takes.lanes for name, shape in self.takes.fields.items()}

        # The line runs late, and the clocks that this frees lead its first pixel in.
        valids = shift_register(m, i.valid, self._lead + 1, name="valid", reset=True)
        tags = shift_register(m, i.tag, self._lead + 1, name="tag")
        late = delayed(m, pixel, self._lead + 1, name="pixel")
        opening = [valid & tag.first for valid, tag in zip(valids, tags, strict=True)]
        leading = delayed(m, Cat(opening[: self._lead]).any(), 1, name="leading", reset=True)
        line = Signal(range(radius + 2), reset_less=True)  # stops counting once past the centre
        with m.If(opening[0]):
            edge = delayed(m, pixel, 1, name="edge")
            flush = delayed(m, i.tag.flush, 1, name="flush")
            m.d.sync += line.eq(Mux(i.tag.top, 0, line + (line <= radius)))
        valid, tag = valids[-1], tags[-1]
        x = Signal(range(max(self._width, 2)))
        with m.If(valid):
            m.d.sync += x.eq(Mux(tag.last, 0, x + 1))

        def after_read(value: Any, name: str, reset: bool = False) -> Any:
            return delayed(m, value, _READ_CLOCKS, name=f"read_{name}", reset=reset)

        arrived = data.View(data.StructLayout(word), after_read(Mux(leading, edge, late), "pixel"))
        columns = {name: [arrived[name]] for name in word}  # each from the bottom up
        tag = after_read(tag, "tag")
        if radius:
            kept = zip(word.items(), self._lines, strict=True)
            layout = data.StructLayout({name: data.ArrayLayout(s, n) for (name, s), n in kept})
            write, read = ram(m, "lines", shape=layout, depth=self._width)
            above = delayed(m, read.data, _READ_CLOCKS - 1, name="above")
            flushing = after_read(flush, "flush")
            m.d.comb += [read.addr.eq(x), write.addr.eq(after_read(x, "x"))]
            m.d.comb += write.en.eq(after_read(valid, "write", reset=True))
            for name, column in columns.items():
                column[:] = [Mux(flushing, above[name][0], column[0]), *above[name]]
                for age, stored in enumerate(write.data[name]):
                    repeats_top = tag.top & (0 < age <= radius)
                    m.d.comb += stored.eq(Mux(repeats_top, column[0], column[age]))

        m.d.comb += [
            o.valid.eq(after_read(valid & (line >= radius), "valid", reset=True)),
            o.tag.eq(tag),
            o.tag.top.eq(after_read(line == radius, "top")),
            o.tag.flush.eq(0),
            o.tag.step.eq(after_read(leading | valid, "step")),
        ]
        for name, column in columns.items():
            for row, pixels in zip(getattr(o.data, name)[::-1], column, strict=False):
                m.d.comb += Cat(row).eq(pixels)
        return m


class Window(Chain):
    """Give each pixel at the centre of its neighbours, of which only those ``used`` are built."""

    def __init__(self, source: Flow, *, used: Used, width: int) -> None:
        side = used.shape[2] // 2
        column = ColumnWindow(source, used=used, lead=-(-side // source.lanes), width=width)
        row = RowWindow(column.gives, left=side, right=side, led_in=True, used=used)
        super().__init__(column=column, row=row)
