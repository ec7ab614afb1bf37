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
    | {".mpg", ".mpeg", ".wmv", ".flv", ".ogv", ".y4m", ".3g2", ".asf", ".vob", ".mxf", ".dv"}
    | {".h264", ".264", ".avc", ".h265", ".265", ".hevc", ".mjpeg", ".mjpg", ".m2v", ".ivf"}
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


def frames(
    path: str | Path, clip: Clip, *, colour: bool = False, done: int = 0
) -> Generator[Frame, None, None]:
    """Yield a picture's one frame, or the clip's frames of a video.

    The first ``done`` of them are not expected to be read, and so are not decoded.
    """
    if not is_video(path):
        yield Frame(0, None, partial(read_colour if colour else read_grey, path))
        return
    from phaseface.media.video import decode

    seen, reached = 0, -1

    def wanted(number: int, time: float) -> bool:
        """Frames up to ``reached`` have come, and any after it may be in the clip."""
        return time >= clip.start and seen + number - reached > done * clip.stride

    for number, time, rgb in decode(path, clip.start, wanted if done else None):
        reached = number
        if time >= (math.inf if clip.end is None else clip.end):
            break
        if time >= clip.start:
            if seen % clip.stride == 0:
                read = rgb or partial(_frame_at, path, number)
                yield Frame(number, time, read if colour else partial(_grey, read))
            seen += 1
    if not seen:
        raise InputError(f"{path}: no frame is in that time range")


def frames_at(
    path: Path, numbers: Sequence[int], *, colour: bool = False
) -> Iterator[NDArray[np.uint8]]:
    """Yield the frames with these numbers, which must not descend."""
    run, frame = frames(path, Clip(), colour=colour, done=min(numbers, default=0)), None
    for number in numbers:
        while frame is None or frame.number < number:
            if (frame := next(run, None)) is None:
                raise InputError(f"{path} has no frame {number}")
        yield frame.read()


def _frame_at(path: str | Path, number: int) -> NDArray[np.uint8]:
    return next(frames_at(Path(path), [number], colour=True))


def _grey(rgb: Callable[[], NDArray[np.uint8]]) -> NDArray[np.uint8]:
    return to_grey(rgb())
