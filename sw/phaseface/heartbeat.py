"""Telling the caller how a long call is getting on."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic

Progress = Callable[[str], None]
"""Takes a line that names the step in hand."""

QUIET_SECONDS = 10
logged: Progress = logging.getLogger("phaseface").info


@contextmanager
def heartbeat(say: Progress) -> Iterator[Progress]:
    """Yield a function that names the step in hand, and ``say`` the latest at intervals."""
    step, began, done = "starting", monotonic(), Event()

    def name(latest: str) -> None:
        nonlocal step
        step = latest

    def beat() -> None:
        while not done.wait(QUIET_SECONDS):
            say(f"{step} ({monotonic() - began:.0f} s)")

    thread = Thread(target=beat, daemon=True)
    thread.start()
    try:
        yield name
    finally:
        done.set()
        thread.join()
