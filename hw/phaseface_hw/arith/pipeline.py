"""Datapaths written as formulas, with their delays matched and their latency counted for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from amaranth import Module, Shape, Signal, Value
from amaranth.lib.memory import Memory

from phaseface_hw.stream.flow import Flow, Stage, delayed, values


@dataclass(frozen=True, eq=False)
class Staged:
    """A value that belongs to the pixel which came in ``stage`` clocks ago."""

    value: Any
    stage: int = 0

    def map(self, function: Callable[[Any], Any]) -> "Staged":
        """The same stage through wiring or shallow logic, with no register."""
        return Staged(function(self.value), self.stage)


def between(low: int, high: int) -> Shape:
    return Shape.cast(range(low, high + 1))


class Pipeline:
    """Registers that run on every clock and have no reset."""

    def __init__(self) -> None:
        self.m = Module()
        self._copies: dict[Staged, list[Any]] = {}

    def at(self, staged: Staged, stage: int) -> Any:
        """``staged`` as it is at a later ``stage``. Its users share one chain of registers."""
        assert stage >= staged.stage
        copies = self._copies.setdefault(staged, [staged.value])
        while len(copies) <= stage - staged.stage:
            name = getattr(Value.cast(staged.value), "name", "held")
            copies.append(
                Signal(
                    staged.value.shape(),
                    name=f"{name}_at{staged.stage + len(copies)}",
                    reset_less=True,
                )
            )
            self.m.d.sync += copies[-1].eq(copies[-2])
        return copies[stage - staged.stage]

    def register(
        self,
        name: str,
        formula: Callable[..., Any],
        *operands: Staged,
        shape: Any = None,
        earliest: int = 0,
    ) -> Staged:
        """Register ``formula`` of the aligned operands, in a ``shape`` known to hold it."""
        stage = max(earliest - 1, *(operand.stage for operand in operands))
        result = formula(*(self.at(operand, stage) for operand in operands))
        register = Signal(result.shape() if shape is None else shape, name=name, reset_less=True)
        self.m.d.sync += register.eq(result)
        return Staged(register, stage + 1)

    def recur(
        self, name: str, formula: Callable[..., Any], *operands: Staged, shape: Any
    ) -> Staged:
        """As :meth:`register`, but ``formula`` first takes the register's own present value."""
        present = Signal(shape, name=f"{name}_now")
        result = self.register(name, lambda *rest: formula(present, *rest), *operands, shape=shape)
        self.m.d.comb += present.eq(result.value)
        return result

    def round(self, name: str, staged: Staged, bits: int) -> Staged:
        """Drop the low ``bits``, rounding halves upward."""
        return self.register(name, lambda x: (x.shift_right(bits - 1) + 1).shift_right(1), staged)

    def logic(self, formula: Callable[..., Any], *operands: Staged) -> Staged:
        """``formula`` of the aligned operands, with no register."""
        stage = max(operand.stage for operand in operands)
        return Staged(formula(*(self.at(operand, stage) for operand in operands)), stage)

    def look_up(self, name: str, table: Sequence[int], width: int, index: Staged) -> Staged:
        """Read a ROM. A bare register follows it, as block RAM answers late in the clock."""
        self.m.submodules[name] = rom = Memory(shape=width, depth=len(table), init=table)
        port = rom.read_port()
        self.m.d.comb += port.addr.eq(index.value)
        return self.register(f"{name}_word", lambda word: word, Staged(port.data, index.stage + 1))


class Datapath(Stage):
    """A stage whose outputs are what ``compute`` makes of its inputs."""

    def __init__(self, i: Flow, o: Flow) -> None:
        super().__init__(i, o)
        self._pipeline = Pipeline()
        self._outputs = self.compute(self._pipeline, [Staged(value) for value in values(self.i)])
        self.latency = max(output.stage for output in self._outputs)

    def compute(self, pipeline: Pipeline, inputs: list[Staged]) -> Sequence[Staged]:
        raise NotImplementedError

    def elaborate(self, platform: Any) -> Module:
        m = self._pipeline.m
        for port, output in zip(values(self.o), self._outputs, strict=True):
            m.d.comb += port.eq(self._pipeline.at(output, self.latency))
        m.d.comb += [
            self.o.valid.eq(delayed(m, self.i.valid, self.latency, name="valid", reset=True)),
            self.o.tag.eq(delayed(m, self.i.tag, self.latency, name="tag")),
        ]
        return m


def is_less(left: Value, right: Value) -> Value:
    """``left < right`` as a bare carry chain. Yosys builds some ``<`` with a test of equality."""
    return (left - right)[-1]


def size_of(part: Value) -> Value:
    """The one's complement size of a signed value: its distance from -1/2, less a half."""
    return part[:-1] ^ part[-1].replicate(len(part) - 1)
