"""Sharing work between threads. The compiled kernels release the interpreter's lock."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from phaseface.errors import require_integer

Job = TypeVar("Job")
Result = TypeVar("Result")


def processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(work: Callable[[Job], Result], jobs: Sequence[Job], threads: int | None) -> list[Result]:
    """``work`` on each job, in order, on ``threads`` threads or else one for each processor."""
    threads = processors() if threads is None else threads
    require_integer("threads", threads, 1, 1024)
    if min(threads, len(jobs)) <= 1:
        return [work(job) for job in jobs]
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(work, jobs))
