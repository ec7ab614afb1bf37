"""A short set of trials that exercises every port of one export, however large its frames.

``verify`` runs them, and the bundled testbench replays them.
"""

from dataclasses import replace

import numpy as np

from phaseface.media.images import resize, sample_face, sample_photo
from phaseface_hw.core import Core
from phaseface_hw.export.verilog import Export
from phaseface_sim import frames, registers
from phaseface_sim.frames import STANDARD_BLANKING, Blanking, SentFrame, frame
from phaseface_sim.trials import Trial, noise, pauses

_MOST_WHOLE_PIXELS = 1500
"""Of a larger frame of fixed size, a slow simulator is sent only the first lines."""
_PICTURE_WIDTH = 72
_FACE_SIDE = 60
_FIFO_WORDS = 200
"""Enough that a slow sink fills the output FIFO."""
_DAMAGES = frames.short_line, frames.long_line, frames.early_start, frames.joined_late
_STANDARDS = "640x480 at 60 Hz", "reduced blanking"
_HIGH_THRESHOLD = (1 << 31) - 1


def port_trials(core: Core, exported: Export, *, seed: int = 0, whole: bool = False) -> list[Trial]:
    """Live sources, gaps and stalls, bad framing, a reset, each bit of the size, and registers.

    With ``whole``, even a large frame is sent to its end, and followed by the start of another.
    """
    random = np.random.default_rng(seed)
    picture, ports = _picture(core, exported), exported.ports
    width, height = exported.size

    def small(columns: int, lines: int) -> SentFrame:
        size = min(columns * core.takes.pixels, width), min(lines, height)
        return noise(core, size if exported.resizable else exported.size, random)

    if exported.resizable or width * height <= _MOST_WHOLE_PIXELS or height == 1:
        short = [small(9, 3), small(9, 3)]
        good = [picture, *short]
        damaged = [each for damage in _DAMAGES for each in (damage(small(9, 3)), small(6, 2))]
        damaged += [picture] * min(-(-_FIFO_WORDS // len(picture.beats)), 20)
    else:
        # A list comes only for a whole frame. The start of another then shows when it is taken.
        is_whole = picture.lines_due is None and not core.input.resizable
        short = [_first_lines(picture, min(2, height - 1), 0) if is_whole else picture]
        good = [picture, *short] if is_whole else short
        damaged = [frames.joined_late(frames.long_line(frames.short_line(picture)))]
        if whole and not is_whole:
            good = [noise(core, exported.size, random), picture]
    if ports["registers"] and core.thresholds:
        good[0] = replace(picture, thresholds=dict.fromkeys(core.thresholds, _HIGH_THRESHOLD))

    trials = [
        Trial(
            "gaps, stalls and broken framing, after a reset",
            damaged,
            before_reset=picture.beats[: picture.line + 1],
            pauses=pauses(random, gaps=0.2, stalls=0.5),
        ),
        Trial("the least blanking", live_frames(core, exported, good)),
    ]
    # A single frame, or one that waits its turn, gains nothing from a second timing.
    for name in _STANDARDS[: 1 if core.input.is_awaited else len(short)]:
        timed = live_frames(core, exported, short, STANDARD_BLANKING[name])
        trials.append(Trial(f"the timing of {name}", timed))
    if exported.resizable:
        # Between them, the largest side and its complement set and clear every bit.
        columns, lines = (
            {side, side ^ (1 << side.bit_length()) - 1} - {0}
            for side in (width // core.takes.pixels, height)
        )
        sized = [*(small(n, 1) for n in sorted(columns)), *(small(1, n) for n in sorted(lines))]
        trials.append(Trial("every bit of the frame size", sized))
    if ports["registers"]:
        trials.append(Trial("every register", [], accesses=registers.sweep(exported)))
    return trials


def live_frames(
    core: Core, exported: Export, sent: list[SentFrame], standard: Blanking | None = None
) -> list[SentFrame]:
    """The frames from a source that never waits, with a standard's blanking or else the least."""
    if not (exported.takes_live_source and core.input.holds_ready):
        return sent
    clocks, lines, word_clocks = standard or Blanking(0, 0)
    blanking = Blanking(
        max(clocks // core.takes.pixels, exported.ports["line_gap"]),
        max(lines, exported.ports.get("flush_lines", 0)),
        word_clocks,
    )
    return frames.live(sent, blanking, awaited=core.input.is_awaited)


def _picture(core: Core, exported: Export) -> SentFrame:
    """As little of a photograph as shows what the core computes."""
    width, height = exported.size
    if not core.input.resizable:
        # Flat but for one face, so that a slow simulator has little but the pyramid to do.
        side = min(_FACE_SIDE, width, height)
        grey = np.pad(resize(sample_face(), (side, side)), [(0, height - side), (0, width - side)])
        return frame("a face", core.takes, core.from_picture(grey))
    unsettled = exported.ports["flush_lines"]
    lines = min(core.blank_lines + unsettled + 2, height)
    if exported.resizable:
        width = min(width, _PICTURE_WIDTH * core.takes.pixels)
    elif width * height <= _MOST_WHOLE_PIXELS:
        lines = height
    grey = resize(sample_photo()[150:][: max(lines, 16)], (width, lines))
    whole = frame("a photograph", core.takes, core.from_picture(grey))
    return (
        whole
        if exported.resizable or lines == height
        else _first_lines(whole, lines, lines - unsettled)
    )


def _first_lines(whole: SentFrame, sent: int, due: int) -> SentFrame:
    planes, beats = whole.planes[:, :sent], whole.beats[: sent * whole.line]
    return replace(whole, planes=planes, beats=beats, lines_due=due)
