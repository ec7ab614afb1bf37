"""Reading files so that a failure names its file, and writing them so that it spoils none."""

import json
import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from phaseface.cache import digest
from phaseface.errors import InputError

Parsed = TypeVar("Parsed")
MAX_FILE_BYTES = 32 << 20
STAMP_MEGABYTES = 512
SHIPPED = Path(__file__).with_name("models")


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


@contextmanager
def replacing(path: Path, *, alone: bool = False) -> Iterator[Path]:
    """Yield a scratch path with the same suffix, which becomes ``path`` if the block succeeds.

    A writer that is ``alone`` always gets the same one, and so clears up after a killed run.
    """
    if path.exists() and not path.is_file():
        raise InputError(f"{path}: exists, and is not a plain file")
    path = Path(os.path.realpath(path)) if path.is_symlink() else path
    token = digest(os.fsencode(path.name)) if alone else secrets.token_hex(8)
    scratch = path.with_name(f".{token}{path.suffix}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        cause = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"{path}: cannot write: {cause or error}") from None


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")
