"""The work of a search: a record for each frame, kept in a journal until the whole run is done."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from phaseface.errors import naming
from phaseface.files import write_text
from phaseface.jobs.journal import Journal, recall
from phaseface.jobs.running import Item, Share, frames_by_chunk
from phaseface.media.pictures import Pixels
from phaseface.media.sources import Clip, Frame
from phaseface.records import Place, Record
from phaseface.threads import stream

CHUNK_FRAMES = 64


@dataclass(frozen=True, kw_only=True)
class FrameRecords:
    describe: Callable[[Place, Pixels], Record]
    colour: bool
    clip: Clip
    journal: Journal | None

    def work(
        self, source: str, path: str, share: Share, threads: int | None
    ) -> Iterator[Item[Record]]:
        """Yield each frame's record, from the journal where that has it."""

        def entry(chunk: int) -> Path | None:
            return self.journal.entry(source, path, chunk) if self.journal else None

        def due() -> Iterator[tuple[Path | None, Frame, Record | None]]:
            chunks = frames_by_chunk(
                path, self.clip, CHUNK_FRAMES, share, lambda k: bool(recall(entry(k))), self.colour
            )
            for chunk, run in chunks:
                known = recall(file := entry(chunk))
                kept = iter(known)
                yield from ((None if known else file, frame, next(kept, None)) for frame in run)

        def search(job: tuple[Path | None, Frame, Record | None]) -> tuple[Path | None, Record]:
            file, frame, record = job
            if not record:
                pixels, place = frame.read(), Place(input=source, frame=frame.number)
                if frame.time is not None:
                    place["time"] = frame.time
                with naming(source):
                    record = self.describe(place, pixels)
            return file, record

        for file, results in groupby(stream(search, due(), threads), itemgetter(0)):
            records = []
            for _, record in results:
                records += [record] * bool(file)
                yield record["frame"], record
            if file:
                write_text(file, json.dumps(records))
