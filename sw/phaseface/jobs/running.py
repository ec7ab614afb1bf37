"""Running a job on many sources, on this machine or on a Dask cluster.

A video is divided into chunks of frames. Each of the workers that share it decodes all of it and
works on every n-th chunk. That needs no seeking, so it is exact for any codec and frame rate.
"""

import heapq
import logging
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count, filterfalse, groupby
from operator import itemgetter
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

import cv2

from phaseface.backends import Backend
from phaseface.errors import InputError
from phaseface.jobs.cluster import connect
from phaseface.jobs.settings import JobSettings
from phaseface.media.sources import Clip, Frame, frames, is_video
from phaseface.threads import stream

if TYPE_CHECKING:
    from distributed import Future

log = logging.getLogger("phaseface")

QUIET_SECONDS = 10

Inputs = str | Path | Iterable[str | Path]
OnError = Callable[[InputError], object]
Result = TypeVar("Result", covariant=True)
Item = tuple[int, Result]
"""A frame's number, and its result."""
Outcome = tuple[list[Item[Result]], InputError | None]
Begin = Callable[[str], None]


class Share(NamedTuple):
    own: int = 0
    of: int = 1


class Job(Protocol[Result]):
    def work(
        self, source: str, path: str, share: Share, threads: int | None
    ) -> Iterator[Item[Result]]:
        """Yield the share's results, in order. It may run twice, and must then do the same."""


def named(inputs: Inputs) -> list[str]:
    """Give one path or several as a list of names."""
    names = [inputs] if isinstance(inputs, str | os.PathLike) else list(inputs)
    if not names or not all(isinstance(each, str | os.PathLike) for each in names):
        raise InputError("a job takes the paths of pictures, videos or folders, and at least one")
    return [os.fspath(each) for each in names]


def thread_counts(
    sources: Sequence[str], settings: JobSettings, backend: Backend
) -> tuple[int | None, int | None]:
    """Give how many frames to work on at once, and how many threads each has, OpenCV's too."""
    if settings.scheduler and not backend.in_software:
        raise InputError(f"--backend {backend.name} runs here, not on a --scheduler")
    alone = len(sources) == 1 and not is_video(sources[0]) and not settings.scheduler
    in_turn = alone or not backend.in_software
    outer, inner = (1, settings.threads) if in_turn else (settings.threads, 1)
    cv2.setNumThreads(inner or -1)
    return outer, inner


@contextmanager
def passing_errors(on_error: OnError | None) -> Iterator[None]:
    """Hand a bad input's error to ``on_error``, if there is one, so that the rest go on."""
    try:
        yield
    except InputError as error:
        if not on_error:
            raise
        on_error(error)


def counted(source: str, items: Iterable[Item[Result]]) -> Iterator[Item[Result]]:
    """Pass a source's results on, and now and then log how many have gone by."""
    told = monotonic()
    for number, item in enumerate(items, 1):
        yield item
        if monotonic() > told + QUIET_SECONDS:
            log.info("%s: %d frames", source, number)
            told = monotonic()


def run(
    job: Job[Result],
    sources: Sequence[str],
    *,
    threads: int | None = None,
    scheduler: str | None = None,
    begin: Begin = lambda source: None,
) -> Iterator[tuple[str, Iterator[Item[Result]]]]:
    """Yield each source with its results. Reading those raises whatever went wrong with it.

    ``begin`` is called once for a source, on this machine, before any of its work.
    """
    if scheduler:
        yield from _on_cluster(job, begin, sources, scheduler)
        return
    for videos, group in groupby(sources, is_video):
        alike = list(group)
        if videos:  # one at a time, with its frames on the threads
            yield from ((source, _whole(job, begin, source, threads)) for source in alike)
        else:
            outcomes = stream(lambda source: _gather(_whole(job, begin, source, 1)), alike, threads)
            yield from zip(alike, (_merged([each]) for each in outcomes), strict=True)


def frames_by_chunk(
    path: str,
    clip: Clip,
    length: int,
    share: Share,
    is_done: Callable[[int], bool],
    colour: bool = False,
) -> Iterator[tuple[int, Iterator[Frame]]]:
    """Yield the share's chunks. Those before the first that is not done need no decoding."""
    first_due = next(filterfalse(is_done, count()))
    numbered = enumerate(frames(path, clip, colour=colour, done=first_due * length))
    for chunk, run in groupby(numbered, lambda each: each[0] // length):
        if chunk % share.of == share.own:
            yield chunk, (frame for _, frame in run)


def _whole(
    job: Job[Result], begin: Begin, source: str, threads: int | None
) -> Iterator[Item[Result]]:
    begin(source)
    yield from job.work(source, source, Share(), threads)


def _gather(items: Iterable[Item[Result]]) -> Outcome[Result]:
    gathered: list[Item[Result]] = []
    try:
        gathered.extend(items)
    except InputError as error:
        return gathered, error
    return gathered, None


def _merged(outcomes: Sequence[Outcome[Result]]) -> Iterator[Item[Result]]:
    yield from heapq.merge(*(items for items, _ in outcomes), key=itemgetter(0))
    for _, error in outcomes:
        if error:
            raise error


def _remote(job: Job[Result], source: str, path: str, share: Share) -> Outcome[Result]:
    return _gather(job.work(source, path, share, 1))


def _on_cluster(
    job: Job[Result], begin: Begin, sources: Sequence[str], address: str
) -> Iterator[tuple[str, Iterator[Item[Result]]]]:
    with connect(address) as cluster:
        parts = -(-cluster.slots // max(sum(map(is_video, sources)), 1))
        task = partial(cluster.submit, _remote, cluster.hold(job))
        ahead: deque[tuple[str, list[Future], InputError | None]] = deque()

        def oldest() -> tuple[str, Iterator[Item[Result]]]:
            source, futures, refusal = ahead.popleft()
            return source, _merged([([], refusal), *cluster.results(futures)])

        for source in sources:
            try:
                begin(source)
                ways, path = parts if is_video(source) else 1, os.path.abspath(source)  # noqa: PTH100
                shares = [task(source, path, Share(own, ways)) for own in range(ways)]
                ahead.append((source, shares, None))
            except InputError as error:
                ahead.append((source, [], error))
            if len(ahead) > 4 * cluster.slots:
                yield oldest()
        while ahead:
            yield oldest()
