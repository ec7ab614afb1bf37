"""Reading video files, through FFmpeg's libraries."""

import math
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import partial
from itertools import islice
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.sidedata.sidedata import SideDataContainer
from numpy.typing import NDArray

from phaseface.errors import InputError
from phaseface.media.demuxing import Demuxer
from phaseface.media.images import resize
from phaseface.media.levels import FULL_SCALE, on_white, to_bytes, white_level
from phaseface.media.seeking import Clock, LostCount, decoded, jump, skim

Colour = NDArray[np.uint8]
Shown = tuple[int, float, Callable[[], Colour] | None]

# These keep no presentation times, and those that FFmpeg guesses may be out of order.
_UNTIMED = ("avi", "h264", "hevc", "m4v", "mpegvideo", "mjpeg", "jpeg_pipe", "mpjpeg")
# No playlists, which would have FFmpeg fetch whatever they name.
_CONTAINERS = ",".join(("mov,matroska,mpegts,mpeg,flv,asf,ogg,yuv4mpegpipe,ivf,mxf,dv", *_UNTIMED))
_DISORDER = 60
"""Seconds; far more than any packet is out of order by."""
_BT709, _HDR = 1, (16, 18)
"""H.273's codes for ordinary video, and for the PQ and HLG curves."""
_MOST_STRETCH = 8
_DEPTH_SAMPLES = 16


def decode(
    path: str | Path, start: float = 0, wanted: Callable[[int, float], bool] | None = None
) -> Iterator[Shown]:
    """Yield each frame's number, its time in seconds, and a function that gives it in RGB.

    Frames before ``start`` may be left out. Those before the first that is ``wanted``, by its
    number and time, may have no function. Every later frame must be wanted too.
    """
    last = -1
    if start > 0 or wanted:
        with suppress(LostCount):
            for shown in _decode(path, start, wanted or (lambda _, time: time >= start)):
                last = shown[0]
                yield shown
            return
    yield from islice(_decode(path, 0, None), last + 1, None)


def most_frames(path: str | Path, end: float | None = None) -> int:
    """Return a bound that takes no decoding: a packet holds one frame at most."""
    try:
        return _count_packets(path, math.inf if end is None else end, seek=True)
    except LostCount:
        return _count_packets(path, math.inf if end is None else end, seek=False)


def _count_packets(path: str | Path, end: float, *, seek: bool) -> int:
    with _opened(path) as (container, stream):
        count, tick, packets = 0, float(stream.time_base or 0), container.demux(stream)
        for first in packets:
            count += 1
            if first.pts is not None and not first.is_discard:
                break
        else:
            return count
        if seek and (landed := jump(container, stream, [first], first.pts, end)):
            count, packets = count + landed[1] + 1, container.demux(stream)
        for packet in packets:
            count += 1
            if packet.pts is not None and (packet.pts - first.pts) * tick > end + _DISORDER:
                break
        return count


def _decode(
    path: str | Path, start: float, wanted: Callable[[int, float], bool] | None
) -> Generator[Shown, None, None]:
    with _opened(path) as (container, stream):
        stream.codec_context.thread_type = "AUTO"
        timed = container.format.name not in _UNTIMED
        rate = stream.guessed_rate if timed or stream.frames else stream.codec_context.framerate
        clock = Clock(_fraction(stream.time_base) if timed else None, float(1 / (rate or 25)))
        stretch = _fraction(stream.sample_aspect_ratio)
        if not 1 / _MOST_STRETCH <= stretch <= _MOST_STRETCH:
            raise InputError(f"{path}: damaged video: its pixels have an aspect of {stretch}")
        show = partial(_shown, stretch=stretch, white=_white(path, stream))
        demux = Demuxer(path, container, stream, timed)
        frames = decoded(stream, demux.packets())
        if wanted:
            try:
                frames = yield from skim(container, stream, demux.packets, clock, start, wanted)
            except av.FFmpegError as error:  # which decoding from the start may not meet
                raise LostCount from error
        try:
            for frame in frames:
                if frame.is_corrupt:
                    raise InputError(f"{path}: damaged or cut short, after {clock.time:.2f} s")
                yield *clock.stamp(frame.pts), partial(show, frame)
        except av.InvalidDataError:
            raise InputError(f"{path}: damaged or cut short, after {clock.time:.2f} s") from None
        if not clock.number:
            raise InputError(f"{path}: the video has no frames")
        if demux.ended_early():
            raise InputError(f"{path}: cut short, after {clock.time:.2f} s")


