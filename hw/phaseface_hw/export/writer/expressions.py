"""Verilog expressions whose meaning cannot depend on where they stand.

Every wire is unsigned, and every operand is as wide as its operator's result, so Verilog's rules
never extend or cut anything. What is signed or narrower stands alone, in braces or on a wire.
"""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from phaseface.errors import InputError
from phaseface_hw.export.writer.cells import COMPARISONS, Bits, Cell

_PREFIXES = {"$not": "~", "$neg": "-", "$pos": "+", "$logic_not": "~|", "$reduce_bool": "|"}
_PREFIXES |= {"$reduce_or": "|", "$reduce_and": "&", "$reduce_xor": "^", "$reduce_xnor": "~^"}
_INFIXES = {"$add": "+", "$sub": "-", "$and": "&", "$or": "|", "$xor": "^", "$xnor": "~^"}
_INFIXES |= {"$shl": "<<", "$shr": ">>", "$sshr": ">>"}
_INFIXES |= {"$divfloor": "/", "$modfloor": "%", **COMPARISONS}
_NOUNS = {"$add": "sum", "$sub": "difference", "$mul": "product", "$mux": "choice"}
_NOUNS |= {"$eq": "equal", "$ne": "unequal", "$logic_not": "zero", "$neg": "negated"}
_NOUNS |= dict.fromkeys(["$shl", "$shr", "$sshr"], "shifted")
_NOUNS |= {"$reduce_or": "any", "$reduce_bool": "any", "$reduce_and": "all"}
_HIDDEN_ATTRIBUTES = re.compile(r"init$|src$|hdlname$|enum_|module_not_derived$")


class Expression(NamedTuple):
    """Some Verilog, and its outermost operator if it has one."""

    text: str
    operator: str = ""

    def within(self, operator: str) -> str:
        """Its text as an operand of ``operator``, in brackets unless it plainly needs none."""
        is_inverse = self.operator == "$not" and operator not in _PREFIXES
        chains = self.operator == operator and operator in ("$and", "$or", "$xor")
        return self.text if not self.operator or is_inverse or chains else f"({self.text})"


def operation(cell: Cell, operands: Mapping[str, Expression]) -> Expression:
    """An operator applied to its operands. A product must be the whole of an assignment."""
    kind = cell.kind
    a, b, select = (operands[port].within(kind) if port in operands else "" for port in "ABS")
    signed_a, signed_b = (f"$signed({operands.get(port, operands['A']).text})" for port in "AB")
    if kind == "$mux":
        otherwise = operands["A"].text if operands["A"].operator == kind else a
        return Expression(f"{select} ? {b} : {otherwise}", kind)
    if kind == "$logic_not" and len(cell.inputs["A"]) == 1:
        return Expression(f"~{a}", "$not")
    if kind in _PREFIXES:
        return Expression(_PREFIXES[kind] + a, kind)
    if kind == "$mul":
        a, b = (f"{{{x.text}}}" if x.operator else x.text for x in (operands["A"], operands["B"]))
        return Expression(f"{signed_a} * {signed_b}" if cell.signed else f"{a} * {b}", kind)
    if kind not in _INFIXES:
        raise InputError(f"a core cannot hold a {kind[1:]} cell")
    if cell.signed and kind in ("$lt", "$le", "$gt", "$ge"):
        a, b = signed_a, signed_b
    elif cell.signed and kind == "$sshr":
        return Expression(f"{{{signed_a} >>> {b}}}")
    elif cell.signed and kind in ("$divfloor", "$modfloor"):  # Verilog's round toward zero
        cut, rest = (f"{{{signed_a} {sign} {signed_b}}}" for sign in "/%")
        differ = f"({signed_a} < 0) != ({signed_b} < 0)"
        step = f"- {len(cell.result)}'d1" if kind == "$divfloor" else f"+ {b}"
        value = cut if kind == "$divfloor" else rest
        return Expression(f"((|{rest}) && {differ}) ? {value} {step} : {value}", "$mux")
    return Expression(f"{a} {_INFIXES[kind]} {b}", kind)


def noun(cell: Cell) -> str:
    """What an operator's result is called."""
    return _NOUNS.get(cell.kind, cell.kind[1:])


def constant(bits: Bits) -> str:
    """Constant bits as a sized number."""
    value = int("".join(map(str, bits[::-1])), 2)
    if len(bits) == 1:
        return f"1'b{value}"
    return f"{len(bits)}'d{value}" if value < 1 << 12 else f"{len(bits)}'h{value:x}"


def span(width: int) -> str:
    """The range in a declaration."""
    return f"[{width - 1}:0] " if width > 1 else ""


def string(text: str) -> str:
    """Text as a string literal."""
    plain = re.sub(rb'[^ -~]|["\\`]', lambda odd: b"\\%03o" % odd[0][0], text.encode())
    return f'"{plain.decode()}"'


def literal(value: str, *, signed: bool = False) -> str:
    """A parameter or an attribute. The netlist adds a space to text that looks like bits."""
    if not re.fullmatch(r"[01]+", value):
        return string(re.sub(r"^([01xz]* *) $", r"\1", value))
    if len(value) == 32 and value[0] == "0":
        return str(int(value, 2))
    return f"{len(value)}'{'s' * signed}h{int(value, 2):x}"


def attributes(found: Mapping[str, str]) -> list[str]:
    """A line for each attribute that the source gave."""
    return [
        f"(* {name} = {literal(value)} *)"
        for name, value in sorted(found.items())
        if not _HIDDEN_ATTRIBUTES.match(name)
    ]


def message(cell: Cell, text: Callable[[Bits], str], *, before: str = "") -> str:
    """The arguments of a ``$write`` that prints a check's message, without its padding."""
    bits, values = cell.inputs["ARGS"], []

    def convert(found: re.Match[str]) -> str:
        nonlocal bits
        if not found["width"]:
            return "%%" if found[0] == "%" else found[0][0]
        width, style = int(found["width"]), found["style"]
        value, bits = text(bits[:width]), bits[width:]
        values.append(f"$signed({value})" if style.endswith("s") else value)
        base = re.sub(r"^[<>=].\d*", "", style)[0]
        return {"c": "%0s", "U": "%c"}.get(base, f"%0{base.lower()}")

    pattern = r"\{\{|\}\}|%|\{(?P<width>\d+):(?P<style>[^}]+)\}"
    template = re.sub(pattern, convert, re.sub(r"^([01xz]* *) $", r"\1", cell.parameters["FORMAT"]))
    return ", ".join([string(before + template), *values])
