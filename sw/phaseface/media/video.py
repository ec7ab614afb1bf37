"""Video files, through FFmpeg's libraries."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import av
import numpy as np
from numpy.typing import NDArray

from phaseface.errors import InputError

Colour = NDArray[np.uint8]

# No playlists, which would have FFmpeg fetch whatever they name.
_CONTAINERS = "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,yuv4mpegpipe"
_DISORDER = 60
"""Seconds; far more than any packet is out of order by."""


def decode(path: str | Path) -> Iterator[tuple[float, Callable[[], Colour]]]:
    """Each frame's time in seconds from the first, and a function that gives it upright in RGB."""
    with _opened(path) as (container, stream):
        stream.codec_context.thread_type = "AUTO"
        first, time, end, gap = None, -1.0, 0.0, 0.0
        period = float(1 / (stream.guessed_rate or 25))
        for packet in container.demux():
            if packet.pts is not None:
                reached = float((packet.pts + (packet.duration or 0)) * packet.time_base)
                gap, end = (reached - end if end else 0, reached) if reached > end else (gap, end)
            if packet.stream is not stream:
                continue
            for frame in packet.decode():
                if frame.is_corrupt:
                    raise InputError(f"{path}: damaged video after {max(time, 0):.2f} s")
                # AVI has no presentation times, and those that FFmpeg guesses may be out of order.
                if frame.pts is None or container.format.name == "avi":
                    time = 0 if first is None else time + period
                    first = first or 0
                else:
                    first = frame.pts if first is None else first
                    if (frame.pts - first) * stream.time_base < time - 1e-6:  # joined recordings
                        first = frame.pts - round((time + period) / stream.time_base)
                    time = float((frame.pts - first) * stream.time_base)
                yield time, partial(_upright, frame)
        promised = (container.duration or 0) / av.time_base
        if first is None:
            raise InputError(f"{path}: the video has no frames")
        if end < promised - max(0.25, 2 * gap):
            raise InputError(f"{path}: cut short, at {end:.2f} s of {promised:.2f} s")


def most_frames(path: str | Path, end: float | None = None) -> int:
    """A bound that takes no decoding: a packet holds one frame at most."""
    with _opened(path) as (container, stream):
        count, first = 0, None
        for packet in container.demux(stream):
            count += 1
            if packet.pts is not None and not packet.is_discard:
                first = packet.pts if first is None else first
                if end is not None and (packet.pts - first) * stream.time_base > end + _DISORDER:
                    break
        return count


@contextmanager
def _opened(path: str | Path) -> Iterator[tuple[Any, Any]]:
    options = {"format_whitelist": _CONTAINERS}
    try:
        with av.open(f"file:{path}", container_options=options) as file:
            if not (stream := file.streams.best("video")):
                raise InputError(f"{path}: holds no video")
            yield file, stream
    except av.FFmpegError as error:
        cause = error.strerror if isinstance(error, OSError) else f"damaged video: {error.strerror}"
        raise InputError(f"{path}: {cause}") from None


def _upright(frame: av.VideoFrame) -> Colour:
    turned = np.rot90(frame.to_ndarray(format="rgb24"), round(frame.rotation / 90))
    return np.ascontiguousarray(turned, np.uint8)
