"""Pipelined operators that take more than one clock."""

from operator import mul
from typing import Any

import numpy as np
from amaranth import Cat, Const, Mux, Value

from phaseface.amfm.folding import fold
from phaseface_hw.arith.adders import multiply
from phaseface_hw.arith.pipeline import Pipeline, Staged

LIMB_BITS = 17
"""What an 18-bit signed multiplier takes besides the sign."""


def times(pipeline: Pipeline, name: str, value: Staged, constant: int) -> Staged:
    [result] = multiply(pipeline, [value], fold(np.array([[[int(constant)]]], object)), name=name)
    return result


def product(pipeline: Pipeline, name: str, left: Staged, right: Staged) -> Staged:
    """Of signed or unsigned values, with a register after every multiplier and every adder."""
    left, right = sorted([left, right], key=lambda each: _size_bits(each.value))
    if _size_bits(right.value) <= LIMB_BITS:
        return pipeline.register(name, mul, left, right)
    low = product(pipeline, f"{name}_low", left, right.map(lambda x: x[:LIMB_BITS]))
    high = product(pipeline, f"{name}_high", left, right.map(lambda x: x.shift_right(LIMB_BITS)))
    shape = (left.value * right.value).shape()
    return pipeline.register(name, lambda a, b: a + b.shift_left(LIMB_BITS), low, high, shape=shape)


def _size_bits(value: Value) -> int:
    return len(value) - value.shape().signed


def square_root(pipeline: Pipeline, radicand: Staged, bits: int) -> Staged:
    """The whole part of the root of a number below ``4**bits``, one bit a clock."""

    def next_digit(state: Any, pair: Any, known: int) -> Any:
        root, remainder = state[:known], Cat(pair, state[known:])
        trial = remainder - Cat(Const(1, 2), root)
        return Cat(~trial[-1], root, Mux(trial[-1], remainder, trial)[: known + 2])

    state = Staged(Const(0, 1), radicand.stage)
    for known in range(bits):
        at = 2 * (bits - 1 - known)
        digits = Cat(radicand.value, Const(0, 2 * bits))[at : at + 2]
        pair = Staged(digits, radicand.stage, name=f"root{known}_pair")
        state = pipeline.register(
            f"root{known}", lambda s, p, k=known: next_digit(s, p, k), state, pair
        )
    return state.map(lambda value: value[:bits])


def rotate(
    pipeline: Pipeline, name: str, items: list[Staged], amount: Staged, sign: int
) -> list[Staged]:
    """``items[(k + sign * amount) % len(items)]`` in place k, two bits of ``amount`` a clock."""
    count = len(items)

    def choose(digit: Any, *options: Any) -> Any:
        for bit in digit:
            options = tuple(
                Mux(bit, b, a) for a, b in zip(options[::2], options[1::2], strict=True)
            )
        return options[0]

    for low in range(0, len(amount.value), 2):
        digit = Staged(amount.value[low : low + 2], amount.stage, name=f"{name}_digit{low // 2}")
        offsets = [sign * option << low for option in range(1 << len(digit.value))]
        items = [
            pipeline.register(
                f"{name}{k}_{low}", choose, digit, *(items[(k + by) % count] for by in offsets)
            )
            for k in range(count)
        ]
    return items
