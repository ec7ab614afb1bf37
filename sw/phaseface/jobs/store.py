"""The feature store: a Zarr group with one array of frames for each kind of result.

Zarr writes each chunk under another name and then renames it, and a chunk's arrays are written in
order. So a chunk is done once its last array has a file, and nothing else need record progress.
A crash can still empty a file after its renaming, so a store is read through before it is resumed.
"""

import shutil
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any, cast

import numpy as np
import zarr
from numpy.typing import NDArray
from zarr.codecs import ZstdCodec

from phaseface.arrays import Arrays
from phaseface.checkpoints import require_same
from phaseface.errors import InputError
from phaseface.files import holds_any, parse_file, parse_json, require_format, writing_to

VERSION = 1
CHUNK_PIXELS = 1 << 20
MOST_CHUNK_FRAMES = 64
_CODEC = ZstdCodec(level=1)
_STAMPS = ("frame", "time")


class Store:
    def __init__(self, path: Path) -> None:
        def attributes(content: bytes) -> dict[str, Any]:
            found = (
                stored.get("attributes") if isinstance(stored := parse_json(content), dict) else {}
            )
            require_format(found, "store", VERSION, ["settings", "arrays", "complete"])
            return cast("dict[str, Any]", found)

        if not (path / "zarr.json").is_file():
            raise InputError(f"{path}: exists, and is not a phaseface store")
        self.path, self.attributes = path, parse_file(path / "zarr.json", "store", attributes)
        self._group = zarr.open_group(path, mode="r+")
        try:
            opened = [cast("zarr.Array", self._group[name]) for name in self.attributes["arrays"]]
        except (KeyError, ValueError) as error:
            raise InputError(f"{path}: damaged store: {error}") from None
        self._arrays = {
            each.basename: each.with_config({"write_empty_chunks": True}) for each in opened
        }
        self._last = self._arrays[opened[-1].basename]
        self.chunk_frames: int = self._last.chunks[0]

    @staticmethod
    def resumes(path: Path, settings: dict[str, object]) -> bool:
        """Whether there is a store to go on with. One that was begun otherwise is refused."""
        if not path.exists() or (path.is_dir() and not any(path.iterdir())):
            return False
        require_same(path, Store(path).attributes["settings"], settings)
        return True

    @staticmethod
    def create(path: Path, attributes: dict[str, Any], sample: Arrays, most_frames: int) -> None:
        """For up to that many frames like the ``sample``. It appears whole or not at all."""
        scratch = path.with_name(f".{path.name}.partial")
        shutil.rmtree(scratch, ignore_errors=True)
        envelope = {
            "format": "phaseface-store",
            "version": VERSION,
            "phaseface": version("phaseface"),
        }
        state = {"arrays": list(sample), "complete": False}
        group = zarr.create_group(scratch, attributes=envelope | attributes | state)
        for name, array in sample.items():
            group.create_array(
                name,
                shape=(most_frames, *array.shape),
                chunks=(chunk_frames(sample), *array.shape),
                dtype=array.dtype,
                compressors=_CODEC,
                dimension_names=["time", *["axis", "y", "x"][-array.ndim :]],
            )
        scratch.replace(path)

    @property
    def shape(self) -> tuple[int, ...]:
        """Frames, rows and columns."""
        return self._last.shape[0], *self._last.shape[-2:]

    def has(self, chunk: int) -> bool:
        """Say whether the chunk is done."""
        return self._file(self._last, chunk).exists()

    def weed(self) -> None:
        """Remove each chunk that does not read back whole, and so leave the store incomplete."""
        is_complete = self.attributes["complete"]
        due = [chunk for chunk in self._chunks() if not self._is_whole(chunk)]
        if is_complete and (due or not all(_reads(self._group, name) for name in _STAMPS)):
            self._group.update_attributes({"complete": False})
        for chunk in due:
            for array in reversed(self._arrays.values()):
                self._file(array, chunk).unlink(missing_ok=True)

    def _chunks(self) -> range:
        return range(-(-self._last.shape[0] // self.chunk_frames))

    def _file(self, array: zarr.Array, chunk: int) -> Path:
        key: str = array.metadata.encode_chunk_key((chunk, *[0] * (array.ndim - 1)))
        return self.path / str(array.basename) / key

    def _is_whole(self, chunk: int) -> bool:
        return all(
            holds_any(self._file(array, chunk)) and _reads(array, chunk * self.chunk_frames)
            for array in self._arrays.values()
        )

    def write(self, chunk: int, frames: Sequence[Arrays]) -> None:
        start = chunk * self.chunk_frames
        for name, array in self._arrays.items():
            if any(frame[name].shape != array.shape[1:] for frame in frames):
                raise InputError("the frames change size; --size would scale them all alike")
            array[start : start + len(frames)] = np.stack([frame[name] for frame in frames])

    def seal(self, table: NDArray[np.void]) -> None:
        """Add each frame's number and time, and cut the arrays down to as many."""
        for array in self._arrays.values():
            array.resize((len(table), *array.shape[1:]))
        files = (self._file(each, k) for k in self._chunks() for each in self._arrays.values())
        if lost := next((file for file in files if not holds_any(file)), None):
            raise InputError(f"{lost}: this chunk was lost; run the same command again")
        for name in _STAMPS:
            shutil.rmtree(self.path / name, ignore_errors=True)
            values = np.ascontiguousarray(table[name])
            self._group.create_array(name, data=values, dimension_names=["time"])
        for leftover in self.path.rglob("*.partial"):
            leftover.unlink(missing_ok=True)
        self._group.update_attributes({"complete": True})


def _reads(node: zarr.Array | zarr.Group, key: int | str) -> bool:
    try:
        np.asarray(node[key])  # type: ignore[index]
    except (KeyError, RuntimeError, ValueError):
        return False
    return True


def chunk_frames(sample: Arrays) -> int:
    """Give how many frames like the sample make a chunk."""
    pixels = max(array.size for array in sample.values())
    return min(max(CHUNK_PIXELS // pixels, 1), MOST_CHUNK_FRAMES)


def packed_bytes(chunk: NDArray[np.generic]) -> int:
    """Give the size of the chunk's file."""
    packed = zarr.create_array({}, data=chunk, chunks=chunk.shape, compressors=_CODEC)
    return packed.nbytes_stored()


def finish(path: Path, stamps: Iterable[tuple[int, float]]) -> tuple[int, ...]:
    """Once every frame's stamp has come, complete the store. Give its shape."""
    table = np.fromiter(stamps, [("frame", np.int64), ("time", np.float64)])
    if not (store := Store(path)).attributes["complete"]:
        with writing_to(path):
            store.seal(table)
    return store.shape


def nest(root: Path, paths: Iterable[Path]) -> None:
    """Make groups of the folders from ``root`` down to each store, so that they open as one."""
    for folder in sorted(
        {root / each for path in paths for each in path.relative_to(root).parents}
    ):
        if not (folder / "zarr.json").exists():
            zarr.create_group(folder)
        elif b"phaseface-store" in (folder / "zarr.json").read_bytes():
            raise InputError(f"{folder} holds a single input; choose another --out")
