import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import samples
from checks import assert_exact, photo_trial
from phaseface.haar.cascade import Cascade
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import quantise
from phaseface_hw.cores import amfm_cores, cascade_core, integral_core
from phaseface_hw.export.verilog import export
from phaseface_sim import frames, trials
from phaseface_sim.cocotb_driver import CocotbDriver
from phaseface_sim.verify import judge, traffic

INTEGRAL = integral_core()
MAGIC, CORE, DESIGN, BUILT_SIZE, SIZE, ERRORS, FRAMES, CLOCKS, FRAME_CLOCKS, THRESHOLD = range(
    0, 40, 4
)


@pytest.fixture
def play(tmp_path, monkeypatch):
    def play(core, size, trial, *steps):
        (path := tmp_path / "steps.json").write_text(json.dumps([(*step, 0)[:3] for step in steps]))
        monkeypatch.setenv("STEPS", str(path))
        monkeypatch.syspath_prepend(Path(__file__).parent)
        exported = export(core, size, registers=True)
        [outcome] = CocotbDriver(exported, "icarus", bench="register_bench").run(
            [traffic(trial, exported)]
        )
        return json.loads(path.read_text()), outcome

    return play


def test_it_needs_no_set_up():
    driver = CocotbDriver(export(INTEGRAL, (12, 6), registers=True), "icarus")
    assert_exact(INTEGRAL, driver, [photo_trial(INTEGRAL, samples.noise(6, 12))])


def test_identity_and_refusals(play):
    reads = [("read", offset) for offset in (MAGIC, CORE, DESIGN, BUILT_SIZE, 0x80)]
    refused = [
        ("write", SIZE, [0, 0, 1, 0]),
        ("write", SIZE, [13, 0, 1, 0]),
        ("write", MAGIC, [1]),
        ("write", 0x80, [1]),
    ]
    one_byte = [("write", SIZE + 2, [3]), ("read", SIZE)]
    trial = photo_trial(INTEGRAL, samples.noise(1, 1))
    answers, _ = play(INTEGRAL, (12, 6), trial, *reads, *refused, *one_byte)
    assert answers[:5] == [0x50484643, 0x494E5445, int(INTEGRAL.design[:8], 16), 6 << 16 | 12, None]
    assert answers[5:] == [False] * 4 + [True, 3 << 16 | 12]


def test_a_width_must_be_whole_words(play):
    core = amfm_cores(samples.design("one tap"), 2)["hilbert"]
    writes = [("write", SIZE, [width]) for width in (7, 6)]
    answers, _ = play(core, (12, 1), photo_trial(core, samples.noise(1, 12)), *writes)
    assert answers == [False, True]


def test_a_size_written_in_mid_frame_applies_to_the_next_and_frames_are_counted(play):
    trial = photo_trial(
        INTEGRAL, samples.noise(6, 12), samples.noise(2, 5), samples.noise(2, 5, seed=1)
    )
    steps = [
        ("send", 0, 24),
        ("wait", 40),
        ("write", SIZE, [5, 0, 2, 0]),
        ("send", 24, 92),
        ("wait", 200),
    ]
    reads = [("read", offset) for offset in (ERRORS, FRAMES, FRAME_CLOCKS, CLOCKS)]
    answers, outcome = play(INTEGRAL, (12, 6), trial, *steps, *reads, ("wait", 100), reads[-1])
    assert not judge(INTEGRAL, trial, outcome).mismatches
    assert answers[:4] == [True, 0, 3, (5 + 3) * 2]
    assert answers[4] > 240 and 100 < answers[5] - answers[4] < 112


@pytest.mark.parametrize(
    ("damage", "bit"),
    [
        (frames.short_line, 1),
        (frames.long_line, 2),
        (frames.early_start, 4),
        (frames.missing_start, 8),
    ],
)
def test_each_framing_error_sticks_until_it_is_cleared(play, damage, bit):
    [good] = photo_trial(INTEGRAL, samples.noise(6, 12)).frames
    trial = trials.Trial("damaged", [damage(good), good])
    steps = [
        ("send", 0, 999),
        ("wait", 400),
        ("read", ERRORS),
        ("write", ERRORS, [15 - bit]),
        ("read", ERRORS),
    ]
    answers, outcome = play(
        INTEGRAL, (12, 6), trial, *steps, ("write", ERRORS, [bit]), ("read", ERRORS)
    )
    assert answers == [bit, True, bit, True, 0]
    assert not judge(INTEGRAL, trial, outcome).mismatches


def test_the_cascades_threshold_applies_from_the_next_frame(play):
    spec, scan = quantise(Cascade.load("frontalface_alt").cut(1)), Scan(scale_factor=2)
    grey = samples.noise(26, 30)
    variances = [18**4 * grey[y : y + 18, x : x + 18].var() for y in (1, 3, 5) for x in (1, 5, 9)]
    strict = replace(spec, flat_variance=int(np.median(variances)))
    cores, grey = (
        [cascade_core(each, scan, lanes=3) for each in (spec, strict)],
        samples.noise(26, 30),
    )
    write = ("write", THRESHOLD, list(strict.flat_variance.to_bytes(4, "little")))
    steps = [("send", 0, 30), ("wait", 60), write, ("send", 30, 2 * grey.size), ("wait", 6000)]
    _, outcome = play(cores[0], (30, 26), photo_trial(cores[0], grey, grey), *steps)
    end = outcome.beats["last"].argmax() + 1
    parts = outcome.beats[:end], outcome.beats[end:]
    for core, beats in zip(cores, parts, strict=True):
        assert not judge(core, photo_trial(core, grey), replace(outcome, beats=beats)).mismatches
    assert len(parts[0]) > len(parts[1]) > 1
