"""Writing a search's records to all of its outputs: tables, and marked pictures and videos."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from phaseface.cache import digest
from phaseface.files import holds_any, identity, require_apart, write_text
from phaseface.jobs import tables
from phaseface.jobs.destinations import Out, destinations, require_safe
from phaseface.jobs.journal import Journal, journalling
from phaseface.media.drawing import annotate
from phaseface.media.folders import Found
from phaseface.media.sources import Clip, frames, is_video
from phaseface.media.writing import Colour, write_picture, writing
from phaseface.records import Record

Draw = Callable[[Colour, Record], Colour]

_PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp")
_VIDEOS = (".mp4", ".mkv", ".mov", ".webm")


class Outputs:
    """The files that a search will write. Making this refuses any that are unsafe."""

    def __init__(self, outs: Sequence[Out], found: Sequence[Found]) -> None:
        outs = list({identity(out.path): out for out in outs}.values())
        sources = [source for source, _ in found]
        self.named = {out.path for out in outs if not out.is_folder}
        self.tables = sorted(path for path in self.named if path.suffix.lower() in tables.SUFFIXES)
        self.marked = [
            destinations(out, found, _PICTURES, _VIDEOS, tables.SUFFIXES)
            for out in outs
            if out.path not in self.tables
        ]
        require_apart(self.tables, sources)
        require_safe(self.marked, self.named)
        self.has_video = any(map(is_video, sources))
        self.journal: Path | None = None
        """Only where there is something to resume, and somewhere to keep it."""
        if outs and (self.has_video or len(sources) > 1):
            path = outs[0].path
            beside = path.parent / f"{path.name}.partial"
            self.journal = path / ".partial" if outs[0].is_folder else beside


@dataclass(frozen=True)
class Recorder:
    """The outputs, while they are open."""

    outputs: Outputs
    clip: Clip
    draw: Draw
    journal: Journal | None
    tables: Sequence[Callable[[Record], None]]

    def add(self, source: str, records: Iterable[Record]) -> None:
        """Take all of one source's records."""
        tabled = map(self._tabled, records)
        if targets := sorted({plan[source] for plan in self.outputs.marked}):
            names = digest(*map(os.fsencode, targets))
            drawn = self.journal and self.journal.entry(source, source, f"drawn_{names}")
            if not (drawn and drawn.exists() and all(map(holds_any, targets))):
                self._mark(source, tabled, targets)
                if drawn:
                    write_text(drawn, "")
        for _ in tabled:
            pass

    def _tabled(self, record: Record) -> Record:
        for add in self.tables:
            add(record)
        return record

    def _mark(self, source: str, records: Iterable[Record], targets: Sequence[Path]) -> None:
        named = self.outputs.named
        pairs = zip(records, frames(source, self.clip, colour=True), strict=True)
        marked = ((frame.time or 0, self.draw(frame.read(), record)) for record, frame in pairs)
        if not is_video(source):
            [(_, picture)] = marked
            for path in targets:
                write_picture(path, picture, named=path in named)
            return
        with ExitStack() as stack:
            videos = [
                stack.enter_context(writing(path, named=path in named, like=source))
                for path in targets
            ]
            for time, picture in marked:
                for add in videos:
                    add(time, picture)


@contextmanager
def recording(
    outputs: Outputs,
    clip: Clip,
    settings: dict[str, object],
    *,
    columns: Sequence[str] = (),
    draw: Draw = annotate,
) -> Iterator[Recorder]:
    """Open the outputs of a search whose results depend on ``settings``.

    Its faces may have further ``columns``. If the block fails, no table is written, and the
    journal stays.
    """
    with ExitStack() as stack:
        journal = outputs.journal and stack.enter_context(journalling(outputs.journal, settings))
        opened = [
            stack.enter_context(tables.table(path, columns, timed=outputs.has_video))
            for path in outputs.tables
        ]
        yield Recorder(outputs, clip, draw, journal or None, opened)
