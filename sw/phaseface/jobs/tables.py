"""A search's records as JSON, with a line for each frame, or CSV, with a row for each face."""

import csv
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from phaseface.files import replacing, writing_to
from phaseface.records import Record
from phaseface.summaries import as_text

SUFFIXES = (".json", ".jsonl", ".csv")
_COLUMNS = ("input", "frame", "x", "y", "w", "h", "score")


class _Nothing(Exception):
    """Leaves a table unwritten."""


@contextmanager
def table(path: Path, columns: Sequence[str], *, timed: bool) -> Iterator[Callable[[Record], None]]:
    """Yield a function that adds a record. With none, whatever was at ``path`` stays.

    A CSV file has the faces' further ``columns``. If it is ``timed``, it ends with the time, and a
    frame with no face has a row with no box, so that counts over time are true.
    """
    with (
        suppress(_Nothing),
        replacing(path, alone=True) as scratch,
        scratch.open("w", newline="", encoding="utf-8", errors="surrogateescape") as file,
    ):
        rows = csv.DictWriter(file, [*_COLUMNS, *columns, *["time"] * timed], extrasaction="ignore")
        is_empty = True

        def add(record: Record) -> None:
            nonlocal is_empty
            with writing_to(path):
                if path.suffix.lower() != ".csv":
                    file.write(json.dumps(record) + "\n")
                else:
                    if is_empty:
                        rows.writeheader()
                    rows.writerows(_rows(record, timed))
            is_empty = False

        yield add
        if is_empty:
            raise _Nothing


def _rows(record: Record, timed: bool) -> Iterator[dict[str, object]]:
    name = as_text(record["input"], "./")  # which is the same file
    place = {"input": name, "frame": record["frame"], "time": record.get("time")}
    faces: Sequence[Mapping[str, object]] = record["faces"]
    for face in faces or [{}] * timed:
        yield {key: as_text(value) for key, value in face.items()} | place
