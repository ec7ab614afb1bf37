"""The ``detect`` job: a record for each frame, kept in a journal until the whole run is done."""

import json
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phaseface.cache import digest
from phaseface.checkpoints import require_same
from phaseface.errors import InputError, naming
from phaseface.files import parse_file, stamp, write_text
from phaseface.jobs.running import Item, Share, frames_by_chunk
from phaseface.media.sources import Clip, Frame
from phaseface.threads import stream

Record = dict[str, Any]

CHUNK_FRAMES = 64


class Journal:
    """A folder with a file for each finished chunk."""

    def __init__(self, folder: Path, settings: dict[str, Any]) -> None:
        self._folder = folder.absolute()
        if (file := folder / "settings.json").exists():
            require_same(folder, parse_file(file, "journal", json.loads), settings)
        elif folder.is_dir() and any(not each.name.startswith(".") for each in folder.iterdir()):
            raise InputError(f"{folder} is in the way of this run's journal")
        else:
            write_text(file, json.dumps(settings))

    def entry(self, source: str, path: str) -> Path:
        return self._folder / digest(source.encode(errors="surrogateescape"), stamp(path))

    def discard(self) -> None:
        shutil.rmtree(self._folder)


@dataclass(frozen=True, kw_only=True)
class Search:
    describe: Callable[[Record, NDArray[np.uint8]], Record]
    """From a frame's ``input``, ``frame`` and any ``time``, and its pixels, to the rest."""
    colour: bool
    clip: Clip
    journal: Journal | None

    def begin(self, source: str) -> None:
        pass

    def work(self, source: str, path: str, share: Share, threads: int | None) -> Iterator[Item]:
        entry = self.journal.entry(source, path) if self.journal else None

        def due() -> Iterator[tuple[Path | None, Frame, Record | None]]:
            for chunk, run in frames_by_chunk(path, self.clip, CHUNK_FRAMES, share, self.colour):
                file = entry and entry.with_suffix(f".{chunk}")
                known = parse_file(file, "journal", json.loads) if file and file.exists() else []
                kept = iter(known)
                yield from ((None if known else file, frame, next(kept, None)) for frame in run)

        def search(job: tuple[Path | None, Frame, Record | None]) -> tuple[Path | None, Record]:
            file, frame, record = job
            if not record:
                pixels, time = frame.read(), {} if frame.time is None else {"time": frame.time}
                record = {"input": source, "frame": frame.number, **time}
                with naming(source):
                    record |= self.describe(record, pixels)
            return file, record

        for file, results in groupby(stream(search, due(), threads), itemgetter(0)):
            records = []
            for _, record in results:
                records += [record] * bool(file)
                yield record["frame"], record
            if file:
                write_text(file, json.dumps(records))
