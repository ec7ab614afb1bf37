"""Whether an extraction will fit on its disk."""

import math
import shutil
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import numpy as np
from PIL import Image

from phaseface.errors import InputError
from phaseface.jobs.extraction import Extraction
from phaseface.media.images import quiet_pillow
from phaseface.media.sources import frames, is_video

_BYTES = {"amplitude": 4, "phase": 4, "fm": 4, "channel": 1, "frequency": 8}
_SOURCES_SAMPLED, _PLACES_SAMPLED, _FRAMES_TIMED = 4, 4, 8


class _Extent(NamedTuple):
    frames: float
    seconds: float
    raw_bytes: float


def require_room(job: Extraction, out: Path) -> None:
    """Refuse a job whose arrays will not fit under ``out``.

    Nothing is demodulated unless they would not fit uncompressed. Then frames from all through
    the job show how well they compress.
    """
    folder = next(each for each in (out, *out.absolute().parents) if each.exists())
    free, extents = shutil.disk_usage(folder).free, {}
    for source, target in job.targets.items():
        if source in job.stores or target.suffix.lower() == ".npz":
            with suppress(InputError):  # which is reported in its turn
                extents[source] = _extent(job, source)
    if sum(extent.raw_bytes for extent in extents.values()) <= free:
        return
    due = [source for source in extents if not _is_complete(job, source)]
    stores = sorted(job.stores.intersection(due), key=lambda source: -extents[source].raw_bytes)
    shares = {source: _share(job, source, extents[source]) for source in stores[:_SOURCES_SAMPLED]}
    shares = dict.fromkeys(stores, mean(shares.values() or [1])) | shares
    needed = sum(
        max(extents[source].raw_bytes * shares.get(source, 1) - _used(job.targets[source]), 0)
        for source in due
    )
    if needed > free:
        raise InputError(
            f"{out}: the results need about {_amount(needed)} of disk space, and {_amount(free)} "
            "is free; --arrays, --pool, --size and --stride make them smaller"
        )


def _extent(job: Extraction, source: str) -> _Extent:
    count, seconds, (width, height) = 1.0, 0.0, (0, 0)
    if is_video(source):
        from phaseface.media.video import most_frames

        with closing(frames(source, replace(job.clip, stride=1))) as run:
            [first, *_, last] = [*islice(run, _FRAMES_TIMED)] * 2
            height, width = first.read().shape
        period = ((last.time or 0) - (first.time or 0)) / max(last.number - first.number, 1)
        count = most_frames(source, job.clip.end) - first.number - 1  # the last packet is empty
        if job.clip.end is not None:
            count = min(count, (job.clip.end - job.clip.start) / period if period else 1)
        count, seconds = math.ceil(count / job.clip.stride), count * period
    else:
        with (
            suppress(Exception),  # a picture that cannot be opened takes no room
            quiet_pillow(),
            Image.open(source) as header,
        ):
            width, height = header.size
    cells = math.prod(math.ceil(side / job.pool) for side in job.size or (width, height))
    return _Extent(count, seconds, count * cells * sum(_BYTES[name] for name in job.arrays))


def _share(job: Extraction, source: str, extent: _Extent) -> float:
    """Of its raw size that a store takes."""
    from phaseface.jobs.store import chunk_frames, packed_bytes

    shares = []
    for place in range(_PLACES_SAMPLED if is_video(source) else 1):
        start = job.clip.start + extent.seconds * (place + 0.5) / _PLACES_SAMPLED
        with suppress(InputError), closing(frames(source, replace(job.clip, start=start))) as run:
            arrays = (job.arrays_of(source, frame.read()) for frame in run)
            chunk = [first := next(arrays)]
            chunk += islice(arrays, chunk_frames(first) - 1)
            stacks = [np.stack([frame[name] for frame in chunk]) for name in first]
            shares.append(sum(map(packed_bytes, stacks)) / sum(each.nbytes for each in stacks))
    return mean(shares or [0])


def _is_complete(job: Extraction, source: str) -> bool:
    from phaseface.jobs.store import Store

    with suppress(InputError):
        return source in job.stores and bool(Store(job.targets[source]).attributes["complete"])
    return False


def _used(path: Path) -> int:
    return sum(each.stat().st_size for each in (path, *path.rglob("*")) if each.is_file())


def _amount(size: float) -> str:
    return f"{size / 1e9:,.1f} GB" if size >= 1e9 else f"{size / 1e6:.1f} MB"
