import numpy as np
import pytest

import samples
from checks import assert_exact, photo_trial
from phaseface_hw.cores import haar_core, integral_core
from phaseface_sim import rtl
from phaseface_sim.cocotb_driver import CocotbDriver
from phaseface_sim.native import NativeDriver
from phaseface_sim.trials import hard_trials, pauses

CORES = {"integral": integral_core()}
CORES |= {name: haar_core(samples.feature_set(name)) for name in samples.FEATURE_SETS}


def trials(core, side):
    stalls = pauses(np.random.default_rng(0), gaps=0.3, stalls=0.3)
    photos = [samples.photos()[0][150:, 200:][:side, : side + 3], samples.noise(26, 27)]
    return [*hard_trials(core), photo_trial(core, *photos, pauses=stalls)]


@pytest.mark.parametrize("name", ["integral", "basic"])
def test_photographs_and_hard_frames(name):
    core = CORES[name]
    assert_exact(core, NativeDriver(rtl.export_for(core)), trials(core, 300))


@pytest.mark.parametrize(
    ("name", "simulator"),
    [*((name, "icarus") for name in CORES), ("integral", "verilator"), ("lecture", "verilator")],
)
def test_cocotb_bench(name, simulator):
    core = CORES[name]
    assert_exact(core, CocotbDriver(rtl.export_for(core), simulator), trials(core, 30))


def test_the_lectures_example_in_verilog():
    def words(core):
        [verdict] = assert_exact(
            core,
            CocotbDriver(rtl.export_for(core), "icarus"),
            [photo_trial(core, samples.LECTURE_IMAGE)],
        )
        return rtl.words(core, verdict.outcome)

    assert words(CORES["integral"])[0].tolist() == samples.LECTURE_TABLE
    assert words(CORES["lecture"])[2:, -1, -1].tolist() == [1521, 64]
