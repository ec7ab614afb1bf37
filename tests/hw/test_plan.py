from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import skimage.data
from amaranth import Signal
from amaranth.sim import Simulator
from hypothesis import given
from hypothesis import strategies as st

from phaseface import InputError
from phaseface.haar.cascade import Cascade
from phaseface.haar.pyramid import Scan, positions
from phaseface.haar.spec import quantise
from phaseface_hw.arith.pipeline import Pipeline, Staged
from phaseface_hw.cores import cascade_core
from phaseface_hw.haar.plan import Plan, reads
from phaseface_hw.haar.reporter import MANTISSA_BITS, round_as_float32
from phaseface_hw.haar.scanner import Axis

LBP = Path(skimage.data.__file__).with_name("lbpcascade_frontalface_opencv.xml")


@pytest.mark.parametrize(
    ("name", "design"),
    [("frontalface_default", "59bfd443e007cbcb6d48"), ("phaseface", "85a8172c6f81ee1f0123")],
)
def test_the_designs_that_boards_in_use_report_stay_the_same(name, design):
    assert cascade_core(quantise(Cascade.load(name)), Scan()).design == design


def test_reads_add_up_to_their_feature():
    for node in quantise(Cascade.load("frontalface_alt")).nodes:
        weights = Counter()
        for read in reads(node.feature):
            weights[read.plus] += read.weight
            weights[read.minus] -= read.weight
        assert dict(weights) == node.feature.corners


@given(st.integers(1, 4096), st.floats(1, 40))
def test_repeated_addition_gives_the_exact_positions(source, scale):
    axis, length = Axis(source), max(round(source / scale), 1)
    totals = (axis.start(length, -1) + np.arange(1, length + 1) * axis.step(length)) % 2**axis.bits
    assert np.array_equal(totals >> axis.spare_bits, positions(source, length))


def test_coordinates_round_as_float32_does():
    pipeline, exact = Pipeline(), Signal(36)
    rounded = round_as_float32(pipeline, "x", Staged(exact), 2000)

    async def bench(context):
        for whole in (1, 2, 3, 4, 7, 8, 9, 255, 256, 257, 1023, 1024, 1999):
            for off in {
                sign * (reach + near)
                for sign in (1, -1)
                for reach in 2 ** np.arange(11)
                for near in (-1, 0, 1)
            }:
                number = (2 * whole + 1 << MANTISSA_BITS - 1) + int(off)
                context.set(exact, number)
                await context.tick().repeat(rounded.stage)
                assert context.get(rounded.value) == np.rint(np.float32(number / 2**MANTISSA_BITS))

    simulator = Simulator(pipeline.m)
    simulator.add_clock(1e-6)
    simulator.add_testbench(bench)
    simulator.run()


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("smile", {}, "smile has tilted features"),
        (LBP, {}, "is an LBP cascade, which only the model can run"),
        ("eye", {"lanes": 4}, "odd"),
        ("eye", {"lanes": 0}, "1 to 63"),
        ("eye", {"size": (4000, 3000)}, "at most"),
    ],
)
def test_what_the_engine_cannot_do_is_refused(name, options, cause):
    with pytest.raises(InputError, match=cause):
        Plan(
            spec=quantise(Cascade.load(name)),
            scan=Scan(),
            **{"size": (64, 48), "lanes": 3} | options,
        )
