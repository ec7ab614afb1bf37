"""Showing that a long step is still at work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic


@contextmanager
def heartbeat(say: Callable[[str], None], seconds: float) -> Iterator[Callable[[str], None]]:
    """Yield a function that names the step in hand, and ``say`` the latest at intervals."""
    step, began, done = "starting", monotonic(), Event()

    def name(latest: str) -> None:
        nonlocal step
        step = latest

    def beat() -> None:
        while not done.wait(seconds):
            say(f"{step} ({monotonic() - began:.0f} s)")

    thread = Thread(target=beat, daemon=True)
    thread.start()
    try:
        yield name
    finally:
        done.set()
        thread.join()
