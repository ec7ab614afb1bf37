"""What real systems do to a core: a source that cannot wait, a reset at any time, and real RAM."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import benches
import samples
from checks import assert_exact, photo_trial, run_tool, some_long
from phaseface.media.images import resize
from phaseface_hw.cores import amfm_cores, haar_core, integral_core
from phaseface_hw.export.verilog import export
from phaseface_sim import rtl
from phaseface_sim.frames import STANDARD_BLANKING, Blanking, live
from phaseface_sim.native import NativeDriver
from phaseface_sim.port_trials import live_frames, port_trials
from phaseface_sim.trials import Trial, hard_trials, noise
from phaseface_sim.verify import traffic, verify

AMFM = ["hilbert", "gabor", "dca", "amfm"]
SMALL_CASCADE = ("frontalface_alt2", 2, 3), (24, 22)


def streaming(name, design="default", pixels=1):
    if name in AMFM:
        return amfm_cores(samples.design(design), pixels)[name]
    return integral_core() if name == "integral" else haar_core(samples.feature_set("basic"))


def small_cascade():
    return benches.cascade(*SMALL_CASCADE[0], scale_factor=2), SMALL_CASCADE[1]


@pytest.mark.parametrize(
    ("name", "design", "pixels"),
    some_long(
        [
            *((name, "default", 1) for name in [*AMFM, "integral", "haar"]),
            *((name, "default", pixels) for name in AMFM for pixels in (2, 4)),
            ("amfm", "coarse", 4),
        ],
        lambda name, design, pixels: (
            pixels > 1 and design == "default" and (name, pixels) != ("hilbert", 2)
        ),
    ),
)
def test_a_source_that_never_waits_loses_nothing(name, design, pixels):
    core = streaming(name, design, pixels)
    exported, random = rtl.export_for(core), np.random.default_rng(0)
    sizes = [(1, 1), (1, 1), (2, 1), (1, 3), (3, 2), (160, 30), (160, 30), (33, 9)]
    sent = [noise(core, (width * pixels, height), random) for width, height in sizes]
    trials = [
        Trial(str(blanking), live_frames(core, exported, sent, blanking))
        for blanking in [None, *STANDARD_BLANKING.values()]
    ]
    assert_exact(core, NativeDriver(exported), trials)


@pytest.mark.parametrize("short_by", [(1, 0), (0, 1)])
def test_less_than_the_stated_blanking_is_reported(short_by):
    core = streaming("amfm")
    exported = rtl.export_for(core)
    least = np.subtract((exported.ports["line_gap"], exported.ports["flush_lines"]), short_by)
    sent = photo_trial(core, *[samples.noise(9, 20)] * 2).frames
    [verdict] = verify(
        core, NativeDriver(exported), [Trial("", live(sent, Blanking(*least.tolist())))]
    )
    assert verdict.mismatches and "cannot wait lost a word" in verdict.message


def test_two_whole_frames_from_a_vga_camera():
    core = streaming("amfm")
    exported = rtl.export_for(core)
    sent = photo_trial(core, *(resize(each, (640, 480)) for each in samples.photos()[:2])).frames
    timed = live(sent, STANDARD_BLANKING["640x480 at 60 Hz"])
    [verdict] = assert_exact(core, NativeDriver(exported), [Trial("VGA", timed)])
    starts = verdict.outcome.beats["clock"][verdict.outcome.beats["user"] == 1]
    assert np.diff(starts).tolist() == [800 * 525]


@pytest.mark.parametrize(
    ("name", "lost"),
    some_long(
        [(name, lost) for name in ("integral", "amfm", "cascade") for lost in (1, 5, 24, 100)],
        lambda name, lost: name != "integral" and lost != 24,
    ),
)
def test_a_camera_recovers_from_a_frame_that_was_cut_short(name, lost, tmp_path):
    """Filling that frame stalls the next, whose own lost words must not stall the one after."""
    core, size = small_cascade() if name == "cascade" else (streaming(name, "one tap"), (24, 22))
    exported, photo = export(core, size), benches.crowds(size)[2]
    [good] = photo_trial(core, photo).frames
    words = [f"{each['user']}{each['last']}{each['data'][0]:02x}" for each in good.beats]
    (tmp_path / "frame.hex").write_text("\n".join(words))
    settings = {
        "GAP": exported.ports["line_gap"],
        "BLANK": exported.ports.get("flush_lines", 0) * (24 + exported.ports["line_gap"]),
        "LOST": lost,
        "FRAMES": 14 if name == "cascade" else 6,  # the cascade skips those that find it busy
        "CORE": exported.name,
        "DATA": f"{exported.sink.name}_tdata",
        "VALID": f"{exported.sink.name}_tvalid",
        "READY": f"{exported.sink.name}_tready",
    }
    defines = [f"-D{key}={value}" for key, value in settings.items()]
    files = Path(__file__).with_name("camera.v"), exported.write(tmp_path)
    run_tool("icarus", "iverilog", "-o", "bench", *defines, *files, cwd=tmp_path)
    printed = re.findall(r"(?m)^word (\w+)", run_tool("icarus", "vvp", "bench", cwd=tmp_path))
    answer = core.output.beats(core.model(good.planes)).ravel()["data"]
    expected = [int.from_bytes(each, "little") for each in answer]
    assert len(expected) > 1
    assert sorted(int(each, 16) for each in printed[-2 * len(expected) :]) == sorted(2 * expected)


def test_the_cascade_is_ready_only_for_a_whole_frame():
    """Each frame's first word waits for tready, and the rest follow it whatever tready does."""
    core, size = small_cascade()
    exported = export(core, size)
    sent = photo_trial(core, *benches.crowds(size)).frames
    trials = [Trial("", live_frames(core, exported, sent)), *port_trials(core, exported)]
    assert_exact(core, NativeDriver(exported), trials)


