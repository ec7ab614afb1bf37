"""Flows: pixels inside a core, where nothing can wait."""

from collections.abc import Mapping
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
    """``valid``, a ``tag``, and in ``data`` one value, or a ``window`` of them, for each field."""

    def __init__(self, fields: Fields, window: tuple[int, ...] = ()) -> None:
        self.fields, self.window = dict(fields), window
        values = {name: Out(shape).array(*window) for name, shape in fields.items()}
        super().__init__({"valid": Out(1), "tag": Out(TAG), "data": Out(wiring.Signature(values))})


def values(flow: Any) -> list[Signal]:
    """Every data signal of a flow, field by field, each window in raster order."""
    return [value for _, _, value in flow.data.signature.flatten(flow.data)]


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

    def elaborate(self, platform: Any) -> Module:
        m = Module()
        for name, stage in self._stages.items():
            m.submodules[name] = stage
        ordered = list(self._stages.values())
        wiring.connect(m, wiring.flipped(self.i), ordered[0].i)
        for source, sink in pairwise(ordered):
            wiring.connect(m, source.o, sink.i)
        wiring.connect(m, ordered[-1].o, wiring.flipped(self.o))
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
