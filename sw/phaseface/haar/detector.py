"""From a picture to faces: raw windows from any backend, then grouping."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from phaseface.errors import InputError
from phaseface.faces import Face, ranked
from phaseface.haar import model
from phaseface.haar.cascade import DEFAULT, Cascade
from phaseface.haar.features import Size
from phaseface.haar.grouping import group_windows
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import quantise
from phaseface.media.grey import Grey, as_grey
from phaseface.words import Planes

WindowFinder = Callable[[Grey], model.Windows]


def detect(
    grey: ArrayLike,
    scale_factor: float = 1.2,
    min_neighbors: int = 3,
    *,
    cascade: str | Path | Cascade = DEFAULT,
    min_size: int | Size | None = None,
    max_size: int | Size | None = None,
    threads: int | None = None,
) -> list[Face]:
    """The faces in an 8-bit picture, best first, as OpenCV's ``detectMultiScale`` finds them."""
    pixels = as_grey(grey)
    scan = Scan(scale_factor=scale_factor, min_size=_size(min_size), max_size=_size(max_size))
    spec = quantise(_load(cascade, _stamp(cascade)))
    return group(model.windows(pixels, spec, scan, threads=threads), pixels.shape, min_neighbors)


def listed_windows(words: Planes) -> model.Windows:
    """The windows in one frame of the ``cascade`` core's output."""
    return words[:, 0, :-1].T.astype(np.int64)


def group(windows: model.Windows, shape: tuple[int, ...], min_neighbors: int) -> list[Face]:
    """Merge the windows that agree, and clip them. With no neighbours needed, each stands alone."""
    boxes, counts = group_windows(windows, min_neighbors)
    return ranked(boxes.astype(float), counts, shape)


def _size(size: int | Size | None) -> Size | None:
    if np.shape(size) not in [(), (2,)]:  # type: ignore[arg-type]
        raise InputError(f"a face's size is one number, or a width and a height, not {size!r:.40}")
    return None if size is None else tuple(np.broadcast_to(size, 2).tolist())


def _stamp(source: str | Path | Cascade) -> object:
    """What changes when the file does."""
    if isinstance(source, Cascade) or not (path := Path(source)).is_file():
        return None
    status = path.stat()
    return path.resolve(), status.st_mtime_ns, status.st_size


@lru_cache(maxsize=8)
def _load(source: str | Path | Cascade, stamp: object) -> Cascade:
    return Cascade.load(source)
