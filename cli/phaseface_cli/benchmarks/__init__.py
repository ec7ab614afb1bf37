"""The measurements behind ``phaseface bench``. Each module yields its ``figures``."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import floor, log10
from time import perf_counter

from phaseface.media.grey import Grey
from phaseface.media.images import read_colour, read_grey, sample_path
from phaseface_cli import options as shared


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


def pictures(options: Namespace, *, colour: bool = False) -> Iterator[Grey]:
    names = [name for name, _ in shared.inputs(options.photos, videos=False)]
    return map(read_colour if colour else read_grey, names or [str(sample_path())])
