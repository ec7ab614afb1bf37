"""Datapaths written as formulas, with their delays matched and their latency counted for them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from amaranth import Const, Module, Mux, Shape, Signal, Value
from amaranth.hdl import ValueLike

from phaseface.words import bits_for
from phaseface_hw.stream.flow import Flow, Stage, delayed, shift_register, values


@dataclass(frozen=True, eq=False)
class Staged:
    """A value that belongs to the pixel which came in ``stage`` clocks ago."""

    value: Any
    stage: int = 0
    resets: bool = False
    """It says that something is there, so a reset must clear it and whatever is made from it."""
    name: str = ""
    """What its delayed copies are called, if not after the signal that it comes from."""

    def named(self, name: str) -> "Staged":
        """The same value, under a name for waveforms."""
        return replace(self, name=name)

    def map(self, function: Callable[[Any], Any]) -> "Staged":
        """The same stage through wiring or shallow logic, with no register."""
        return Staged(function(self.value), self.stage, self.resets)


def between(low: int, high: int) -> Shape:
    return Shape(bits_for(low, high), signed=low < 0)


def _name_of(value: ValueLike) -> str:
    """A signal's name without its stage. An expression goes by its first signal, and its bits."""
    value = Value.cast(value)
    first = re.search(r"(\(slice )?\(sig (\w+?)(?:_at\d+)?\)(?: (\d+):(\d+))?", repr(value))
    if not first:
        return "constant"
    if isinstance(value, Signal):
        return first[2]
    if first[1] and first.start() <= len("(s "):
        low, high = int(first[3]), int(first[4]) - 1
        return f"{first[2]}_bit{low}" if low == high else f"{first[2]}_bits{high}to{low}"
    return f"from_{first[2]}"


class Pipeline:
    """Registers that run on every clock. Only flags that stem from a valid flag have a reset."""

    def __init__(self, *, origin: int = 0) -> None:
        self.m, self._origin = Module(), origin
        self._copies: dict[Staged, list[Any]] = {}

    def at(self, staged: Staged, stage: int) -> Any:
        """``staged`` as it is at a later ``stage``. Its users share one chain of registers."""
        assert stage >= staged.stage
        if isinstance(staged.value, Const):
            return staged.value
        copies = self._copies.setdefault(staged, [staged.value])
        while len(copies) <= stage - staged.stage:
            name = self._copy_name(
                staged.name or _name_of(staged.value), staged.stage + len(copies)
            )
            copies.append(Signal(staged.value.shape(), name=name, reset_less=not staged.resets))
            self.m.d.sync += copies[-1].eq(copies[-2])
        return copies[stage - staged.stage]

    def _copy_name(self, name: str, stage: int) -> str:
        since = stage - self._origin
        return f"{name}_at{since}" if since >= 0 else f"{name}_early{-since}"

    def previous(self, staged: Staged) -> Staged:
        """What ``staged`` was a clock earlier."""
        return Staged(self.at(staged, staged.stage + 1), staged.stage, staged.resets)

    def logic(self, formula: Callable[..., Any], *operands: Staged, earliest: int = 0) -> Staged:
        """``formula`` of the aligned operands, with no register."""
        stage = max(earliest, *(operand.stage for operand in operands))
        result = formula(*(self.at(operand, stage) for operand in operands))
        resets = len(Value.cast(result)) == 1 and any(operand.resets for operand in operands)
        return Staged(result, stage, resets)

    def register(
        self,
        name: str,
        formula: Callable[..., Any],
        *operands: Staged,
        shape: Any = None,
        earliest: int = 0,
    ) -> Staged:
        """Register ``formula`` of the aligned operands, in a ``shape`` known to hold it."""
        result = self.logic(formula, *operands, earliest=earliest - 1)
        shape = result.value.shape() if shape is None else shape
        register = Signal(shape, name=name, reset_less=not result.resets)
        self.m.d.sync += register.eq(result.value)
        return Staged(register, result.stage + 1, result.resets)

    def recur(
        self,
        name: str,
        formula: Callable[..., Any],
        *operands: Staged,
        shape: Any,
        earliest: int = 0,
    ) -> Staged:
        """As :meth:`register`, but ``formula`` first takes the register's own present value."""
        register = Signal(shape, name=name, reset_less=True)
        result = self.logic(partial(formula, register), *operands, earliest=earliest - 1)
        self.m.d.sync += register.eq(result.value)
        return Staged(register, result.stage + 1)

    def hold(self, name: str, enable: Staged, source: Staged, *, earliest: int = 0) -> Staged:
        """The last value of ``source`` that came with ``enable``."""
        return self.recur(
            name,
            lambda held, enable, new: Mux(enable, new, held),
            enable,
            source,
            shape=source.value.shape(),
            earliest=earliest,
        )

    def history(self, name: str, enable: Staged, source: Staged, length: int) -> list[Staged]:
        """The last ``length`` values that came with ``enable``, the newest first."""
        stage = max(enable.stage, source.stage)
        moves, newest = self.at(enable, stage), self.at(source, stage)
        with self.m.If(moves):
            taps = shift_register(self.m, newest, length, name=name)
        return [Staged(tap, stage + 1) for tap in taps[1:]]

    def round(self, name: str, staged: Staged, bits: int) -> Staged:
        """Drop the low ``bits``, rounding halves upward."""
        return self.register(name, lambda x: (x.shift_right(bits - 1) + 1).shift_right(1), staged)


class Datapath(Stage):
    """A stage whose outputs are what ``compute`` makes of its inputs."""

    def __init__(self, i: Flow, o: Flow) -> None:
        super().__init__(i, o)
        self._pipeline = Pipeline()
        self.valid = Staged(self.i.valid, resets=True)
        self._outputs = self.compute(self._pipeline, [Staged(value) for value in values(self.i)])
        self.latency = max(output.stage for output in self._outputs)

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> Sequence[Staged]:
        raise NotImplementedError

    def elaborate(self, platform: object) -> Module:
        m = self._pipeline.m
        for port, output in zip(values(self.o), self._outputs, strict=True):
            m.d.comb += port.eq(self._pipeline.at(output, self.latency))
        m.d.comb += [
            self.o.valid.eq(self._pipeline.at(self.valid, self.latency)),
            self.o.tag.eq(delayed(m, self.i.tag, self.latency, name="tag")),
        ]
        return m


def is_less(left: Value, right: Value) -> Value:
    """``left < right`` as a bare carry chain. Yosys builds some ``<`` with a test of equality."""
    return (left - right)[-1]


def size_of(part: Value) -> Value:
    """The one's complement size of a signed value: its distance from -1/2, less a half."""
    return part[:-1] ^ part[-1].replicate(len(part) - 1)
