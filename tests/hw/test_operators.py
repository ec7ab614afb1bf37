from math import isqrt

import numpy as np
from amaranth import Signal
from amaranth.sim import Simulator

from phaseface_hw.arith.operators import square_root
from phaseface_hw.arith.pipeline import Pipeline, Staged


def test_the_root_is_exact_to_its_last_bit():
    pipeline, radicand = Pipeline(), Signal(34)
    root, found = square_root(pipeline, Staged(radicand), 17), []
    roots = [1, 2**17 - 1, *np.random.default_rng(0).integers(1, 2**17, 60).tolist()]
    numbers = [each**2 + offset for each in roots for offset in (-1, 0, 2 * each)]

    async def bench(context):
        for number in numbers + [0] * root.stage:
            context.set(radicand, number)
            found.append(context.get(root.value))
            await context.tick()

    simulator = Simulator(pipeline.m)
    simulator.add_clock(1e-8)
    simulator.add_testbench(bench)
    simulator.run()
    assert found[root.stage :] == list(map(isqrt, numbers))
