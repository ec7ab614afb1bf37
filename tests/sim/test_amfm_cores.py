from itertools import product

import numpy as np
import pytest

import benches
import samples
from checks import assert_exact, photo_trial, some_long
from phaseface import Design, InputError
from phaseface.media.images import resize
from phaseface_hw.cores import amfm_cores
from phaseface_hw.export.verilog import export
from phaseface_sim import rtl
from phaseface_sim.cocotb_driver import CocotbDriver
from phaseface_sim.frames import frame
from phaseface_sim.native import NativeDriver
from phaseface_sim.trials import hard_trials, pauses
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
    trials.append(benches.largest_frames(core, (rtl.USUAL_WIDTH, 1100)))
    assert_exact(core, NativeDriver(rtl.export_for(core)), trials)


@pytest.mark.parametrize(
    ("name", "design"),
    some_long(product(CORES, samples.OTHER_DESIGNS), lambda n, d: n != "amfm" and d != "coarse"),
)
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
    assert benches.keeps_time(CORES[name], NativeDriver(rtl.export_for(CORES[name])))


@pytest.mark.parametrize(
    ("name", "design", "pixels"),
    some_long(
        [
            ("hilbert", "default", 2),
            ("amfm", "coarse", 4),
            ("amfm", "default", 2),
            ("amfm", "default", 4),
            ("gabor", "coarse", 2),
            ("dca", "coarse", 4),
            ("amfm", "with DC", 2),
            ("amfm", "one tap", 4),
            ("amfm", "lopsided", 4),
        ],
        lambda name, design, _: name != "hilbert" and (name, design) != ("amfm", "coarse"),
    ),
)
def test_several_pixels_a_clock(name, design, pixels):
    core = amfm_cores(samples.design(design), pixels)[name]
    driver = NativeDriver(rtl.export_for(core))
    assert_exact(core, driver, benches.pixel_trials(core, 120))
    assert benches.keeps_time(core, driver)
    photo = samples.noise(3, 8)
    assert np.array_equal(rtl.run(core, photo), core.model(core.from_picture(photo)))


def test_the_leftmost_pixel_is_in_the_low_bytes():
    core = amfm_cores(Design.load("thesis"), 2)["hilbert"]
    assert core.gives.pack(np.array([[[1, 2]], [[0, -1]]])).tolist() == [[[1, 0, 0, 2, 0xFC, 0x1F]]]
    with pytest.raises(InputError, match="641 is no multiple of the 2 pixels"):
        export(core, (641, 480))


@pytest.mark.long
def test_a_whole_4k_frame():
    core, size = amfm_cores(samples.design("default"), 4)["amfm"], (3840, 2160)
    trial = photo_trial(core, resize(samples.photos()[1], size) ^ samples.noise(2160, 3840) % 4)
    [verdict] = assert_exact(core, NativeDriver(export(core, size)), [trial])
    print(f"{verdict.outcome.clocks} clocks")
    assert verdict.compared / verdict.outcome.clocks >= 0.95
