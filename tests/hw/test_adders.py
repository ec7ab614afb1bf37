from itertools import product

import numpy as np
from amaranth import Shape, signed
from amaranth.sim import Simulator
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from phaseface.amfm.folding import fold
from phaseface_hw.arith.adders import multiply
from phaseface_hw.arith.pipeline import Datapath
from phaseface_hw.stream.flow import Flow, values


class Product(Datapath):
    def __init__(self, weights, shape):
        self.weights = weights
        super().__init__(
            Flow({"x": shape}, weights.shape[2:]), Flow({"y": signed(64)}, weights.shape[:1])
        )

    def compute(self, pipeline, inputs):
        return [
            pipeline.register("y", lambda y: y, y)
            for y in multiply(pipeline, inputs, fold(self.weights))
        ]


taps = st.sampled_from([0, 1, -1, 4, -8]) | st.integers(-300, 300) | st.integers(-(2**40), 2**40)
matrices = arrays(
    np.int64, st.tuples(st.integers(1, 4), st.just(1), st.integers(1, 5)), elements=taps
)


@given(matrices.filter(np.any), st.booleans())
def test_products_are_exact_at_every_corner_of_the_inputs(weights, is_signed):
    """Every adder is linear in the inputs, so the corners take each one to both its extremes."""
    dut = Product(weights, Shape(6, is_signed))
    corners = np.array(list(product((-32, 31) if is_signed else (0, 63), repeat=weights.shape[2])))
    seen = []

    async def bench(context):
        for corner in [*corners, *[corners[0]] * (dut.latency - 1)]:
            for port, value in zip(values(dut.i), corner, strict=True):
                context.set(port, int(value))
            await context.tick()
            seen.append([context.get(port) for port in values(dut.o)])

    simulator = Simulator(dut)
    simulator.add_clock(1e-6)
    simulator.add_testbench(bench)
    simulator.run()
    assert seen[dut.latency - 1 :] == (corners @ weights[:, 0].T).tolist()
