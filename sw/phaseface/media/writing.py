"""Writing pictures and videos."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from phaseface.errors import InputError
from phaseface.files import replacing

Colour = NDArray[np.uint8]

_TICK = Fraction(1, 90_000)


def write_picture(path: Path, pixels: NDArray[np.uint8], *, named: bool = False) -> None:
    """Write grey or RGB pixels. Only a PNG that the user ``named`` replaces one of theirs."""
    with replacing(path, named=named) as scratch:
        try:
            Image.fromarray(pixels).save(scratch)
        except ValueError as error:  # too large for the format
            raise InputError(f"{path}: cannot write: {error}") from None


@contextmanager
def writing(path: Path, *, named: bool = False) -> Iterator[Callable[[float, Colour], None]]:
    """Yield a function that adds an RGB frame at a time in seconds."""
    import av  # late, as most commands write no video

    with (
        replacing(path, alone=True, named=named) as scratch,
        av.open(f"file:{scratch}", "w") as container,
    ):
        codec = "libvpx-vp9" if path.suffix.lower() == ".webm" else "libx264"
        stream: Any = container.add_stream(codec, options={"crf": "20"})
        stream.time_base = stream.codec_context.time_base = _TICK
        last = -1

        def add(time: float, colour: Colour) -> None:
            nonlocal last
            # Players expect 4:2:0, whose sides are even.
            even = np.pad(colour, [(0, len(colour) % 2), (0, colour.shape[1] % 2), (0, 0)], "edge")
            if last < 0:
                stream.codec_context.height, stream.codec_context.width = even.shape[:2]
            frame = av.VideoFrame.from_ndarray(even, "rgb24")
            frame.pts = last = max(round(time / _TICK), last + 90 if last >= 0 else 0)
            frame.time_base = _TICK
            container.mux(stream.encode(frame))

        yield add
        container.mux(stream.encode())
