"""The user's cache: folders that are costly to fill and safe to delete."""

import atexit
import hashlib
import json
import os
import shutil
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

_MANIFEST = ".complete"
_MOST_SUMMED_BYTES = 16 << 20
"""A larger entry, such as a compiler, is checked by its files' sizes alone."""

Manifest = dict[str, tuple[int, int | None]]
"""Each file's size, and any checksum."""


def digest(*parts: str | bytes) -> str:
    encoded = (part.encode() if isinstance(part, str) else part for part in parts)
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in encoded)).hexdigest()[:20]


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """Give the folder ``name`` as ``fill`` left it, and fill it anew if it has been damaged."""
    if _is_whole(folder := _usual_root() / name):
        return folder
    folder = writable_folder(Path(name).parent) / folder.name
    with FileLock(f"{folder}.lock"):
        if not _is_whole(folder):
            _discard(folder)
            folder.mkdir()
            fill(folder)
            (folder / _MANIFEST).write_text(json.dumps(_survey(folder)))
    return folder


def writable_folder(name: str | Path) -> Path:
    """Give that folder of the cache or, if it is read-only, of a cache among temporary files."""
    folder = _usual_root() / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        (folder := _temporary_root(tempfile.gettempdir()) / name).mkdir(parents=True, exist_ok=True)
    return folder


def _usual_root() -> Path:
    return Path(os.environ.get("PHASEFACE_CACHE") or user_cache_path("phaseface")).absolute()


@cache
def _temporary_root(parent: str) -> Path:
    """The cache holds programs, so it outlasts the run only where no other user can reach it."""
    with suppress(OSError, AttributeError):
        (root := Path(parent, f"phaseface-{os.getuid()}")).mkdir(0o700, exist_ok=True)
        if (status := root.lstat()).st_uid == os.getuid() and not status.st_mode & 0o077:
            return root
    root = Path(tempfile.mkdtemp(prefix="phaseface-"))
    atexit.register(shutil.rmtree, root, ignore_errors=True)
    return root


def _survey(folder: Path) -> Manifest:
    sizes = {
        path: path.stat().st_size
        for path in folder.rglob("*")
        if path.is_file() and not path.is_symlink() and path.suffix != ".pyc"
    }
    is_small = sum(sizes.values()) <= _MOST_SUMMED_BYTES
    return {
        str(path.relative_to(folder)): (size, zlib.crc32(path.read_bytes()) if is_small else None)
        for path, size in sizes.items()
    }


def _is_whole(folder: Path) -> bool:
    try:
        text = (folder / _MANIFEST).read_bytes()
        manifest: Manifest = json.loads(text) if text else _conda_manifest(folder)
        return all(
            os.stat(f"{folder}/{name}").st_size == size  # noqa: PTH116, as Path is slower
            and (checksum is None or zlib.crc32((folder / name).read_bytes()) == checksum)
            for name, (size, checksum) in manifest.items()
        )
    except (OSError, ValueError, LookupError):
        return False


def _conda_manifest(folder: Path) -> Manifest:
    """Tools that were installed with no manifest have conda's own, so they need no new download."""
    if not (records := list(folder.glob("conda-meta/*.json"))):
        raise LookupError
    return {
        file["_path"]: (file["size_in_bytes"], None)
        for record in records
        for file in json.loads(record.read_bytes())["paths_data"]["paths"]
        if file["path_type"] == "hardlink" and not file["_path"].endswith(".pyc")
    }


def _discard(folder: Path) -> None:
    if (folder / _MANIFEST).exists() and (folder / "conda-meta").is_dir():
        # Installed files are hard links into the unpacked packages, which so share their damage.
        shutil.rmtree(folder.with_name("packages"), ignore_errors=True)
    shutil.rmtree(folder, ignore_errors=True)
