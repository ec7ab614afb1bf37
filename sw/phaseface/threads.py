"""Sharing work between threads. The compiled kernels release the interpreter's lock."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from phaseface.errors import InputError, require_integer
from phaseface.settings import MOST_THREADS

Job = TypeVar("Job")
Result = TypeVar("Result")


def processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(work: Callable[[Job], Result], jobs: Sequence[Job], threads: int | None) -> list[Result]:
    """``work`` on each job, in order, on ``threads`` threads or else one for each processor."""
    if (helpers := min(count(threads), len(jobs)) - 1) <= 0:
        return [work(job) for job in jobs]
    due, results = iter(range(len(jobs))), dict[int, Result]()

    def take_turns() -> None:
        try:
            for number in due:
                results[number] = work(jobs[number])
        finally:
            deque(due, 0)  # after a failure, the others stop too

    # This thread works too, and waits for no helper that has not begun, so calls can nest.
    futures = [_helpers().submit(take_turns) for _ in range(helpers)]
    try:
        take_turns()
    finally:
        for future in futures:
            if not future.cancel():
                future.result()
    return [results[number] for number in range(len(jobs))]


@cache
def _helpers() -> ThreadPoolExecutor:
    """Threads are kept, since starting one takes a good part of a small picture's time."""
    return ThreadPoolExecutor(MOST_THREADS)


def stream(
    work: Callable[[Job], Result], jobs: Iterable[Job], threads: int | None
) -> Iterator[Result]:
    """The same, a few jobs ahead of the reader, so that memory does not grow with their number."""
    if (threads := count(threads)) == 1:
        yield from map(work, jobs)
        return
    with ThreadPoolExecutor(threads) as pool:
        ahead: deque[Future[Result]] = deque()
        for future in _submitted(pool, work, jobs):
            ahead.append(future)
            if len(ahead) > 2 * threads:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()


def _submitted(
    pool: ThreadPoolExecutor, work: Callable[[Job], Result], jobs: Iterable[Job]
) -> Iterator[Future[Result]]:
    """If the jobs themselves fail, that is told after the results of those that came."""
    try:
        yield from (pool.submit(work, job) for job in jobs)
    except InputError as error:
        failure: Future[Result] = Future()
        failure.set_exception(error)
        yield failure


def count(threads: int | None) -> int:
    threads = processors() if threads is None else threads
    require_integer("threads", threads, 1, MOST_THREADS)
    return threads
