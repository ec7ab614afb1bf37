"""Results go to standard output, and everything else to standard error."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from phaseface.errors import InputError

DONE, CHECK_FAILED, BAD_INPUT = 0, 1, 2


@dataclass(frozen=True, kw_only=True)
class Report:
    """Prints a result. Every command takes one."""

    json: bool = False
    """Print only JSON to standard output, one object on each line."""

    def __call__(self, record: Mapping[str, object], text: str) -> None:
        encoding = sys.stdout.encoding or "utf-8"
        text = json.dumps(record) if self.json else text
        print(text.encode(encoding, "replace").decode(encoding), flush=True)


def complain(cause: object) -> None:
    print("phaseface:", " ".join(str(cause).splitlines()), file=sys.stderr)


class Complaints:
    """Reports each bad input, while the rest go on. The exit status then says so."""

    status = DONE

    def __call__(self, error: InputError) -> None:
        complain(error)
        self.status = BAD_INPUT


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Yield a function that names the step in hand: a spinner on a terminal, or else a line."""
    if not sys.stderr.isatty():
        yield lambda step: print(step, file=sys.stderr, flush=True)
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    columns = SpinnerColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
    console = Console(stderr=True)
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()
    ) as display:
        task = display.add_task("")
        yield lambda step: display.update(task, description=step)
