"""Everything that Python may pass as a picture."""

import os
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from phaseface.errors import InputError
from phaseface.media.grey import as_grey
from phaseface.media.images import read_colour, read_grey, to_grey
from phaseface.media.settings import VideoSettings
from phaseface.media.sources import Frame, frames, is_video

Pixels = NDArray[np.uint8]
"""Either ``[row][column]`` grey levels, or ``[row][column][red, green, blue]``."""
Picture = str | os.PathLike[str] | Frame | ArrayLike
"""A picture's path, a frame of a video, a 2-D array of grey levels, or an 8-bit RGB array."""


def pixels_of(picture: Picture, *, colour: bool = False) -> Pixels:
    """Give a picture in grey, or in RGB, exactly as the commands would read it from a file."""
    if isinstance(picture, str | os.PathLike):
        if is_video(path := os.fspath(picture)):
            raise InputError(f"{path} is a video: pass each of phaseface.read_frames(path)")
        return read_colour(path) if colour else read_grey(path)
    if isinstance(picture, Image.Image) and picture.mode not in ("L", "RGB"):
        raise InputError(f"expected a picture in mode L or RGB, not {picture.mode}")
    array = picture.read() if isinstance(picture, Frame) else np.asarray(picture)
    if array.ndim != 3:
        return np.dstack([as_grey(array)] * 3) if colour else as_grey(array)
    if array.shape[2] != 3 or array.dtype != np.uint8 or not array.size:
        raise InputError(f"expected 8-bit RGB, not {array.dtype} of shape {array.shape}")
    array = np.require(array, np.uint8, ["C_CONTIGUOUS", "WRITEABLE", "ENSUREARRAY"])
    return array if colour else to_grey(array)


def read_frames(
    path: str | os.PathLike[str], *, stride: int = 1, start: float = 0, end: float | None = None
) -> Iterator[Frame]:
    """Read a video's frames one at a time, upright and with their true times.

    Parameters
    ----------
    path
        A video. A picture counts as one frame.
    stride, start, end
        Keep every ``stride``-th frame, from ``start`` seconds to just before ``end``.

    Returns
    -------
    iterator of Frame
        Each has its ``number``, its ``time`` in seconds, and ``read()``, which gives its RGB array.
        Any function that takes a picture takes a frame.

    Examples
    --------
    >>> from phaseface.media.images import sample_path
    >>> [frame.read().shape for frame in read_frames(sample_path())]
    [(600, 512, 3)]
    """
    clip = VideoSettings(stride=stride, start=start, end=end).clip()
    return frames(os.fspath(path), clip, colour=True)
