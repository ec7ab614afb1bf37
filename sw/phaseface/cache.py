"""The user's cache: folders that are costly to fill and safe to delete."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path


def digest(*parts: str | bytes) -> str:
    encoded = (part.encode() if isinstance(part, str) else part for part in parts)
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in encoded)).hexdigest()[:20]


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """The folder ``name``, after ``fill`` has run to its end on it once."""
    root = Path(os.environ.get("PHASEFACE_CACHE") or user_cache_path("phaseface")).absolute()
    folder = root / name
    complete = folder / ".complete"
    if not complete.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not complete.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                fill(folder)
                complete.touch()
    return folder
