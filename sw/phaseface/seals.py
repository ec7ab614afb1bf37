"""Telling the files that phaseface wrote from the user's own.

A seal ends the file, where its format allows a comment, and holds a digest of what comes before.
So it goes wherever the file is copied, and it breaks when another program edits the file.
"""

import os
import re
import struct
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import IO, NamedTuple

from phaseface.cache import digest

_PIECES, _PIECE_BYTES = 16, 1 << 16
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"


class _Form(NamedTuple):
    ending: Callable[[bytes], bytes]
    """From the seal's text to the bytes that end the file."""
    replaces: int = 0
    """How many of the file's own last bytes those stand in for."""


def _png_ending(text: bytes) -> bytes:
    chunk = b"tEXtComment\0" + text
    length, check = struct.pack(">I", len(chunk) - 4), struct.pack(">I", zlib.crc32(chunk))
    return length + chunk + check + _PNG_END


_FORMS = {
    ".png": _Form(_png_ending, len(_PNG_END)),
    ".mp4": _Form(lambda text: struct.pack(">I4s", 8 + len(text), b"free") + text),
    ".fst": _Form(lambda text: struct.pack(">BQ", 255, 8 + len(text)) + text),  # a skip block
    ".md": _Form(lambda text: b"\n<!-- " + text + b" -->\n"),
}


def seal(path: Path) -> None:
    """Seal a file that has just been written. Its suffix must be one that has a seal."""
    form = _FORMS[path.suffix.lower()]
    with path.open("r+b") as file:
        length = max(file.seek(0, os.SEEK_END) - form.replaces, 0)
        ending = form.ending(_text(file, length))
        file.seek(length)
        file.write(ending)


def seal_archive(archive: zipfile.ZipFile, note: str) -> None:
    """Seal an archive that is open for writing, with a note that ``archive_note`` gives back."""
    archive.comment = f"{note} #{_members(archive)}".encode()


def archive_note(path: Path) -> str | None:
    """Give the note of an archive whose seal is whole."""
    try:
        with zipfile.ZipFile(path) as archive:
            note, _, members = archive.comment.decode().partition(" #")
            is_from_first_version = not members and re.fullmatch(r"[0-9a-f]{20} \d+ \d+", note)
            return note if is_from_first_version or members == _members(archive) else None
    except (OSError, ValueError, zipfile.BadZipFile):
        return None


def voucher(table: bytes) -> str:
    """Give the line by which a sealed Markdown file vouches for the CSV file of its name."""
    return f"<!-- csv {digest(table)} -->"


def is_sealed(path: Path) -> bool:
    """Say whether phaseface wrote this file, and nothing has changed it since."""
    suffix = path.suffix.lower()
    if suffix == ".npz":
        return archive_note(path) is not None
    try:
        if suffix == ".csv":  # which has no room for a comment
            twin = path.with_suffix(".md")
            return is_sealed(twin) and voucher(path.read_bytes()).encode() in twin.read_bytes()
        if not (form := _FORMS.get(suffix)) or not path.is_file():
            return False
        with path.open("rb") as file:
            length = max(file.seek(0, os.SEEK_END) - len(form.ending(_text(file, 0))), 0)
            ending = form.ending(_text(file, length))
            file.seek(length)
            return file.read() == ending
    except OSError:
        return False


def _text(file: IO[bytes], length: int) -> bytes:
    """Past a megabyte, the length and pieces from end to end stand for the content."""
    pieces = []
    starts = range(0, length, max(length // _PIECES, _PIECE_BYTES))
    for start in (*starts, max(length - _PIECE_BYTES, 0)):
        file.seek(start)
        pieces.append(file.read(min(_PIECE_BYTES, length - start)))
    return f"phaseface {digest(str(length), *pieces)}".encode()


def _members(archive: zipfile.ZipFile) -> str:
    return digest(*(f"{each.filename} {each.CRC}" for each in archive.infolist()))
