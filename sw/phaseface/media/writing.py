"""Writing pictures and videos."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import cast

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from phaseface.errors import InputError
from phaseface.files import replacing

Colour = NDArray[np.uint8]

_TICK = Fraction(1, 90_000)
_BT709, _UNSTATED, _HDR = 1, (0, 2, 3), (16, 18)
"""Codes of H.273."""


def write_picture(path: Path, pixels: NDArray[np.uint8], *, named: bool = False) -> None:
    """Write grey or RGB pixels. Only a PNG that the user ``named`` replaces one of theirs."""
    with replacing(path, named=named) as scratch:
        try:
            Image.fromarray(pixels).save(scratch)
        except ValueError as error:  # too large for the format
            raise InputError(f"{path}: cannot write: {error}") from None


@contextmanager
def writing(
    path: Path, *, named: bool = False, like: str | None = None
) -> Iterator[Callable[[float, Colour], None]]:
    """Yield a function that adds an RGB frame at a time in seconds.

    The frames have the primaries and transfer of the video that they are ``like``, or else those
    of BT.709. They are stored with its matrix, in limited range, and all four are tagged.
    """
    import av  # late, as most commands write no video
    from av.video.reformatter import ColorRange, Colorspace

    with (
        replacing(path, alone=True, named=named) as scratch,
        av.open(f"file:{scratch}", "w") as container,
    ):
        codec = "libvpx-vp9" if path.suffix.lower() == ".webm" else "libx264"
        stream = cast("av.VideoStream", container.add_stream(codec, options={"crf": "20"}))
        context = stream.codec_context
        stream.time_base = context.time_base = _TICK
        context.colorspace, context.color_range = _BT709, ColorRange.MPEG
        last = -1

        def add(time: float, colour: Colour) -> None:
            nonlocal last
            # Players expect 4:2:0, whose sides are even.
            even = np.pad(colour, [(0, len(colour) % 2), (0, colour.shape[1] % 2), (0, 0)], "edge")
            if last < 0:
                context.height, context.width = even.shape[:2]
                context.color_primaries, context.color_trc = _light(like)
            frame = av.VideoFrame.from_ndarray(even, "rgb24").reformat(
                context.width,
                context.height,
                "yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
            )
            frame.color_primaries, frame.color_trc = context.color_primaries, context.color_trc
            frame.pts = last = max(round(time / _TICK), last + 90 if last >= 0 else 0)
            frame.time_base = _TICK
            container.mux(stream.encode(frame))

        yield add
        container.mux(stream.encode())


def _light(video: str | None) -> tuple[int, ...]:
    """The primaries and transfer of a video as it has been read, which changes only HDR's."""
    import av

    if not video:
        return _BT709, _BT709
    with av.open(f"file:{video}") as container:
        stream = cast("av.VideoStream", container.streams.best("video"))
        tags = stream.codec_context.color_primaries, stream.codec_context.color_trc
    return tuple(_BT709 if tag in _UNSTATED or tags[1] in _HDR else tag for tag in tags)
