"""The cells of a module, with every operand exactly as wide as its operator."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Any

Bit = int | str
"""A net's number, or a constant as its digit."""
Bits = tuple[Bit, ...]
Json = Mapping[str, Any]

COMPARISONS = {"$eq": "==", "$ne": "!=", "$lt": "<", "$le": "<=", "$gt": ">", "$ge": ">="}
REGISTERS = {"$dff", "$adff"}
REPORTS = {"$check", "$print"}
_NARROWABLE = {"$add", "$sub", "$and", "$or", "$xor", "$xnor", "$not", "$neg", "$pos"}
_NARROWABLE |= {"$mul", "$shl", "$mux"}
"""The low bits of these results need only the low bits of their operands."""
_SHIFTS = {"$shl", "$shr", "$sshr"}
_DIVISIONS = {"$divfloor", "$modfloor"}
_spare_nets = count(-1, -1)


def fresh(width: int) -> Bits:
    """Nets that nothing else uses."""
    return tuple(next(_spare_nets) for _ in range(width))


def read_bits(bits: Iterable[Bit]) -> Bits:
    """Bits from the netlist. Zero will do for a value that does not matter."""
    return tuple("0" if bit == "x" else bit for bit in bits)


def naturally(name: str) -> list[str | int]:
    """A sorting key that puts ``x2`` before ``x10``."""
    return [int(part) if k % 2 else part for k, part in enumerate(re.split(r"(\d+)", name))]


@dataclass(eq=False)
class Cell:
    """An operator, a register, a memory, a check or an instance of a module."""

    name: str
    kind: str
    inputs: dict[str, Bits]
    outputs: dict[str, Bits]
    parameters: Mapping[str, str] = field(default_factory=dict)
    attributes: Mapping[str, str] = field(default_factory=dict)

    def number(self, parameter: str) -> int:
        """The value of a parameter, or zero if the cell has none such."""
        return int(self.parameters.get(parameter) or "0", 2)

    @property
    def result(self) -> Bits:
        """All its outputs."""
        return tuple(chain(*self.outputs.values()))

    @property
    def is_instance(self) -> bool:
        """Whether it stands for a module."""
        return not self.kind.startswith("$")

    @property
    def is_operator(self) -> bool:
        """Whether an expression can stand for it."""
        return "Y" in self.outputs and not self.is_instance

    @property
    def is_branch(self) -> bool:
        """Whether it was an ``If`` or a ``Case`` in the source."""
        return self.kind == "$mux" and self.name.startswith("$procmux")

    @property
    def signed(self) -> bool:
        """Whether its operands are signed."""
        both = "B_SIGNED" in self.parameters and self.kind not in _SHIFTS
        return bool(self.number("A_SIGNED") and (self.number("B_SIGNED") or not both))

    def operands(self, width: int) -> dict[str, Bits]:
        """What the low ``width`` bits of the result are made from, extended or cut to fit."""
        if self.kind in COMPARISONS:
            width = max(1, *map(len, self.inputs.values()))
        elif self.kind not in _NARROWABLE | _SHIFTS | _DIVISIONS:
            return self.inputs
        fitted = dict(self.inputs)
        for port in {"A"} if self.kind in _SHIFTS else {"A", "B"} & fitted.keys():
            bits = fitted[port] or ("0",)
            # Synthesis sizes a multiplier by its operands, so those are never extended.
            padding = 0 if self.kind == "$mul" else width
            fitted[port] = (bits + (bits[-1] if self.signed else "0",) * padding)[:width]
        return fitted


def merge_twins(module: Json) -> None:
    """Keep one of each set of like operators. Amaranth repeats an expression for each use of it."""
    cells = module["cells"]
    while True:
        firsts: dict[str, list[Bit]] = {}
        same: dict[Bit, Bit] = {}
        for name in sorted(cells, key=naturally):
            cell, wiring = cells[name], cells[name]["connections"]
            if "Y" in wiring and cell["type"].startswith("$"):
                inputs = [[same.get(x, x) for x in wiring.get(port, ())] for port in "ABS"]
                key = repr((cell["type"], cell["parameters"], inputs))
                if (first := firsts.setdefault(key, wiring["Y"])) is not wiring["Y"]:
                    same.update(zip(cells.pop(name)["connections"]["Y"], first, strict=True))
        if not same:
            return
        nets = [net["bits"] for kind in ("ports", "netnames") for net in module[kind].values()]
        for bits in chain(nets, *(cell["connections"].values() for cell in cells.values())):
            bits[:] = [same.get(bit, bit) for bit in bits]


def read_cells(module: Json) -> Iterator[Cell]:
    """The cells in the order of the source. Every connection of an instance counts as an input."""
    for name in sorted(module["cells"], key=naturally):
        found = module["cells"][name]
        kind, inputs = found["type"], {p: read_bits(b) for p, b in found["connections"].items()}
        driven = [port for port in ("Y", "Q", "RD_DATA") if port in inputs and kind[0] == "$"]
        outputs = {port: inputs.pop(port) for port in driven}
        if kind in (_SHIFTS | _DIVISIONS) - _NARROWABLE:  # high bits reach the low ones
            widest = max(len(inputs["A"]), len(inputs["B"]) * (kind in _DIVISIONS))
            outputs["Y"] += fresh(widest - len(outputs["Y"]))
        cell = Cell(name, kind, inputs, outputs, found["parameters"], found["attributes"])
        yield from _two_way(cell) if kind == "$pmux" else [cell]


def _two_way(choice: Cell) -> Iterator[Cell]:
    """A choice among many as a chain of choices between two. Yosys lists the last case first."""
    otherwise, selects = choice.inputs["A"], choice.inputs["S"]
    width = len(otherwise)
    for k, select in enumerate(selects):
        result = choice.result if k == len(selects) - 1 else fresh(width)
        inputs = {"A": otherwise, "B": choice.inputs["B"][k * width :][:width], "S": (select,)}
        yield Cell(choice.name, "$mux", inputs, {"Y": result})
        otherwise = result


class Demand:
    """Which cells something depends on, and how many of each one's low bits."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        self._drivers = {bit: (cell, k) for cell in cells for k, bit in enumerate(cell.result)}
        self.widths: dict[Cell, int] = {}
        self.bits: set[Bit] = set()

    def add(self, bits: Iterable[Bit] = (), cells: Iterable[Cell] = ()) -> None:
        """Ask for these bits, these whole cells, and all that they need."""
        due = list(bits)
        for cell in cells:
            due += self._widen(cell, len(cell.result))
        while due:
            if (bit := due.pop()) not in self.bits:
                self.bits.add(bit)
                if bit in self._drivers:
                    cell, k = self._drivers[bit]
                    due += self._widen(cell, k + 1)

    def _widen(self, cell: Cell, width: int) -> Iterable[Bit]:
        if self.widths.get(cell, -1) >= width:
            return ()
        self.widths[cell] = width if cell.kind in _NARROWABLE else len(cell.result)
        return chain(*cell.operands(self.widths[cell]).values())

    def trim(self) -> None:
        """Cut each operator down to the bits that were asked for."""
        for cell, width in self.widths.items():
            if cell.is_operator:
                cell.inputs, cell.outputs = cell.operands(width), {"Y": cell.result[:width]}