@contextmanager
def _opened(path: str | Path) -> Iterator[tuple[InputContainer, av.VideoStream]]:
    options = {"format_whitelist": _CONTAINERS}
    try:
        with av.open(f"file:{path}", container_options=options) as file:
            if not isinstance(stream := file.streams.best("video"), av.VideoStream):
                raise InputError(f"{path}: holds no video")
            if stream.codec_context is None:
                raise InputError(f"{path}: there is no decoder for its codec")
            if file.format.name == "mpeg":  # times only some of its frames
                file.flags |= av.container.Flags.gen_pts.value
            yield file, stream
    except av.FFmpegError as error:
        cause = error.strerror if isinstance(error, OSError) else f"damaged video: {error.strerror}"
        raise InputError(f"{path}: {cause}") from None


def _fraction(ratio: av.AVRational | None) -> Fraction:
    return Fraction(ratio.numerator, ratio.denominator) if ratio else Fraction(1)


def _white(path: str | Path, stream: av.VideoStream) -> int | None:
    """The white level of 16-bit grey or RGB, which a camera may not fill: one for all frames."""
    layout = stream.codec_context.format
    if not layout or layout.components[0].bits != 16 or layout.name.startswith(("yuv", "p0")):
        return None
    with _opened(path) as (container, stream):
        whites = []
        for k in range(_DEPTH_SAMPLES):
            with suppress(av.FFmpegError):  # reported if that frame is read
                if k:
                    container.seek((container.duration or 0) * k // _DEPTH_SAMPLES)
                frames = islice(container.decode(stream), 1)
                samples = (frame.to_ndarray(format="rgb48le").view(np.uint16) for frame in frames)
                whites += [white_level(each) for each in samples if each.any()]
        return white if (white := max(whites, default=FULL_SCALE)) < FULL_SCALE else None


def _shown(frame: av.VideoFrame, stretch: Fraction, white: int | None) -> Colour:
    """As a player shows it: opaque, with square pixels, and upright."""
    if white:
        rgb = to_bytes(frame.to_ndarray(format="rgb48le").view(np.uint16), white)
    elif frame.color_trc in _HDR:  # would look washed out
        toned = frame.reformat(format="rgb24", dst_color_trc=_BT709, dst_color_primaries=_BT709)
        rgb = toned.to_ndarray().view(np.uint8)
    elif any(component.is_alpha for component in frame.format.components):
        rgb = on_white(frame.to_ndarray(format="rgba").view(np.uint8))
    else:
        rgb = frame.to_ndarray(format="rgb24").view(np.uint8)
    if (width := max(round(frame.width * stretch), 1)) != frame.width:
        rgb = resize(rgb, (width, frame.height))
    # `frame.side_data` would make a cycle, which keeps the pixels until the next collection.
    if matrix := SideDataContainer(frame).get("DISPLAYMATRIX"):  # type: ignore[call-arg]
        # It takes the stored (x, y) to (ax + cy, bx + dy).
        (a, b), (c, d) = np.frombuffer(bytes(matrix), np.int32).reshape(3, 3)[:2, :2].tolist()
        if abs(b) > abs(a):
            rgb, a, d = rgb.swapaxes(0, 1), c, b
        rgb = rgb[:: -1 if d < 0 else 1, :: -1 if a < 0 else 1]
    return np.ascontiguousarray(rgb)
