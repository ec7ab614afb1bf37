import numpy as np
import pytest

import samples
from checks import assert_exact, photo_trial
from phaseface.media.images import resize
from phaseface_hw.cores import amfm_cores
from phaseface_hw.export.verilog import export
from phaseface_sim import rtl
from phaseface_sim.cocotb_driver import CocotbDriver
from phaseface_sim.native import NativeDriver
from phaseface_sim.trials import frame, hard_trials, pauses
from phaseface_sim.verify import traffic

CORES = amfm_cores(samples.design("default"))
each_core = pytest.mark.parametrize("name", CORES)


@each_core
def test_whole_photographs_and_hard_frames(name):
    core = CORES[name]
    stalled = pauses(np.random.default_rng(0), gaps=0.2, stalls=0.3)
    trials = [
        photo_trial(core, *samples.photos()[:2]),
        photo_trial(core, samples.photos()[2], pauses=stalled),
    ]
    trials += [trial for seed in range(4) for trial in hard_trials(core, seed=seed)]
    assert_exact(core, NativeDriver(rtl.export_for(core)), trials)


@each_core
@pytest.mark.parametrize("simulator", ["icarus", "verilator"])
def test_cocotb_bench(name, simulator):
    core = CORES[name]
    trials = [*hard_trials(core), photo_trial(core, resize(samples.photos()[0], (40, 24)))]
    assert_exact(core, CocotbDriver(rtl.export_for(core), simulator), trials)


@each_core
@pytest.mark.parametrize("design", samples.OTHER_DESIGNS)
def test_other_designs(name, design):
    core = amfm_cores(samples.design(design))[name]
    driver = CocotbDriver(export(core, (160, 160), size_ports=True), "icarus")
    assert_exact(core, driver, hard_trials(core))


@pytest.mark.parametrize("size", [(1, 1), (2, 3), (16, 4)])
def test_plain_exports_of_small_sizes(size):
    core = amfm_cores(samples.design("coarse"))["amfm"]
    assert_exact(core, CocotbDriver(export(core, size), "icarus"), hard_trials(core, size))


def test_a_whole_1080p_frame_at_full_rate():
    core, photo = CORES["amfm"], resize(samples.photos()[1], (1920, 1080))
    [verdict] = assert_exact(
        core, NativeDriver(export(core, (1920, 1080))), [photo_trial(core, photo)]
    )
    assert verdict.compared / verdict.outcome.clocks >= 0.95


def test_three_cores_chained_port_to_port_equal_amfm():
    def through(name, beats):
        exported = rtl.export_for(CORES[name])
        sent = traffic(photo_trial(CORES[name], photo), exported)
        for signal in ("data", "user", "last"):
            sent.beats[signal] = beats[signal]
        [outcome] = NativeDriver(exported).run([sent])
        return outcome.beats[["data", "user", "last"]]

    photo = samples.photos()[2]
    pixels = frame("photo", CORES["amfm"].takes, photo[None]).beats
    chained = through("dca", through("gabor", through("hilbert", pixels)))
    assert len(chained) == photo.size
    assert np.array_equal(chained, through("amfm", pixels))


@each_core
def test_a_frame_takes_the_clocks_that_ports_json_says(name):
    core, photo = CORES[name], samples.noise(20, 50)
    exported = rtl.export_for(core)
    [outcome] = NativeDriver(exported).run([traffic(photo_trial(core, photo, photo), exported)])
    first, second = outcome.beats["clock"][outcome.beats["user"] == 1]
    stated = (50 + exported.ports["line_gap"]) * (20 + exported.ports["flush_lines"])
    assert stated <= second - first <= stated + 1
    shorter_lines = exported.ports["flush_lines"] * (exported.size[0] - 50)
    assert first == exported.ports["latency"] - shorter_lines
