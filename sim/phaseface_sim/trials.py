"""The frames that a core is tried on, and the ways that their delivery is made hard."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phaseface.words import Planes
from phaseface_hw.core import Core
from phaseface_hw.stream.video import Size
from phaseface_sim.frames import DAMAGES, SentFrame, frame
from phaseface_sim.traffic import Beats

LONGEST_PAUSE = 900


@dataclass(frozen=True, eq=False)
class Trial:
    name: str
    frames: Sequence[SentFrame]
    before_reset: Beats | None = None
    reset_delay: int = 0
    """The clocks between the last of those beats and the reset."""
    pauses: NDArray[np.bool_] = field(default_factory=lambda: np.zeros((1, 2), bool))
    accesses: NDArray[Any] | None = None
    """To any registers. By default, those that set up each frame and read its status."""


def noise(core: Core, size: Size, random: np.random.Generator) -> SentFrame:
    """A frame whose fields take any value that they can hold."""
    (low, high), (width, height) = core.takes.ends[:, :, None, None], size
    planes = random.integers(low, high + 1, (len(low), height, width))
    return frame(f"noise {width}x{height}", core.takes, planes)


def pauses(
    random: np.random.Generator, *, gaps: float, stalls: float, run: int = 1
) -> NDArray[np.bool_]:
    """The source pauses for a share ``gaps`` of all clocks, the sink for ``stalls``, in runs."""
    choices = random.random((997, 2)) < (gaps, stalls)
    choices[3::4] &= run == 1  # bounds the longest pause
    return choices.repeat(run, axis=0)


def hard_trials(
    core: Core, size: Size | None = None, *, largest: Size | None = None, seed: int = 0
) -> list[Trial]:
    """Small frames that find faults quickly. Each is tiled to ``size``, or cut to ``largest``."""
    random = np.random.default_rng(seed)
    low, high = core.takes.ends[:, :, None, None]

    def allowed(width: int, height: int) -> Size:
        most = largest or (width, height)
        return size or (min(width, most[0]), min(height, most[1]))

    def fitted(name: str, planes: Planes) -> SentFrame:
        columns, rows = map(np.arange, allowed(planes.shape[2], planes.shape[1]))
        tiled = planes.take(rows, 1, mode="wrap").take(columns, 2, mode="wrap")
        return frame(name, core.takes, tiled)

    def noisy(words: int, lines: int) -> SentFrame:
        return noise(core, allowed(words * core.takes.pixels, lines), random)

    stimuli = [fitted(name, planes) for name, planes in core.stimuli().items()]
    coins = random.random((len(low), 10, 24)) < 0.5
    stimuli += [fitted("extreme noise", np.where(coins, low, high)), noisy(70, 11)]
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
        mended += [damage(noisy(9, 3)), noisy(6, 2)]
    interrupted = noisy(20, 8).beats
    trials = [
        Trial("stimuli, back to back", stimuli),
        Trial("tiny frames", [noisy(*each) for each in tiny]),
        Trial(
            "gaps and stalls",
            [noisy(*each) for each in [(37, 6), *tiny[:7], (12, 10)]],
            pauses=pauses(random, gaps=0.4, stalls=0.4),
        ),
        Trial(
            "long stalls",
            [noisy(150, 9)],
            pauses=pauses(random, gaps=0, stalls=0.7, run=LONGEST_PAUSE // 3),
        ),
        Trial("broken framing", mended),
        Trial("broken framing, with pauses", mended, pauses=pauses(random, gaps=0.5, stalls=0.2)),
    ]
    for share in (0.02, 0.25, 0.8, 1):
        cut = interrupted[: max(int(share * len(interrupted)), 1)]
        trials.append(Trial(f"reset after {len(cut)} words", [noisy(7, 3)], before_reset=cut))
    return trials
