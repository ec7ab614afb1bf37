"""The frames that a core is tried on, and the ways that their delivery is made hard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from phaseface.words import Planes, Word
from phaseface_hw.cores import Core
from phaseface_hw.stream.video import Size
from phaseface_sim.traffic import Beats, sent_beat


@dataclass(frozen=True, eq=False)
class Frame:
    name: str
    planes: Planes
    """What the core should work on, once it has mended any bad framing."""
    beats: Beats

    @property
    def line(self) -> int:
        """The words in each line of a good frame."""
        return len(self.beats) // self.planes.shape[1]


@dataclass(frozen=True, eq=False)
class Trial:
    name: str
    frames: Sequence[Frame]
    before_reset: Beats | None = None
    pauses: NDArray[np.bool_] = field(default_factory=lambda: np.zeros((1, 2), bool))


def frame(name: str, word: Word, planes: Planes) -> Frame:
    """Any last word that the picture leaves part empty is filled with its border."""
    if spare := -planes.shape[2] % word.pixels:
        planes = np.pad(planes, [(0, 0), (0, 0), (0, spare)], "edge")
    _, height, width = planes.shape
    beats = np.zeros((height, width // word.pixels), sent_beat(word.bytes))
    beats["data"], beats["width"], beats["height"] = word.pack(planes), width, height
    beats["user"][0, 0] = beats["last"][:, -1] = 1
    return Frame(name, planes, beats.ravel())


def pauses(
    random: np.random.Generator, *, gaps: float, stalls: float, run: int = 1
) -> NDArray[np.bool_]:
    """The source pauses for a share ``gaps`` of all clocks, the sink for ``stalls``, in runs."""
    choices = random.random((997, 2)) < (gaps, stalls)
    choices[3::4] &= run == 1  # bounds the longest pause
    return choices.repeat(run, axis=0)


def hard_trials(core: Core, size: Size | None = None, *, seed: int = 0) -> list[Trial]:
    """Small frames that find faults quickly. With ``size``, each is tiled or cut to that size."""
    random = np.random.default_rng(seed)
    low, high = core.takes.ends[:, :, None, None]

    def fitted(name: str, planes: Planes) -> Frame:
        if size:
            rows, columns = np.arange(size[1]), np.arange(size[0])
            planes = planes.take(rows, 1, mode="wrap").take(columns, 2, mode="wrap")
        return frame(name, core.takes, planes)

    def noise(width: int, height: int) -> Frame:
        width, height = size or (width * core.takes.pixels, height)
        planes = random.integers(low, high + 1, (len(low), height, width))
        return fitted(f"noise {width}x{height}", planes)

    stimuli = [fitted(name, planes) for name, planes in core.stimuli().items()]
    coins = random.random((len(low), 10, 24)) < 0.5
    stimuli += [fitted("extreme noise", np.where(coins, low, high)), noise(70, 11)]
    tiny = [
        (1, 1),
        (2, 1),
        (1, 2),
        (3, 5),
        (1, 1),
        (4, 3),
        (9, 2),
        (1, 10),
        (26, 2),
        (32, 1),
        (33, 2),
    ]
    mended = []
    for damage in DAMAGES:
        mended += [damage(noise(9, 3)), noise(6, 2)]
    interrupted = noise(20, 8).beats
    trials = [
        Trial("stimuli, back to back", stimuli),
        Trial("tiny frames", [noise(*each) for each in tiny]),
        Trial(
            "gaps and stalls",
            [noise(*each) for each in [(37, 6), *tiny[:7], (12, 10)]],
            pauses=pauses(random, gaps=0.4, stalls=0.4),
        ),
        Trial(
            "long stalls",
            [noise(150, 9)],
            pauses=pauses(random, gaps=0, stalls=0.7, run=LONGEST_PAUSE // 3),
        ),
        Trial("broken framing", mended),
        Trial("broken framing, with pauses", mended, pauses=pauses(random, gaps=0.5, stalls=0.2)),
    ]
    for share in (0.02, 0.25, 0.8, 1):
        cut = interrupted[: max(int(share * len(interrupted)), 1)]
        trials.append(Trial(f"reset after {len(cut)} words", [noise(7, 3)], before_reset=cut))
    return trials


LONGEST_PAUSE = 900


def _without(good: Frame, name: str, start: int, stop: int) -> Frame:
    """Lose a run of words, which the core fills with the one before them."""
    kept = np.ones(len(good.beats), bool)
    kept[start:stop] = False
    source = np.maximum.accumulate(np.arange(len(kept)) * kept)
    planes = good.planes.reshape(len(good.planes), len(kept), -1)[:, source].reshape(
        good.planes.shape
    )
    return Frame(name, planes, good.beats[kept])


def short_line(good: Frame) -> Frame:
    width = good.line
    end = min(2 * width, len(good.beats))
    damaged = _without(good, "a short line", end - width // 2, end)
    damaged.beats["last"][end - width // 2 - 1] = 1
    return damaged


def early_start(good: Frame) -> Frame:
    return _without(good, "a frame cut off in mid-line", len(good.beats) // 2 + 1, len(good.beats))


def missing_lines(good: Frame) -> Frame:
    return _without(good, "a frame of one line", good.line, len(good.beats))


def _strays(good: Frame) -> Beats:
    """Words from no frame, which also state a wrong size."""
    strays = good.beats[::-1][:5].copy()
    strays["user"], strays["last"], strays["width"], strays["height"] = 0, 0, 2, 1
    strays["last"][-1] = 1
    return strays


def long_line(good: Frame) -> Frame:
    width = good.line
    beats = np.insert(good.beats, width, _strays(good))
    beats["last"][width - 1] = 0
    return replace(good, name="a long line", beats=beats)


def unended_line(good: Frame) -> Frame:
    beats = good.beats.copy()
    beats["last"][-1] = 0
    return replace(good, name="a last line with no end", beats=beats)


def missing_start(good: Frame) -> Frame:
    headless = good.beats.copy()
    headless["user"] = 0
    beats = np.concatenate([headless, good.beats, _strays(good)])
    return replace(good, name="a frame between stray lines", beats=beats)


DAMAGES: list[Callable[[Frame], Frame]] = [
    short_line,
    long_line,
    early_start,
    missing_lines,
    unended_line,
    missing_start,
]
