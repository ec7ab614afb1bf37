"""Frames as a source sends them: whole or in part, well framed or damaged, patient or live."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from phaseface.words import Planes, Word
from phaseface_hw.ports.inputs import StreamingInput
from phaseface_sim.traffic import Beats, sent_beat


@dataclass(frozen=True, eq=False)
class SentFrame:
    name: str
    planes: Planes
    """What the core should work on, once it has mended any bad framing."""
    beats: Beats
    line: int
    """The words in each line of a good frame."""
    errors: frozenset[str] = frozenset()
    """The framing errors that the core should flag."""
    thresholds: Mapping[str, int] = field(default_factory=dict)
    """Those that registers set for this frame."""
    lines_due: int | None = None
    """Of a frame that stops after its first lines, how many lines should come out."""


def frame(name: str, word: Word, planes: Planes) -> SentFrame:
    """Any last word that the picture leaves part empty is filled with its border."""
    if spare := -planes.shape[2] % word.pixels:
        planes = np.pad(planes, [(0, 0), (0, 0), (0, spare)], "edge")
    _, height, width = planes.shape
    words = StreamingInput(word).beats(planes)
    beats = np.zeros(words.shape, sent_beat(word.bytes))
    beats[["user", "last", "data"]] = words
    # Only the first word states the right size, since that is when the core must sample it.
    beats["width"], beats["height"] = word.pixels, 1
    beats["width"][0, 0], beats["height"][0, 0] = width, height
    return SentFrame(name, planes, beats.ravel(), beats.shape[1])


class Blanking(NamedTuple):
    """The idle time that a live source leaves."""

    clocks: int
    """After each line."""
    lines: int
    """After each frame."""
    word_clocks: int = 1
    """From one word to the next."""


STANDARD_BLANKING = {
    "640x480 at 60 Hz": Blanking(160, 45),
    "720p60": Blanking(370, 30),
    "1080p60": Blanking(280, 45),
    "reduced blanking": Blanking(80, 31),
    "an OV7670 camera": Blanking(288, 30, word_clocks=2),
}
"""At one pixel a word."""


def live(
    frames: Sequence[SentFrame], blanking: Blanking, *, awaited: bool = False
) -> list[SentFrame]:
    """The frames from a source that ignores ``tready``, as a camera does.

    If each frame is ``awaited``, the source starts it only once it sees ``tready``.
    """
    timed, pause = [], 0
    for each in frames:
        beats = each.beats.copy()
        beats["live"], beats["idle"] = 1, blanking.word_clocks - 1
        beats["idle"][1:][beats["last"][:-1] == 1] += blanking.clocks
        beats["live"][0], beats["idle"][0] = not awaited, 0 if awaited else pause
        line = each.line * blanking.word_clocks + blanking.clocks
        pause = blanking.word_clocks - 1 + blanking.clocks + blanking.lines * line
        timed.append(replace(each, beats=beats))
    return timed


def _damaged(good: SentFrame, name: str, beats: Beats, error: str) -> SentFrame:
    return replace(good, name=name, beats=beats, errors=good.errors | {error})


def _without(good: SentFrame, name: str, start: int, stop: int, error: str) -> SentFrame:
    """Lose a run of words, which the core fills with the one before them."""
    kept = np.ones(len(good.beats), bool)
    kept[start:stop] = False
    if kept.all():
        return good
    source = np.maximum.accumulate(np.arange(len(kept)) * kept)
    words = good.planes.reshape(len(good.planes), len(kept), -1)
    filled = replace(good, planes=words[:, source].reshape(good.planes.shape))
    return _damaged(filled, name, good.beats[kept], error)


def _strays(good: SentFrame) -> Beats:
    """Words from no frame, which also state a wrong size."""
    strays = good.beats[::-1][:5].copy()
    strays["user"], strays["last"], strays["width"], strays["height"] = 0, 0, 2, 1
    strays["last"][-1] = 1
    return strays


def short_line(good: SentFrame) -> SentFrame:
    end, lost = min(2 * good.line, len(good.beats)), good.line // 2
    damaged = _without(good, "a short line", end - lost, end, "short_line")
    damaged.beats["last"][end - lost - 1] = 1
    return damaged


def early_start(good: SentFrame) -> SentFrame:
    words = len(good.beats)
    return _without(good, "a frame cut off in mid-line", words // 2 + 1, words, "early_start")


def missing_lines(good: SentFrame) -> SentFrame:
    return _without(good, "a frame of one line", good.line, len(good.beats), "early_start")


def long_line(good: SentFrame) -> SentFrame:
    beats = np.insert(good.beats, good.line, _strays(good))
    beats["last"][good.line - 1] = 0
    return _damaged(good, "a long line", beats, "long_line")


def unended_line(good: SentFrame) -> SentFrame:
    beats = good.beats.copy()
    beats["last"][-1] = 0
    return _damaged(good, "a last line with no end", beats, "long_line")


def joined_late(good: SentFrame) -> SentFrame:
    beats = np.concatenate([_strays(good), good.beats])
    return _damaged(good, "a frame after the end of another", beats, "missing_start")


def missing_start(good: SentFrame) -> SentFrame:
    headless = good.beats.copy()
    headless["user"] = 0
    beats = np.concatenate([headless, good.beats, _strays(good)])
    return _damaged(good, "a frame between stray lines", beats, "missing_start")


DAMAGES: list[Callable[[SentFrame], SentFrame]] = [
    short_line,
    long_line,
    early_start,
    missing_lines,
    unended_line,
    missing_start,
]
