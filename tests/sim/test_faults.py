"""The benches can fail."""

import re
from dataclasses import replace

import pytest

import samples
from checks import photo_trial
from phaseface.haar.cascade import Cascade
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import quantise
from phaseface_hw.cores import amfm_cores, cascade_core
from phaseface_hw.export.verilog import export
from phaseface_sim.cocotb_driver import CocotbDriver
from phaseface_sim.native import NativeDriver
from phaseface_sim.trials import hard_trials
from phaseface_sim.verify import verify

DESIGN = samples.design("coarse")


@pytest.mark.parametrize(
    ("name", "taps", "index"),
    [
        ("hilbert", "hilbert", 0),
        ("gabor", "gabor_imag", (4, 1, 2)),
        ("amfm", "gabor_real", (0, 0, 0)),
    ],
)
def test_one_wrong_coefficient_fails(name, taps, index):
    changed = getattr(DESIGN, taps).copy()
    changed[index] += 1
    wrong, core = amfm_cores(replace(DESIGN, **{taps: changed}))[name], amfm_cores(DESIGN)[name]
    assert wrong.gives == core.gives
    driver = CocotbDriver(export(wrong, (160, 160), size_ports=True), "icarus")
    [verdict] = verify(core, driver, hard_trials(core)[:1])
    assert verdict.mismatches and verdict.difference.any()
    assert re.search(
        r"pixel x=\d+ y=\d+: \w+ is -?\d+ in Verilog, -?\d+ in the model", verdict.message
    )


@pytest.mark.parametrize(
    "driver", [NativeDriver, lambda exported: CocotbDriver(exported, "icarus")]
)
@pytest.mark.parametrize(
    ("ready", "complaint"),
    [("1'b1", "changed while it was stalled"), ("1'b0", "hung|too many|final tlast")],
)
def test_a_core_that_ignores_ready_fails(driver, ready, complaint):
    core = amfm_cores(DESIGN)["hilbert"]
    good = export(core, (160, 160), size_ports=True)
    assert good.verilog.count("(m_axis_video_tready)") == 1
    broken = replace(good, verilog=good.verilog.replace("(m_axis_video_tready)", f"({ready})"))
    [trial] = [each for each in hard_trials(core) if each.name == "gaps and stalls"]
    [verdict] = verify(core, driver(broken), [trial])
    assert verdict.mismatches and re.search(complaint, verdict.message)


def test_one_wrong_stage_threshold_fails():
    spec = quantise(Cascade.load("frontalface_alt").cut(1))
    [stage] = spec.stages
    lenient = replace(spec, stages=(stage._replace(bias=stage.bias + (1 << 17)),))
    core, wrong = (cascade_core(each, Scan(), lanes=3) for each in (spec, lenient))
    driver = CocotbDriver(export(wrong, (30, 26)), "icarus")
    [verdict] = verify(core, driver, [photo_trial(core, samples.noise(26, 30))])
    assert verdict.mismatches and "comes only from the Verilog" in verdict.message
