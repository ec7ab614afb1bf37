"""The measurements behind ``phaseface bench``. Each module yields its ``figures``."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from time import perf_counter

from phaseface.media.grey import Grey
from phaseface.media.images import read_grey, sample_photo


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    peer: str | None = None
    peer_value: float | None = None

    def __str__(self) -> str:
        beside = f"{self.peer}: {self.peer_value:.4g}" if self.peer else ""
        return f"{self.name:<52} {self.value:>10.4g} {self.unit:<12} {beside}".rstrip()


def best_seconds(*rivals: Callable[[], object], rounds: int = 7) -> list[float]:
    """The best time of each, after a warm-up. They take turns, so a busy moment hits all alike."""
    times: list[list[float]] = [[] for _ in rivals]
    for _ in range(rounds + 1):
        for rival, taken in zip(rivals, times, strict=True):
            start = perf_counter()
            rival()
            taken.append(perf_counter() - start)
    return [min(taken[1:]) for taken in times]


def pictures(photos: Sequence[str]) -> Iterator[Grey]:
    return map(read_grey, photos) if photos else iter([sample_photo()])
