"""Arrays on disk: in a model's file, and in a scratch file when memory might not hold them."""

import io
import json
import tempfile
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from phaseface.errors import InputError
from phaseface.files import parse_file, replacing, require_format

Arrays = dict[str, NDArray[Any]]

MAX_MODEL_BYTES = 1 << 30


def write_arrays(
    path: Path, kind: str, version: int, stored: dict[str, Any], arrays: Arrays
) -> None:
    """An ``.npz`` whose array ``json`` is the text of everything else."""
    text = json.dumps({"format": f"phaseface-{kind}", "version": version, **stored})
    named: dict[str, Any] = {"json": np.frombuffer(text.encode(), np.uint8), **arrays}
    with replacing(path) as scratch, scratch.open("wb") as file:
        np.savez_compressed(file, **named)


def read_arrays(
    path: str | Path, kind: str, version: int, keys: list[str]
) -> tuple[dict[str, Any], Arrays]:
    def parse(content: bytes) -> tuple[dict[str, Any], Arrays]:
        if not content.startswith(b"PK"):
            raise InputError(f"not a phaseface {kind} file")
        try:
            with np.load(io.BytesIO(content), allow_pickle=False) as file:
                if sum(each.file_size for each in file.zip.infolist()) > MAX_MODEL_BYTES:
                    raise InputError(f"unpacks to more than {MAX_MODEL_BYTES >> 20} MB")
                arrays = {name: np.asarray(array) for name, array in file.items()}
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise ValueError(error) from None
        stored = json.loads(arrays.pop("json").tobytes()) if "json" in arrays else None
        require_format(stored, kind, version, keys)
        return stored or {}, arrays

    return parse_file(path, f"{kind} file", parse, MAX_MODEL_BYTES)


def holds(path: Path, kind: str) -> bool:
    """Whether the file says that it is of that kind, whatever its version or state."""
    try:
        with zipfile.ZipFile(path) as archive, archive.open("json.npy") as text:
            return f'"phaseface-{kind}"'.encode() in text.read(256)
    except (OSError, KeyError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        return False


def spooled(
    arrays: Iterable[NDArray[Any]], dtype: DTypeLike
) -> tuple[NDArray[Any], list[tuple[int, ...]]]:
    """The arrays end to end, mapped from a file that has no name, and their shapes."""
    shapes = []
    with tempfile.TemporaryFile() as file:
        for array in arrays:
            file.write(np.ascontiguousarray(array, dtype).data)
            shapes.append(array.shape)
        file.flush()
        return np.memmap(file, dtype).view(np.ndarray) if shapes else np.empty(0, dtype), shapes
