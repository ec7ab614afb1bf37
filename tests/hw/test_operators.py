from itertools import product as combinations
from math import isqrt

import numpy as np
import pytest
from amaranth import Signal, signed, unsigned
from amaranth.sim import Simulator

from phaseface_hw.arith.operators import product, square_root, times
from phaseface_hw.arith.pipeline import Pipeline, Staged


def results(operator, shapes, rows):
    """What the operator gives for each row of operands, sent on consecutive clocks."""
    pipeline, ports, found = Pipeline(), [Signal(shape) for shape in shapes], []
    result = operator(pipeline, *map(Staged, ports))
    result = pipeline.register("result", lambda value: value, result)

    async def bench(context):
        for row in [*rows, *[rows[0]] * result.stage]:
            for port, value in zip(ports, row, strict=True):
                context.set(port, value)
            found.append(context.get(result.value))
            await context.tick()

    simulator = Simulator(pipeline.m)
    simulator.add_clock(1e-8)
    simulator.add_testbench(bench)
    simulator.run()
    return found[result.stage :]


def telling_values(shape):
    low = -(1 << shape.width - 1) * shape.signed
    high = low + (1 << shape.width) - 1
    return [low, high, 0, -shape.signed, *np.random.default_rng(0).integers(low, high, 4).tolist()]


def test_the_root_is_exact_to_its_last_bit():
    roots = [1, 2**17 - 1, *np.random.default_rng(0).integers(1, 2**17, 60).tolist()]
    numbers = [each**2 + offset for each in roots for offset in (-1, 0, 2 * each)]
    found = results(lambda pipeline, x: square_root(pipeline, x, 17), [34], list(zip(numbers)))
    assert found == list(map(isqrt, numbers))


SHAPES = [unsigned(5), unsigned(18), unsigned(36), signed(1), signed(18), signed(19), signed(40)]


@pytest.mark.parametrize("shapes", list(combinations(SHAPES, repeat=2)), ids=str)
def test_a_product_of_any_shapes_is_exact(shapes):
    rows = list(combinations(*map(telling_values, shapes)))
    found = results(lambda pipeline, a, b: product(pipeline, "p", a, b), shapes, rows)
    assert found == [a * b for a, b in rows]


@pytest.mark.parametrize("shape", [unsigned(8), signed(40)], ids=str)
@pytest.mark.parametrize(
    "constant", [0, 1, -1, 2**20, 2**24 + 1, -(2**31) + 5, 0x5555_5555_5555, 3**50, -(2**63)]
)
def test_a_constant_of_any_size_multiplies_exactly(shape, constant):
    values = telling_values(shape)
    found = results(
        lambda pipeline, x: times(pipeline, "t", x, constant), [shape], list(zip(values))
    )
    assert found == [constant * value for value in values]
