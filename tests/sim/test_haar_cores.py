import pytest

import benches
import samples
from checks import assert_exact, photo_trial
from phaseface_hw.cores import haar_core, integral_core
from phaseface_sim import rtl
from phaseface_sim.cocotb_driver import CocotbDriver
from phaseface_sim.native import NativeDriver

CORES = {"integral": integral_core()}
CORES |= {name: haar_core(samples.feature_set(name)) for name in samples.FEATURE_SETS}


@pytest.mark.parametrize("name", ["integral", "basic"])
def test_photographs_and_hard_frames(name):
    core = CORES[name]
    driver, largest = NativeDriver(rtl.export_for(core)), (rtl.USUAL_WIDTH, 1100)
    assert_exact(core, driver, [*benches.pixel_trials(core), benches.largest_frames(core, largest)])
    assert benches.keeps_time(core, driver)


@pytest.mark.parametrize("name", ["lecture", "thirty"])
def test_other_feature_sets(name):
    core = CORES[name]
    assert_exact(core, CocotbDriver(rtl.export_for(core), "icarus"), benches.pixel_trials(core, 30))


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
