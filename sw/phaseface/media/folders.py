"""Finding the pictures and videos in folders."""

import logging
import os
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from phaseface.errors import InputError
from phaseface.files import identity
from phaseface.media.images import SUFFIXES
from phaseface.media.sources import VIDEO_SUFFIXES
from phaseface.seals import is_sealed

log = logging.getLogger("phaseface")

Found = tuple[str, Path]
"""A file, as given or as found under a folder, and its path below that folder."""


def find(names: Sequence[str], *, videos: bool = True) -> list[Found]:
    """List the named files, and those of a known suffix under the named folders.

    The log says how many others there were.
    """
    with finding(names, videos=videos) as found:
        return found


@contextmanager
def finding(
    names: Sequence[str], *, videos: bool = True, outs: Sequence[Path] = ()
) -> Iterator[list[Found]]:
    """Yield the same, and write to the log after the block, where a long run does not bury it.

    What an earlier run wrote to one of ``outs`` inside such a folder is no input, so the same
    command can run again.
    """
    found, notes, suffixes = [], [], SUFFIXES | VIDEO_SUFFIXES if videos else SUFFIXES
    for name in names:
        if not (folder := Path(name)).is_dir():
            found.append((name, Path(folder.name)))
            continue
        inside, others = [], Counter[str]()
        for path in _not_results(folder, outs):
            if path.name.startswith("."):
                others["hidden"] += 1
            elif path.suffix.lower() in suffixes:
                inside.append((str(path), path.relative_to(folder)))
            else:
                others[path.suffix.lower() or "with no suffix"] += 1
        if not inside:
            cause = f"no pictures{' or videos' * videos} in this folder"
            raise InputError(f"{name}: {cause}" + f"; {_passed_over(others)}" * bool(others))
        notes += [f"{name}: {_passed_over(others)}"] if others else []
        found += inside
    yield found
    for note in notes:
        log.info(note)


def _passed_over(others: Counter[str]) -> str:
    kinds = [f"{count} {kind:.20}" for kind, count in others.most_common(5)]
    files = f"{others.total()} file{'s' * (others.total() > 1)}"
    return f"passed over {files} ({', '.join(kinds + ['...'] * (len(others) > 5))})"


def _not_results(folder: Path, outs: Sequence[Path]) -> Iterator[Path]:
    root = folder.resolve()
    results = [
        folder / out.resolve().relative_to(root)
        for out in outs
        if out.resolve().is_relative_to(root)
    ]
    for path in sorted(_walk(folder)):
        if not (any(map(path.is_relative_to, results)) and is_sealed(path)):
            yield path


def _walk(root: Path) -> Iterator[Path]:
    """Each folder is searched once, by its own name before any link's, and never from above."""
    seen, due = {identity(each) for each in root.resolve().parents}, deque([root])
    while due:
        if (key := identity(folder := due.popleft())) in seen:
            continue
        seen.add(key)
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError as error:
            log.info("%s: passed over this folder: %s", folder, error.strerror)
            continue
        if any(entry.name == "zarr.json" for entry in entries) and folder != root:
            continue  # a feature store, whose many files are not worth counting
        for entry in entries:
            path = folder / entry.name
            if not os.path.isdir(entry):  # noqa: PTH112, which is false for a looping link
                yield path
            elif entry.is_symlink():
                due.append(path)
            else:
                due.appendleft(path)
