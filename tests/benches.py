"""Each core's bench: the core, the size that it is built for, and its trials.

The simulation tests run these on the real Verilog, and the mutation run on faulty copies.
"""

import numpy as np

import samples
from checks import photo_trial
from phaseface.haar.cascade import Cascade
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import quantise
from phaseface.media.images import resize, sample_face, sample_photo
from phaseface_hw.cores import amfm_cores, cascade_core, haar_core, integral_core
from phaseface_sim.trials import hard_trials, pauses
from phaseface_sim.verify import traffic

CORES = ["hilbert", "gabor", "dca", "amfm", "integral", "haar", "cascade"]


def cascade(name, stages, lanes, **scan):
    return cascade_core(quantise(Cascade.load(name).cut(stages)), Scan(**scan), lanes=lanes)


def crowds(size):
    faces = np.tile(resize(sample_face(), (33, 33)), (15, 20))[: size[1], : size[0]]
    eye = resize(sample_photo()[165:225, 195:255], (28, 28))
    eyes = np.tile(eye, (18, 23))[: size[1], : size[0]]
    return [faces, eyes, resize(samples.photos()[1], size)]


def largest_frames(core, size):
    """Each counter's and each line buffer's top address."""
    narrow = 4 * core.takes.pixels + 24
    return photo_trial(core, samples.noise(26, size[0]), samples.noise(size[1], narrow))


def keeps_time(core, driver):
    """The latency and the frame's period are those that ports.json states."""
    ports, pixels = driver.exported.ports, core.takes.pixels
    photo = samples.noise(20, 50 * pixels)
    [outcome] = driver.run([traffic(photo_trial(core, photo, photo), driver.exported)])
    first, second = outcome.beats["clock"][outcome.beats["user"] == 1].astype(int)
    period = (50 + ports["line_gap"]) * (20 + ports["flush_lines"])
    shorter_lines = ports["flush_lines"] * (ports["width"] // pixels - 50)
    return second - first == period and first == ports["latency"] - shorter_lines


def pixel_trials(core, side=300):
    stalled = pauses(np.random.default_rng(0), gaps=0.3, stalls=0.3)
    photos = [samples.photos()[0][150:, 200:][:side, : side + 4], samples.noise(26, 28)]
    return [*hard_trials(core), photo_trial(core, *photos, pauses=stalled)]


def cascade_trials(core, size):
    slow = pauses(np.random.default_rng(0), gaps=0.1, stalls=0.997)  # enough to fill every queue
    photos = [photo_trial(core, *crowds(size)), photo_trial(core, *crowds(size), pauses=slow)]
    return [*photos, *hard_trials(core, size)]


def for_mutation(name):
    if name == "cascade":
        core, size = cascade("frontalface_alt2", 3, 5), (141, 67)
        return core, size, cascade_trials(core, size)
    others = {"integral": integral_core(), "haar": haar_core(samples.feature_set("basic"))}
    core = (amfm_cores(samples.design("default"), 2 if name == "amfm" else 1) | others)[name]
    return core, (600, 300), [*pixel_trials(core), largest_frames(core, (600, 300))]
