"""Pictures and videos alike, as runs of frames."""

import math
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.errors import InputError
from phaseface.media.images import read_colour, read_grey, to_grey

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".3gp", ".mkv", ".webm", ".avi", ".mts", ".m2ts", ".ts"}
    | {".mpg", ".mpeg", ".wmv", ".flv", ".ogv", ".y4m"}
)


class Frame(NamedTuple):
    number: int
    """Among all the frames of its video."""
    time: float | None
    """In seconds from the first frame. A picture has none."""
    read: Callable[[], NDArray[np.uint8]]


@dataclass(frozen=True)
class Clip:
    """Every ``stride``-th frame of a video, from ``start`` seconds to just before ``end``."""

    stride: int = 1
    start: float = 0
    end: float | None = None


def is_video(path: str | Path) -> bool:
    return Path(path).suffix.lower() in VIDEO_SUFFIXES


def frames(path: str | Path, clip: Clip, *, colour: bool = False) -> Generator[Frame, None, None]:
    if not is_video(path):
        yield Frame(0, None, partial(read_colour if colour else read_grey, path))
        return
    from phaseface.media.video import decode

    seen = 0
    for number, (time, rgb) in enumerate(decode(path)):
        if (time := round(time, 6)) >= (math.inf if clip.end is None else clip.end):
            break
        if time >= clip.start:
            if seen % clip.stride == 0:
                yield Frame(number, time, rgb if colour else partial(_grey, rgb))
            seen += 1
    if not seen:
        raise InputError(f"{path}: no frame is in that time range")


def frames_at(
    path: Path, numbers: Sequence[int], *, colour: bool = False
) -> Iterator[NDArray[np.uint8]]:
    """The frames with these numbers, which must not descend."""
    run, frame = frames(path, Clip(), colour=colour), None
    for number in numbers:
        while frame is None or frame.number < number:
            if (frame := next(run, None)) is None:
                raise InputError(f"{path} has no frame {number}")
        yield frame.read()


def _grey(rgb: Callable[[], NDArray[np.uint8]]) -> NDArray[np.uint8]:
    return to_grey(rgb())
