"""The wires of one module, each declared when it is first needed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, takewhile
from typing import NamedTuple

from phaseface_hw.export.writer.cells import COMPARISONS, Bit, Bits, Cell
from phaseface_hw.export.writer.expressions import (
    Expression,
    attributes,
    constant,
    noun,
    operation,
    span,
)
from phaseface_hw.export.writer.names import Names, Role

_LONGEST_OPERAND = 72


class _Wire(NamedTuple):
    name: str
    bits: Bits


class Wires:
    """Turns bits into expressions, and adds to ``lines`` the declarations that those need.

    An operator is folded into its user if it has just one, which takes it whole. Otherwise it gets
    a wire: with the source's name for it, or else named after what it drives.
    """

    def __init__(self, names: Names, cells: Iterable[Cell], outputs: dict[str, Bits]) -> None:
        self.lines: list[str] = []
        self._names = names
        self._outputs = {bits: name for name, bits in reversed(outputs.items())}
        self._places: dict[Bit, tuple[_Wire, int]] = {}
        self._folded: dict[Bit, tuple[int, Expression]] = {}
        self._declared: dict[object, str] = {}
        cells = list(cells)
        self._unwritten = {bit: cell for cell in cells if cell.is_operator for bit in cell.result}
        operands = [*outputs.values(), *chain(*(cell.inputs.values() for cell in cells))]
        uses = Counter(chain(*operands))
        self._foldable = {
            cell
            for bits in operands
            for k, bit in enumerate(bits)
            if (cell := self._unwritten.get(bit)) and cell.outputs["Y"][0] == bit
            if bits[k : k + len(cell.result)] == cell.result
            and all(uses[each] == 1 for each in cell.result)
            and cell.kind != "$mul"
            and not any(each.role is Role.LOCAL for each in names.of(cell.result))
        }

    def place(self, name: str, bits: Bits) -> None:
        """Record that a declared wire carries ``bits``."""
        wire = _Wire(name, bits)
        for k, bit in enumerate(bits):
            if isinstance(bit, int):
                self._places.setdefault(bit, (wire, k))

    def is_placed(self, bit: Bit) -> bool:
        """Whether a wire or an operator gives this bit, or it is a constant."""
        return isinstance(bit, str) or bit in self._places or bit in self._unwritten

    def is_on(self, name: str, bits: Bits) -> bool:
        """Whether the wire of that name is itself what carries ``bits``."""
        return bits[0] in self._places and self._places[bits[0]][0] == (name, bits)

    def name(self, bits: Bits, otherwise: str) -> tuple[str, bool]:
        """Choose and place a wire for ``bits``. Says too whether it is an output of the module."""
        labels = self._names.of(bits)
        if bits in self._outputs and not (labels and labels[0].role is Role.LOCAL):
            self.place(self._outputs[bits], bits)
            return self._outputs[bits], True
        return self.inner_name(bits, otherwise), False

    def inner_name(self, bits: Bits, otherwise: str) -> str:
        """Choose and place a wire for ``bits`` that is no port."""
        labels = [each for each in self._names.of(bits) if each.role is not Role.OWN_PORT]
        name = self._names.claim(labels[0].name if labels else otherwise)
        self.place(name, bits)
        return name

    def attributes(self, bits: Bits) -> list[str]:
        """The attributes that the source gave to these bits."""
        labels = self._names.of(bits)
        return attributes(labels[0].attributes) if labels else []

    def branch(self, bits: Bits) -> dict[str, Bits] | None:
        """The inputs of the ``If`` that gives just these bits, if a statement can stand for it."""
        inputs: dict[str, Bits] = {"A": (), "B": ()}
        while bits:
            cell = self._unwritten.get(bits[0])
            if cell not in self._foldable or not cell.is_branch:
                return None
            select = inputs.setdefault("S", cell.inputs["S"])
            if cell.inputs["S"] != select or bits[: len(cell.result)] != cell.result:
                return None
            inputs |= {port: inputs[port] + cell.inputs[port] for port in "AB"}
            bits = bits[len(cell.result) :]
        return inputs

    def text(self, bits: Bits, target: str, like: Bits = ()) -> str:
        """An expression for ``bits``, which drive ``target`` and may be a state of ``like``."""
        return self.expression(bits, target, like).text

    def expression(self, bits: Bits, target: str, like: Bits = ()) -> Expression:
        """As :meth:`text`, for use as an operand."""
        for cell in self._operators_behind(bits, target):
            a, b = cell.inputs.get("A", ()), cell.inputs.get("B", ())
            peers = {"A": b, "B": a} if cell.kind in COMPARISONS else {}
            operands = {p: self._joined(x, peers.get(p, ())) for p, x in cell.inputs.items()}
            value, result = operation(cell, operands), cell.result
            is_short = len(value.text) <= _LONGEST_OPERAND or result == bits
            is_trivial = len(result) == 1 and re.fullmatch(r"~\w+", value.text)
            if result[0] in self._places:
                self.lines.append(f"assign {self._places[result[0]][0].name} = {value.text};")
            elif (cell in self._foldable and is_short) or (
                is_trivial and not self._names.of(result)
            ):
                self._folded[result[0]] = len(result), value
            else:
                name, is_port = self.name(result, f"{target}_{noun(cell)}")
                start = "assign " if is_port else f"wire {span(len(result))}"
                self.lines += [] if is_port else self.attributes(result)
                self.lines.append(f"{start}{name} = {value.text};")
        return self._joined(bits, like)

    def _operators_behind(self, bits: Bits, target: str) -> Iterator[Cell]:
        """Those not yet written, each after the ones that it needs."""
        path: dict[Cell | None, Iterator[Bit]] = {None: iter(bits)}
        while path:
            last = next(reversed(path))
            cell = next((self._unwritten[x] for x in path[last] if x in self._unwritten), None)
            if cell is None:
                del path[last]
                if last:
                    for bit in last.result:
                        del self._unwritten[bit]
                    yield last
            elif cell not in path:
                path[cell] = chain(*cell.inputs.values())
            elif cell.result[0] not in self._places:  # some of its bits feed others of them
                name, is_port = self.name(cell.result, f"{target}_{noun(cell)}")
                self.lines += [] if is_port else [f"wire {span(len(cell.result))}{name};"]

    def _joined(self, bits: Bits, like: Bits) -> Expression:
        if state := self._state(bits, like):
            return Expression(state)
        pieces, done = [], 0
        while done < len(bits):
            width, piece = self._piece(bits[done:])
            pieces.append(piece)
            done += width
        if len(pieces) > 1:
            return Expression("{" + ", ".join(piece.text for piece in pieces[::-1]) + "}")
        return pieces[0] if pieces else Expression("1'b0")

    def _piece(self, bits: Bits) -> tuple[int, Expression]:
        """The longest start of ``bits`` that one term can give, and that term."""
        first = bits[0]
        if isinstance(first, str):
            digits = tuple(takewhile(lambda bit: isinstance(bit, str), bits))
            return len(digits), Expression(constant(digits))
        if first in self._folded:
            return self._folded[first]
        wire, low = self._places[first]
        width = 1
        while width < len(bits) and self._places.get(bits[width]) == (wire, low + width):
            width += 1
        text = self._slice(wire, low, width)
        copies = len(list(takewhile(lambda bit: bit == first, bits)))
        if copies > 1:
            return copies, Expression(f"{{{copies}{{{text}}}}}")
        return width, Expression(text)

    def _slice(self, wire: _Wire, low: int, width: int) -> str:
        """Part of a wire, under its own name if it is a field of a structure or has one."""
        if width == len(wire.bits):
            return wire.name
        bits = wire.bits[low : low + width]
        text = f"{wire.name}[{low + width - 1}:{low}]" if width > 1 else f"{wire.name}[{low}]"
        labels = [each for each in self._names.of(bits) if each.bits == bits]
        labels = [each for each in labels if each.is_field or each.role is Role.LOCAL]
        if not labels:
            return text
        if bits not in self._declared:
            best = next((x for x in labels if x.name.startswith(f"{wire.name}_")), labels[0])
            self._declared[bits] = self._names.claim(best.name)
            self.lines.append(f"wire {span(width)}{self._declared[bits]} = {text};")
        return self._declared[bits]

    def _state(self, bits: Bits, like: Bits) -> str | None:
        """The name of a constant, if ``like`` is a state machine's register or an enumeration."""
        if not like or not all(isinstance(bit, str) for bit in bits):
            return None
        key = "enum_value_" + "".join(map(str, bits[::-1]))
        for each in self._names.of(like):
            if key in each.attributes:
                state = each.attributes[key].partition("/")[0].upper()
                if (state, bits) not in self._declared:
                    name = self._declared[state, bits] = self._names.claim(state)
                    self.lines.append(f"localparam {span(len(bits))}{name} = {constant(bits)};")
                return self._declared[state, bits]
        return None
