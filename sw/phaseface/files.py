"""Reading files so that a failure names its file, and writing them so that it spoils none."""

import errno
import json
import os
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from phaseface.cache import digest
from phaseface.errors import InputError, ToolError
from phaseface.seals import is_sealed, seal

Parsed = TypeVar("Parsed")
MAX_FILE_BYTES = 32 << 20
STAMP_MEGABYTES = 512
SHIPPED = Path(__file__).with_name("models")
_ALWAYS_SEALED = (".png", ".mp4", ".fst")


class DiskFull(ToolError):
    """There is no room to write. That ends a run, where a bad input would be passed over."""


def parse_file(
    path: str | Path, kind: str, parse: Callable[[bytes], Parsed], most: int = MAX_FILE_BYTES
) -> Parsed:
    try:
        with Path(path).open("rb") as file:
            content = file.read(most + 1)
        if len(content) > most:
            raise InputError(f"larger than any {kind} ({most >> 20} MB)")
        return parse(content)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (ValueError, SyntaxError, LookupError, OverflowError, RecursionError) as error:
        raise InputError(f"{path}: damaged {kind}: {error!s:.200}") from None


def stamp(path: str | Path) -> str:
    """Names a file by its content. Of hours of video, pieces spread through it must do."""
    try:
        with Path(path).open("rb") as file:
            size, pieces = file.seek(0, os.SEEK_END), []
            for start in range(0, size, max(size // STAMP_MEGABYTES, 1 << 20)):
                file.seek(start)
                pieces.append(digest(file.read(1 << 20)))
            return digest(str(size), *pieces)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def revision(path: str | Path) -> tuple[Path, int, int]:
    """Give what changes when the file does, without reading it."""
    status = Path(path).stat()
    return Path(path).resolve(), status.st_mtime_ns, status.st_size


def parse_json(content: bytes) -> Any:
    """Many tools write 3 as 3.0."""

    def number(text: str) -> float:
        return int(value) if (value := float(text)).is_integer() else value

    return json.loads(content, parse_float=number)


def require_format(stored: Any, kind: str, version: int, keys: list[str]) -> None:
    """Check the envelope that every JSON file of this project has."""
    if not isinstance(stored, dict) or stored.get("format") != f"phaseface-{kind}":
        raise InputError(f"not a phaseface {kind} file")
    if (found := stored.get("version")) != version:
        raise InputError(f"{kind} version {found!r:.40}, but this phaseface reads {version}")
    if missing := [key for key in keys if key not in stored]:
        raise InputError(f"the {kind} file lacks {', '.join(missing)}")


def holds_any(path: Path) -> bool:
    """Say whether there is a file with something in it. A crash can leave one empty."""
    return path.is_file() and path.stat().st_size > 0


def require_ours(paths: Iterable[Path]) -> None:
    """Refuse to go on if any of these names, which phaseface derived, has a file of the user's.

    Call it before the work. An empty file holds nothing to lose.
    """
    paths = list(paths)
    for folder in sorted({folder for path in paths for folder in path.parents}):
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder}: cannot be a folder, as a file is in the way")
    theirs = [
        path
        for path in paths
        if path.exists() and not (path.is_file() and (not path.stat().st_size or is_sealed(path)))
    ]
    if theirs:
        more = f" (and {len(theirs) - 1} more)" * (len(theirs) > 1)
        raise InputError(
            f"{theirs[0]}{more} would be replaced, but phaseface did not write it, or it has been "
            "changed since; move it, or choose another --out"
        )


def require_apart(outputs: Iterable[Path], inputs: Iterable[str | Path]) -> None:
    """Refuse an output that is one of the inputs, by whatever name or link."""
    existing = {identity(path): path for path in outputs if path.is_file()}
    for path in inputs if existing else ():
        if output := existing.get(identity(path)):
            raise InputError(f"{output}: the output would replace the input")


def identity(path: str | Path) -> tuple[int, int] | str:
    """Give what is the same for every name of one file or folder, whether it exists or not."""
    try:
        status = Path(path).stat()
    except OSError:
        return os.path.realpath(path)
    return status.st_dev, status.st_ino


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turn a failure to write into one line that names the path."""
    try:
        yield
    except BrokenPipeError:  # of standard output, which is not this path's fault
        raise
    except OSError as error:
        cause = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        kind = DiskFull if is_full else InputError
        raise kind(f"{path}: cannot write: {cause or error}") from None


@contextmanager
def reserved(path: Path) -> Iterator[None]:
    """Keep other runs from the path, by a lock beside it that a killed run does not hold."""
    real = Path(os.path.realpath(path))
    file = real.parent / f".{digest(os.fsencode(real.name))}.lock"
    made = [folder for folder in real.parents if not folder.exists()]
    lock = FileLock(file, blocking=False, thread_local=False)
    with writing_to(path):
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise InputError(f"{path}: another run is writing this; choose another --out") from None
    try:
        yield
    finally:
        with suppress(OSError):
            file.unlink()
        lock.release()
        with suppress(OSError):
            for folder in made:  # if nothing was written there
                folder.rmdir()


@contextmanager
def replacing(
    path: Path, *, alone: bool = False, named: bool = False, sealed: bool = False
) -> Iterator[Path]:
    """Yield a scratch path with the same suffix, which becomes ``path`` if the block succeeds.

    A PNG, MP4 or FST file gets a seal, as does Markdown that is to be ``sealed``. Such
    a file replaces only another with a seal, unless the user ``named`` it.
    A writer that is ``alone`` reserves the path, and always gets the same scratch, so that it
    clears up after a killed run.
    """
    if path.exists() and not path.is_file():
        raise InputError(f"{path}: exists, and is not a plain file")
    sealed |= path.suffix.lower() in _ALWAYS_SEALED
    guarded, suffix = [path] if sealed and not named else [], path.suffix
    require_ours(guarded)
    path = Path(os.path.realpath(path)) if path.is_symlink() else path
    token = digest(os.fsencode(path.name)) if alone else secrets.token_hex(8)
    scratch = path.with_name(f".{token}{suffix}")
    with writing_to(path), reserved(path) if alone else nullcontext():
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            if sealed and not is_sealed(scratch):
                seal(scratch)
            require_ours(guarded)  # a long job gives time for one to appear
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str, *, sealed: bool = False) -> None:
    """Write UTF-8 text, whole or not at all. See ``replacing`` for ``sealed``."""
    with replacing(path, sealed=sealed) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")
