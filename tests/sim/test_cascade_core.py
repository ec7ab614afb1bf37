import pytest

import benches
import samples
from checks import assert_exact, photo_trial
from phaseface.haar import model
from phaseface.haar.cascade import Cascade
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import quantise
from phaseface_hw.cores import cascade_core
from phaseface_hw.export.verilog import export
from phaseface_hw.haar.clocks import frame_clocks
from phaseface_hw.haar.ledger import Ledger
from phaseface_hw.haar.plan import Plan
from phaseface_sim.cocotb_driver import CocotbDriver
from phaseface_sim.native import NativeDriver
from phaseface_sim.verify import verify


def test_the_headline_engine_and_its_clock_model():
    plan = Plan(spec=quantise(Cascade.load()), scan=Scan(), size=(320, 240), lanes=31)
    core, frames = cascade_core(plan.spec, plan.scan), benches.crowds(plan.size)
    trials = [photo_trial(core, each) for each in frames]
    verdicts = assert_exact(core, NativeDriver(export(core, plan.size)), trials)
    assert verdicts[0].compared > 100
    for grey, verdict in zip(frames, verdicts, strict=True):
        estimate = frame_clocks(
            plan, [depth for _, depth in model.depths(grey, plan.spec, plan.scan)]
        )
        assert estimate == pytest.approx(verdict.outcome.clocks, rel=0.1)


@pytest.mark.parametrize(
    ("name", "stages", "lanes", "size", "scan"),
    [
        ("frontalface_alt", 99, 5, (67, 45), {}),
        ("frontalface_alt2", 99, 7, (53, 66), {"scale_factor": 1.1}),
        ("eye", 99, 3, (61, 47), {"scale_factor": 1.25, "max_size": (40, 40)}),
        ("phaseface", 99, 5, (58, 49), {}),
        ("frontalface_default", 2, 1, (49, 35), {}),
    ],
)
def test_photographs_and_hard_frames(name, stages, lanes, size, scan):
    core = benches.cascade(name, stages, lanes, **scan)
    trials = benches.cascade_trials(core, size)
    verdicts = assert_exact(core, NativeDriver(export(core, size)), trials)
    assert verdicts[0].compared > 3


@pytest.mark.parametrize(
    ("name", "stages", "lanes"),
    [pytest.param("frontalface_alt", 1, 9, marks=pytest.mark.long), ("frontalface_alt2", 3, 5)],
)
def test_thousands_of_windows_survive_a_slow_sink(name, stages, lanes):
    core, size = benches.cascade(name, stages, lanes), (231, 121)
    trials = benches.cascade_trials(core, size)[:2]
    verdicts = assert_exact(core, NativeDriver(export(core, size)), trials)
    assert verdicts[0].compared > 3000


def test_a_frame_smaller_than_the_window_gives_only_the_closing_word():
    core, grey = benches.cascade("frontalface_alt", 1, 1), samples.noise(9, 30)
    [verdict] = assert_exact(
        core, CocotbDriver(export(core, (30, 9)), "icarus"), [photo_trial(core, grey, grey)]
    )
    assert verdict.compared == 2


@pytest.mark.parametrize(
    ("lanes", "size"), [(7, (480, 330)), pytest.param(31, (640, 480), marks=pytest.mark.long)]
)
def test_a_large_frame_with_its_hidden_pages(lanes, size):
    core = benches.cascade("frontalface_alt2", 2, lanes, scale_factor=2)
    trial = photo_trial(core, *benches.crowds(size)[::2])
    [verdict] = assert_exact(core, NativeDriver(export(core, size)), [trial])
    assert verdict.compared > 10_000


def test_every_group_of_lagging_lanes():
    core, size = benches.cascade("frontalface_alt2", 2, 31, scale_factor=2), (90, 60)
    assert max(Plan(spec=quantise(Cascade.load()), scan=Scan(), size=size, lanes=31).lags) == 5
    trials = benches.cascade_trials(core, size)[:2]
    verdicts = assert_exact(core, NativeDriver(export(core, size)), trials)
    assert verdicts[0].compared > 300


def test_the_engines_assertions_run_in_verilator(monkeypatch, capfd):
    """This fault changes no result, so only an assertion can find it."""
    monkeypatch.setattr(Ledger, "LATENCY", 200)
    core, size = benches.cascade("frontalface_alt", 1, 1, scale_factor=2), (26, 23)
    [verdict] = verify(
        core, NativeDriver(export(core, size)), benches.cascade_trials(core, size)[:1]
    )
    assert verdict.mismatches and "the Verilog ended the simulation" in verdict.message
    assert "ledger: a batch is taken before the last is counted" in capfd.readouterr().err
