"""A constant matrix times a vector, as one shared graph of adders with a register after each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from amaranth import Shape, Value

from phaseface.amfm.design import Taps, span
from phaseface.amfm.folding import Folded
from phaseface.errors import require_package
from phaseface_hw.arith.pipeline import Pipeline, Staged, between

_LIMB_BITS = 20
"""alkaid works in single-precision floats, which hold sums and differences of such weights."""


@dataclass(frozen=True, eq=False)
class Node:
    """An input, or the sum of two terms. ``weights`` says what it is, in terms of the inputs."""

    weights: Taps
    terms: tuple["Term", ...] = ()


class Term(NamedTuple):
    node: Node
    shift: int = 0
    sign: int = 1

    def times(self, sign: int, shift: int = 0) -> "Term":
        return Term(self.node, self.shift + shift, self.sign * sign)

    def plus(self, other: "Term") -> "Term":
        """A new adder. Shifts and signs that both terms share are left for its users to apply."""
        shift, sign = min(self.shift, other.shift), max(self.sign, other.sign)
        terms = sorted([self.times(sign, -shift), other.times(sign, -shift)], key=lambda t: -t.sign)
        weights = terms[0].weights + terms[1].weights
        return Term(Node(weights, tuple(terms)), shift, sign)

    @property
    def weights(self) -> Taps:
        return self.sign * self.node.weights << self.shift


def multiply(
    pipeline: Pipeline, inputs: Sequence[Staged], matrix: Folded, *, name: str = "sum"
) -> list[Staged]:
    """The exact products. Each sum is just as wide as the shapes of ``inputs`` can make it."""
    zero = Staged(Value.cast(0))
    leaves = [Node(row) for row in np.eye(len(inputs), dtype=object)]  # which cannot overflow
    if not matrix.weights.any():
        return [zero] * len(matrix.weights)
    ends = np.array([_ends(each.value.shape()) for each in inputs], object).T
    folds = [
        Term(leaves[first]).plus(Term(leaves[second], 0, int(sign)))
        if sign
        else Term(leaves[first])
        for first, second, sign in zip(matrix.first, matrix.second, matrix.sign, strict=True)
    ]
    outputs = [_positive(term) for term in _solve(*_in_limbs(matrix.weights, folds), ends)]
    wanted = matrix.weights.astype(object) @ np.array([term.weights for term in folds], object)
    for term, row in zip(outputs, wanted, strict=True):
        assert np.all((term.weights if term else 0) == row), "the adder graph is not the matrix"

    nodes = _in_order([term.node for term in outputs if term])
    shapes = {node: between(*span(node.weights, *ends)) for node in nodes}
    built = dict(zip(leaves, inputs, strict=True))
    stages = _schedule(nodes, shapes, built, [term.node for term in outputs if term])
    for number, node in enumerate(node for node in nodes if node.terms):
        built[node] = pipeline.register(
            f"{name}{number}",
            lambda *operands, terms=node.terms: _add(terms, operands),
            *(built[term.node] for term in node.terms),
            shape=shapes[node],
            earliest=stages[node],
        )
    return [
        built[term.node].map(lambda value, by=term.shift: _shifted(value, by)) if term else zero  # type: ignore[misc]
        for term in outputs
    ]


def _ends(shape: Shape) -> tuple[int, int]:
    low = -(1 << shape.width - 1) if shape.signed else 0
    return low, low + (1 << shape.width) - 1


def _shifted(value: Value, by: int) -> Value:
    return value.shift_left(by) if by else value


def _add(terms: Sequence[Term], operands: Sequence[Value]) -> Value:
    first, *rest = (
        _shifted(value, term.shift) for term, value in zip(terms, operands, strict=True)
    )
    if not rest:
        return -first
    return first + rest[0] if terms[1].sign > 0 else first - rest[0]


def _positive(term: Term | None) -> Term | None:
    """The same value with no sign left to apply, by turning a subtraction round if there is one."""
    if term is None or term.sign > 0:
        return term
    if len(term.node.terms) == 2:
        first, second = (each.times(-1, term.shift) for each in term.node.terms)
        if second.sign < 0 and first.node.terms:
            first = _positive(first) or first
        if max(first.sign, second.sign) > 0:
            return first.plus(second)
    return Term(Node(-term.node.weights, (Term(term.node, 0, -1),)), term.shift)


def _in_limbs(weights: Taps, inputs: list[Term]) -> tuple[Taps, list[Term]]:
    """The same products with small weights: each further limb weighs a shifted copy of an input."""
    sizes, signs = np.abs(weights.astype(object)), np.sign(weights)
    shifts = range(0, max(int(sizes.max()).bit_length(), 1), _LIMB_BITS)
    limbs = [signs * ((sizes >> shift) % (1 << _LIMB_BITS)) for shift in shifts]
    return np.hstack(limbs), [term.times(1, shift) for shift in shifts for term in inputs]


def _solve(weights: Taps, inputs: list[Term], ends: Taps) -> list[Term | None]:
    """Let alkaid find the shared subexpressions, and translate its programs into terms."""
    require_package("alkaid", "generating this core")
    from alkaid.cmvm import cmvm_solve  # slow to import, and a cached export never gets here

    ranges = [(*map(float, span(term.weights, *ends)), 1.0) for term in inputs]
    kernel = np.ascontiguousarray(weights.T, np.float32)
    terms: list[Term | None] = list(inputs)
    for program in cmvm_solve(kernel, qintervals=ranges, hard_dc=1):
        slots: list[Term | None] = []
        for op in program.ops:
            if op.opcode == -1:
                source = terms[op.data[0]]
                slots.append(source and source.times(1, program.inp_shifts[op.data[0]]))
            else:
                assert op.opcode in (0, 1), f"alkaid operation {op.opcode} is no addition"
                left, right = (slots[address] for address in op.addr)
                right = right and right.times(-1 if op.opcode else 1, op.data[0])
                slots.append(left.plus(right) if left and right else left or right)
        picked = [slots[index] if index >= 0 else None for index in program.out_idxs]
        terms = [
            term and term.times(-1 if negated else 1, shift)
            for term, shift, negated in zip(
                picked, program.out_shifts, program.out_negs, strict=True
            )
        ]
    return terms


def _in_order(outputs: list[Node]) -> list[Node]:
    """Every node that the outputs need, each after those that it needs."""
    ordered: dict[Node, None] = {}

    def visit(node: Node) -> None:
        if node not in ordered:
            for term in node.terms:
                visit(term.node)
            ordered[node] = None

    for output in outputs:
        visit(output)
    return list(ordered)


def _schedule(
    nodes: list[Node], shapes: dict[Node, Shape], leaves: dict[Node, Staged], outputs: list[Node]
) -> dict[Node, int]:
    """Choose each adder's stage so that the fewest register bits only wait.

    This is retiming, a linear programme with a whole-number optimum. Each node has two
    unknowns: the stage where it is made, and the last stage where it is needed.
    """
    from scipy.optimize import linprog
    from scipy.sparse import dok_array

    made = {node: 2 * index for index, node in enumerate(nodes)}
    finish = 2 * len(nodes)
    costs = [sign * shapes[node].width for node in nodes for sign in (-1, 1)] + [1]
    gaps = [(made[node], made[node] + 1, 0) for node in nodes]  # (earlier, later, by at least)
    gaps += [(made[node], finish, 0) for node in outputs]
    gaps += [(finish, made[node] + 1, 0) for node in outputs]
    for node in nodes:
        for term in node.terms:
            gaps += [(made[term.node], made[node], 1), (made[node], made[term.node] + 1, -1)]
    rows = dok_array((len(gaps), len(costs)))
    for row, (earlier, later, _) in enumerate(gaps):
        rows[row, earlier], rows[row, later] = 1, -1
    bounds: list[tuple[int, int | None]] = [(0, None)] * len(costs)
    for node in made.keys() & leaves.keys():
        bounds[made[node]] = (leaves[node].stage, leaves[node].stage)
    stages = linprog(costs, rows, [-gap for *_, gap in gaps], bounds=bounds, method="highs-ds").x
    return {node: round(stages[index]) for node, index in made.items()}
