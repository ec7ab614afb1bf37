"""What the register bench leaves out. test_benches.py runs that."""

from dataclasses import replace

import numpy as np

import samples
from benches import cascade
from checks import assert_exact, photo_trial
from phaseface_hw.cores import integral_core
from phaseface_hw.export.verilog import export
from phaseface_sim.cocotb_driver import CocotbDriver
from phaseface_sim.traffic import ACCESS


def test_it_needs_no_set_up():
    core = integral_core()
    driver = CocotbDriver(export(core, (12, 6), registers=True), "icarus")
    trial = photo_trial(core, samples.noise(6, 12), accesses=np.zeros(0, ACCESS))
    assert_exact(core, driver, [trial])


def test_the_cascades_threshold_is_the_least_variance_term():
    core, grey = cascade("frontalface_alt", 1, 3, scale_factor=2), samples.noise(26, 30)
    variances = [18**4 * grey[y : y + 18, x : x + 18].var() for y in (1, 3, 5) for x in (1, 5, 9)]
    trial = photo_trial(core, grey)
    strict = replace(trial.frames[0], thresholds={"flat_variance": int(np.median(variances))})
    driver = CocotbDriver(export(core, (30, 26), registers=True), "icarus")
    [verdict] = assert_exact(core, driver, [replace(trial, frames=[*trial.frames, strict])])
    first, both = np.flatnonzero(verdict.outcome.beats["last"]) + 1
    assert first > both - first > 1
