"""Sliding windows that repeat the border. They spend idle clocks on it, not multiplexers."""

from typing import Any

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import data

from phaseface_hw.arith.countdown import Countdown
from phaseface_hw.stream.flow import Chain, Fields, Flow, Stage, delayed, shift_register, values
from phaseface_hw.stream.ram import ram

_READ_CLOCKS = 3
"""One in the block RAM, which answers late, one in a register beside it, and one to travel."""


class RowWindow(Stage):
    """Give each pixel with ``left`` neighbours before it and ``right`` after it, leftmost first.

    After a line, the window steps on ``right`` more times with the last pixel. If ``led_in``, the
    source has stepped the first pixel in ``left`` times already, as :class:`ColumnWindow` does.
    """

    def __init__(self, source: Flow, *, left: int, right: int, led_in: bool = False) -> None:
        self._left, self._right, self._led_in = left, right, led_in
        self.latency, self.line_gap = right + 2, right
        super().__init__(source, Flow(source.fields, (*source.window, left + 1 + right)))

    def elaborate(self, platform: Any) -> Module:
        m = Module()
        i, o, length = self.i, self.o, self._left + 1 + self._right

        arrives = i.tag.step if self._led_in else i.valid
        running_out, run_out = Signal(), Countdown(self._right, name="run_out")
        with m.If(running_out):
            m.d.sync += [*run_out.count(), running_out.eq(~run_out.ending)]
        with m.Else():
            m.d.sync += run_out.load(self._right)
            m.d.sync += running_out.eq(i.valid & i.tag.last if self._right else 0)
        with m.If(arrives):
            newest = [delayed(m, each, 1, name=f"new{n}") for n, each in enumerate(values(i))]
        valid = delayed(m, i.valid, 1, name="valid", reset=True)
        tag = delayed(m, i.tag, 1, name="tag")
        step = delayed(m, arrives | running_out, 1, name="step", reset=True)
        start = delayed(m, i.valid & i.tag.first, 1, name="start")

        with m.If(step):
            rows = [shift_register(m, new, length, name=f"row{n}") for n, new in enumerate(newest)]
            centre_valid = delayed(m, valid, self._right + 1, name="centre_valid", reset=True)
            centre_tag = delayed(m, tag, self._right + 1, name="centre_tag")
        stepped = delayed(m, step, 1, name="stepped", reset=True)
        m.d.comb += [o.valid.eq(stepped & centre_valid), o.tag.eq(centre_tag)]
        m.d.comb += [o.tag.step.eq(stepped), o.tag.start.eq(delayed(m, start, 1, name="started"))]

        taps = [row[:0:-1] for row in rows]
        if not self._led_in:
            inside = Signal(length, reset_less=True)  # which taps hold a pixel of this line
            with m.If(start):
                edges = [delayed(m, new, 1, name=f"edge{n}") for n, new in enumerate(newest)]
                m.d.sync += inside.eq(1 << length - 1)
            with m.Elif(step):
                m.d.sync += inside.eq(Cat(inside[1:], 1))
            for row, edge in zip(taps, edges, strict=True):
                row[: self._left] = [Mux(inside[x], row[x], edge) for x in range(self._left)]
        flat = [tap for row in taps for tap in row]
        m.d.comb += [out.eq(tap) for out, tap in zip(values(o), flat, strict=True)]
        return m


class ColumnWindow(Stage):
    """Give each pixel with ``radius`` neighbours above and below it, topmost first.

    Each line's first column is also given ``lead`` times beforehand, as steps that are not valid.
    """

    def __init__(self, fields: Fields, *, radius: int, lead: int, width: int) -> None:
        self._radius, self._lead, self._width = radius, lead, width
        self._pixel = data.StructLayout(fields)
        # The lead follows the last line's run-out, and its write-back, which comes after a read.
        self.latency, self.line_gap, self.flush_lines = (
            lead + 1 + _READ_CLOCKS,
            lead + max(lead, _READ_CLOCKS),
            radius,
        )
        super().__init__(Flow(fields), Flow(fields, (2 * radius + 1,)))

    def elaborate(self, platform: Any) -> Module:
        m = Module()
        i, o, radius = self.i, self.o, self._radius
        pixel = Cat(values(i))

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

        column = [after_read(Mux(leading, edge, late), "pixel")]  # from the bottom up
        tag = after_read(tag, "tag")
        if radius:
            layout = data.ArrayLayout(len(pixel), 2 * radius)
            write, read = ram(m, "lines", shape=layout, depth=self._width)
            above = delayed(m, read.data, _READ_CLOCKS - 1, name="above")
            column = [Mux(after_read(flush, "flush"), above[0], column[0]), *above]
            m.d.comb += [read.addr.eq(x), write.addr.eq(after_read(x, "x"))]
            m.d.comb += write.en.eq(after_read(valid, "write", reset=True))
            for age, word in enumerate(write.data):
                repeats_top = tag.top & (0 < age <= radius)
                m.d.comb += word.eq(Mux(repeats_top, column[0], column[age]))

        m.d.comb += [
            o.valid.eq(after_read(valid & (line >= radius), "valid", reset=True)),
            o.tag.eq(tag),
            o.tag.top.eq(after_read(line == radius, "top")),
            o.tag.flush.eq(0),
            o.tag.step.eq(after_read(leading | valid, "step")),
        ]
        for row, word in enumerate(reversed(column)):
            m.d.comb += Cat(getattr(o.data, name)[row] for name in self.takes.fields).eq(word)
        return m


class Window(Chain):
    """Give each pixel at the centre of ``rows`` by ``columns`` of its neighbours."""

    def __init__(self, fields: Fields, *, rows: int, columns: int, width: int) -> None:
        side = columns // 2
        column = ColumnWindow(fields, radius=rows // 2, lead=side, width=width)
        row = RowWindow(column.gives, left=side, right=side, led_in=True)
        super().__init__(column=column, row=row)
