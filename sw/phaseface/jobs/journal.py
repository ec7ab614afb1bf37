"""The records of a search that is under way, kept so that a run which is stopped can go on."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from phaseface.cache import digest
from phaseface.checkpoints import require_same
from phaseface.errors import InputError
from phaseface.files import holds_any, parse_file, reserved, stamp, write_text
from phaseface.records import Record

_SETTINGS = "settings.json"
_ENTRY, _SCRATCH = re.compile(r"[0-9a-f]{20}\.\w+"), re.compile(r"\.[0-9a-f]{16}\.\w+")


class Journal:
    """A folder with a file for each finished chunk, and one for each input that has been drawn."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._stems = folder.absolute(), dict[str, str]()

    def entry(self, source: str, path: str, part: int | str) -> Path:
        """Give the file for a part of the source, which is read at ``path``."""
        if source not in self._stems:
            self._stems[source] = digest(source.encode(errors="surrogateescape"), stamp(path))
        return self._folder / f"{self._stems[source]}.{part}"


def recall(entry: Path | None) -> list[Record]:
    """Give a chunk's records. One that is missing, or that a crash cut short, has none."""
    try:
        return list(json.loads(entry.read_bytes())) if entry else []
    except (FileNotFoundError, ValueError):
        return []


@contextmanager
def journalling(folder: Path, settings: dict[str, object]) -> Iterator[Journal]:
    """Yield the journal in that folder. It outlasts a block that fails, if it holds any work."""
    with reserved(folder):
        file = folder / _SETTINGS
        if not all(_is_own(each.name) for each in folder.glob("*")):
            raise InputError(f"{folder} is in the way of this run's journal")
        if holds_any(file):
            require_same(folder, parse_file(file, "journal", json.loads), settings)
        elif folder.is_dir():
            shutil.rmtree(folder)
        is_done = False
        try:
            write_text(file, json.dumps(settings))
            yield Journal(folder)
            is_done = True
        finally:
            if is_done or not any(_ENTRY.fullmatch(each.name) for each in folder.glob("*")):
                shutil.rmtree(folder, ignore_errors=True)


def _is_own(name: str) -> bool:
    return bool(
        name in (_SETTINGS, ".DS_Store") or _ENTRY.fullmatch(name) or _SCRATCH.fullmatch(name)
    )
