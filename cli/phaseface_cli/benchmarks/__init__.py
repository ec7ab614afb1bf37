"""The measurements behind ``phaseface bench``. Each module yields its ``figures``."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import floor, log10
from time import perf_counter
from typing import TYPE_CHECKING, Literal, get_args

from phaseface.datasets.settings import Paths
from phaseface.haar.settings import CascadeSettings
from phaseface.settings import FrameSize

if TYPE_CHECKING:
    from phaseface.media.grey import Grey

Suite = Literal[
    "amfm",
    "accuracy",
    "detect",
    "agreement",
    "grouping",
    "engine",
    "methods",
    "training",
    "commands",
]


@dataclass(frozen=True, kw_only=True)
class BenchmarkSettings(CascadeSettings):
    """Which measurements to make, and on what."""

    only: tuple[Suite, ...] = get_args(Suite)
    """Run only these suites."""
    photos: Paths = ()
    """Measure on these pictures or folders. Default: the sample photograph."""
    size: FrameSize = (320, 240)
    """Scale the photos to this size in pixels, for the agreement and engine suites."""
    lanes: int | None = None
    """Give the engine suite's cascade core this many lanes, which must be odd. Default: 31."""

    def pictures(self, *, colour: bool = False) -> Iterator["Grey"]:
        """Read the photos, one at a time."""
        from phaseface.media.folders import find
        from phaseface.media.images import read_colour, read_grey, sample_path

        names = [name for name, _ in find(list(map(str, self.photos)), videos=False)]
        return map(read_colour if colour else read_grey, names or [str(sample_path())])


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    peer: str | None = None
    peer_value: float | None = None

    def __str__(self) -> str:
        digits = max(3 - floor(log10(self.value)), 0) if self.value else 0
        beside = f"{self.peer}: {self.peer_value:.{digits}f}" if self.peer else ""
        return f"{self.name:<52} {self.value:>10.{digits}f} {self.unit:<12} {beside}".rstrip()


def best_seconds(
    *rivals: Callable[[], object], rounds: int = 7, clock: Callable[[], float] = perf_counter
) -> list[float]:
    """The best time of each, after a warm-up. They take turns, so a busy moment hits all alike."""
    times: list[list[float]] = [[] for _ in rivals]
    for _ in range(rounds + 1):
        for rival, taken in zip(rivals, times, strict=True):
            start = clock()
            rival()
            taken.append(clock() - start)
    return [min(taken[1:]) for taken in times]
