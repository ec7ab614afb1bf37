"""Flows: pixels inside a core, where nothing can wait."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

from amaranth import Module, Shape, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

Fields = Mapping[str, Shape]

TAG = data.StructLayout(
    {
        "first": 1,  # of its line
        "last": 1,  # of its line
        "top": 1,  # in the frame's first line
        "flush": 1,  # in a line below the frame, which only pushes the last lines out
        "step": 1,  # a window moves, whether or not it is centred on a valid pixel
        "start": 1,  # that move is its first in this line
    }
)


class Flow(wiring.Signature):
    """``valid``, a ``tag``, and in ``data`` one value, or a ``window`` of them, for each field.

    With several ``lanes``, one for each pixel of a clock, the window is as much wider as they need.
    """

    def __init__(self, fields: Fields, window: tuple[int, ...] = (1,), *, lanes: int = 1) -> None:
        self.fields, self.window, self.lanes = dict(fields), window, lanes
        extent = (*window[:-1], window[-1] + lanes - 1)
        values = {
            name: Out(shape).array(*extent * (extent != (1,))) for name, shape in fields.items()
        }
        super().__init__({"valid": Out(1), "tag": Out(TAG), "data": Out(wiring.Signature(values))})


def values(flow: Any) -> list[Signal]:
    """Every data signal of a flow, field by field, each window in raster order."""
    return [value for _, _, value in flow.data.signature.flatten(flow.data)]


def rows(flow: Any, kind: Flow) -> list[list[Signal]]:
    """The same, in a list for each row of each field's window."""
    signals, length = values(flow), kind.window[-1] + kind.lanes - 1
    return [signals[start : start + length] for start in range(0, len(signals), length)]


class Stage(wiring.Component):
    """One step of a free-running core.

    Members
    -------
    i : In(Flow)
    o : Out(Flow)
    """

    latency: int
    """The most words that can still come out after the input stops."""
    line_gap = 0
    """The idle clocks that it needs after each line. It leaves as many in its output."""
    flush_lines = 0
    """The lines that it needs below each frame."""

    def __init__(self, i: Flow, o: Flow) -> None:
        self.takes, self.gives = i, o
        super().__init__({"i": In(i), "o": Out(o)})


class Chain(Stage):
    """Stages one after another, each under its keyword's name."""

    def __init__(self, **stages: Stage) -> None:
        self._stages = stages
        ordered = list(stages.values())
        self.latency = sum(stage.latency for stage in ordered)
        self.line_gap = max(stage.line_gap for stage in ordered)
        self.flush_lines = sum(stage.flush_lines for stage in ordered)
        super().__init__(ordered[0].takes, ordered[-1].gives)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        for name, stage in self._stages.items():
            m.submodules[name] = stage
        ordered = list(self._stages.values())
        wiring.connect(m, wiring.flipped(self.i), ordered[0].i)
        for source, sink in pairwise(ordered):
            wiring.connect(m, source.o, sink.i)
        wiring.connect(m, ordered[-1].o, wiring.flipped(self.o))
        return m


class SideBySide(Stage):
    """A stage that has no memory of earlier pixels, once for each lane."""

    def __init__(self, make: Callable[[Flow], Stage], source: Flow) -> None:
        self._stages = [make(Flow(source.fields, source.window)) for _ in range(source.lanes)]
        self.latency = self._stages[0].latency
        super().__init__(source, Flow(self._stages[0].gives.fields, lanes=source.lanes))

    def elaborate(self, platform: object) -> Module:
        m = Module()
        windows, results = rows(self.i, self.takes), rows(self.o, self.gives)
        for lane, stage in enumerate(self._stages):
            m.submodules[f"lane{lane}"] = stage
            taps = [tap for row in windows for tap in row[lane:][: self.takes.window[-1]]]
            m.d.comb += [port.eq(tap) for port, tap in zip(values(stage.i), taps, strict=True)]
            m.d.comb += [
                row[lane].eq(port) for row, port in zip(results, values(stage.o), strict=True)
            ]
            m.d.comb += [stage.i.valid.eq(self.i.valid), stage.i.tag.eq(self.i.tag)]
        first = self._stages[0]  # all are alike, and synthesis drops the others' flags
        m.d.comb += [self.o.valid.eq(first.o.valid), self.o.tag.eq(first.o.tag)]
        return m


def shift_register(
    m: Module, source: Any, depth: int, *, name: str, reset: bool = False
) -> list[Any]:
    """``source``, then the same 1 to ``depth`` clocks late. An ``m.If`` around this enables it."""
    taps = [source]
    for age in range(1, depth + 1):
        taps.append(Signal(source.shape(), name=f"{name}_{age}", reset_less=not reset))
        m.d.sync += taps[-1].eq(taps[-2])
    return taps


def delayed(m: Module, source: Any, clocks: int, *, name: str, reset: bool = False) -> Any:
    return shift_register(m, source, clocks, name=name, reset=reset)[-1]
