"""Running a job on many sources, on this machine or on a Dask cluster.

A video is divided into chunks of frames. Each of the workers that share it decodes all of it and
works on every n-th chunk. That needs no seeking, so it is exact for any codec and frame rate.
"""

import heapq
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import count, filterfalse, groupby
from operator import itemgetter
from typing import Any, NamedTuple, Protocol

from phaseface.errors import InputError
from phaseface.jobs.cluster import connect
from phaseface.media.sources import Clip, Frame, frames, is_video
from phaseface.threads import stream

Item = tuple[int, Any]
"""A frame's number, and its result."""
Outcome = tuple[list[Item], InputError | None]
Begin = Callable[[str], None]


class Share(NamedTuple):
    own: int = 0
    of: int = 1


class Job(Protocol):
    def work(self, source: str, path: str, share: Share, threads: int | None) -> Iterator[Item]:
        """The share's results, in order. It may run twice, and must then do the same."""


def run(
    job: Job,
    sources: Sequence[str],
    *,
    threads: int | None = None,
    scheduler: str | None = None,
    begin: Begin = lambda source: None,
) -> Iterator[tuple[str, Iterator[Item]]]:
    """Each source in turn, with its results. Reading those raises whatever went wrong with it.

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


def _whole(job: Job, begin: Begin, source: str, threads: int | None) -> Iterator[Item]:
    begin(source)
    yield from job.work(source, source, Share(), threads)


def _gather(items: Iterable[Item]) -> Outcome:
    gathered: list[Item] = []
    try:
        gathered.extend(items)
    except InputError as error:
        return gathered, error
    return gathered, None


def _merged(outcomes: Sequence[Outcome]) -> Iterator[Item]:
    yield from heapq.merge(*(items for items, _ in outcomes), key=itemgetter(0))
    for _, error in outcomes:
        if error:
            raise error


def _remote(job: Job, source: str, path: str, share: Share) -> Outcome:
    return _gather(job.work(source, path, share, 1))


def _on_cluster(
    job: Job, begin: Begin, sources: Sequence[str], address: str
) -> Iterator[tuple[str, Iterator[Item]]]:
    with connect(address) as cluster:
        parts = -(-cluster.slots // max(sum(map(is_video, sources)), 1))
        task = partial(cluster.submit, _remote, cluster.hold(job))
        ahead: deque[tuple[str, list[Any], InputError | None]] = deque()

        def oldest() -> tuple[str, Iterator[Item]]:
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