def resets(core, exported, good, step):
    """A trial for each clock from a frame's first word to its last result."""
    driver = NativeDriver(exported)
    [whole] = driver.run([traffic(Trial("", [good]), exported)])
    words, line = len(good.beats), good.line
    # After a line's last word come the gap's clocks, and after the frame's, all the rest.
    delays = dict.fromkeys(range(line, words, line), exported.ports["line_gap"] + 1)
    delays[words] = whole.clocks
    moments = [(n, delay) for n in range(1, words + 1) for delay in range(delays.get(n, 1))]
    return driver, [
        Trial(f"reset {delay} clocks after word {n}", [good], good.beats[:n], delay)
        for n, delay in moments[::step]
    ]


@pytest.mark.parametrize(
    ("name", "step"),
    some_long(
        [("amfm", 3), ("integral", 1), ("haar", 7), ("amfm", 1), ("haar", 1)],
        lambda name, step: step == 1 and name != "integral",
    ),
)
def test_a_reset_at_any_clock(name, step):
    core = streaming(name)
    size = (26, 25) if name == "haar" else (5, 3)
    good = noise(core, size, np.random.default_rng(0))
    assert_exact(core, *resets(core, rtl.export_for(core), good, step))


@pytest.mark.parametrize("step", [7, pytest.param(1, marks=pytest.mark.long)])
def test_a_reset_at_any_clock_of_the_cascades_scan(step):
    core, size = small_cascade()
    [good] = photo_trial(core, benches.crowds(size)[2]).frames  # the one with a window to find
    driver, trials = resets(core, export(core, size), good, step)
    assert trials[-1].reset_delay > 500
    assert all(each.compared > 1 for each in assert_exact(core, driver, trials))


def with_hostile_memories(exported):
    """Each RAM starts full of noise, and gives noise for a word that is written as it is read."""
    noise_word = "{" + ", ".join(["$random"] * 64) + "}"
    verilog, cleared = re.subn(r"(\[k\]) = 0;", rf"\1 = {noise_word};", exported.verilog)
    ports = re.compile(
        r"(?P<write>\) if \((?P<enable>.+)\) (?P<ram>\w+)\[(?P<written>.+)\] <= .*\n)"
        r"(?P<reads>(?:.* <= (?P=ram)\[.+\];\n)+)"
    )

    def collide(match):
        def spoil(read):
            clash = f"({match['enable']}) && ({match['written']}) == ({read[1]})"
            return f"{clash} ? {noise_word} : {read[0]}"

        return match["write"] + re.sub(rf"(?<=<= ){match['ram']}\[(.+)\];", spoil, match["reads"])

    verilog, collided = ports.subn(collide, verilog)
    assert cleared == collided == exported.verilog.count("no_rw_check") > 0
    verilog = f"/* verilator lint_off WIDTH */\n{verilog}"
    return replace(exported, verilog=verilog)


@pytest.mark.parametrize(
    ("name", "design"),
    some_long(
        [("amfm", "coarse"), ("amfm", "default"), ("integral", ""), ("haar", "")],
        lambda _, design: design == "default",
    ),
)
def test_hostile_memories_change_nothing(name, design):
    core = streaming(name, design)
    exported = with_hostile_memories(export(core, (160, 160), size_ports=True))
    assert_exact(core, NativeDriver(exported), benches.pixel_trials(core, 60))


def test_hostile_memories_change_nothing_in_the_cascade():
    core, size = benches.cascade("frontalface_alt2", 3, 3), (61, 47)
    trials = [*benches.cascade_trials(core, size)[:2], *hard_trials(core, size)[-3:]]
    assert_exact(core, NativeDriver(with_hostile_memories(export(core, size))), trials)
