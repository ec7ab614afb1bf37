"""The work of the ``amfm`` job: each source's arrays, into a store, an ``.npz`` or a picture."""

import json
import zipfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict, dataclass
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import numpy as np

from phaseface.amfm.design import Design
from phaseface.amfm.result import Demodulator
from phaseface.amfm.selection import select
from phaseface.arrays import Arrays
from phaseface.cache import digest
from phaseface.errors import naming
from phaseface.files import replacing, stamp, writing_to
from phaseface.jobs.running import Item, Share, frames_by_chunk
from phaseface.media.grey import Grey
from phaseface.media.images import read_grey, resize
from phaseface.media.sources import Clip, Frame, frames, is_video
from phaseface.seals import archive_note, seal_archive
from phaseface.threads import stream

Timed = Item[float]


@dataclass(frozen=True, kw_only=True)
class Extraction:
    demodulate: Demodulator
    design: Design
    arithmetic: str
    """What else the results depend on: every exact backend gives the same."""
    clip: Clip
    size: tuple[int, int] | None
    arrays: tuple[str, ...]
    pool: int
    targets: dict[str, Path]
    """Absolute, for each source."""
    stores: frozenset[str]
    """The sources whose target is a store."""
    reuses: bool
    """Whether an ``.npz`` that is up to date is left alone."""

    def begin(self, source: str) -> None:
        """Make the source's store, or reopen the one that is there if any of it is damaged."""
        from phaseface.jobs.store import Store

        if Store.resumes(target := self.targets[source], settings := self._settings(source)):
            Store(target).weed()
        else:
            with closing(frames(source, self.clip)) as run:
                sample = self.arrays_of(source, (first := next(run)).read())
            most = 1
            if is_video(source):
                from phaseface.media.video import most_frames

                most = -((first.number - most_frames(source, self.clip.end)) // self.clip.stride)
            about = {"input": Path(source).name, "design": self.design.to_dict()}
            with writing_to(target):
                Store.create(target, about | {"settings": settings}, sample, most)

    def work(
        self, source: str, path: str, share: Share, threads: int | None
    ) -> Iterator[Item[float | tuple[int, ...]]]:
        """Yield each frame's time for a store, and otherwise the shape of the arrays."""
        target = self.targets[source]
        if source in self.stores:
            yield from self._fill(source, path, share, threads)
        elif target.suffix.lower() == ".png":
            from phaseface.amfm.plots import plot_demodulation

            grey = self._sized(read_grey(path))
            with naming(source):
                result = self.demodulate(grey)
            with replacing(target, named=True) as scratch:
                plot_demodulation(grey, result, self.design, scratch)
            yield 0, result.fm.shape
        else:
            yield 0, self._save(source, path, target)

    def _fill(self, source: str, path: str, share: Share, threads: int | None) -> Iterator[Timed]:
        from phaseface.jobs.store import Store

        store = Store(self.targets[source])
        if store.attributes["complete"]:
            return

        def due() -> Iterator[tuple[int, bool, Frame]]:
            for chunk, run in frames_by_chunk(
                path, self.clip, store.chunk_frames, share, store.has
            ):
                done = store.has(chunk)
                yield from ((chunk, done, frame) for frame in run)

        def compute(job: tuple[int, bool, Frame]) -> tuple[int, Timed, Arrays]:
            chunk, done, frame = job
            arrays = {} if done else self.arrays_of(source, frame.read())
            return chunk, (frame.number, frame.time or 0), arrays

        def write(results: list[tuple[int, Timed, Arrays]]) -> tuple[Timed, ...]:
            [chunk, *_], stamps, arrays = zip(*results, strict=True)
            if arrays[0]:
                with naming(source), writing_to(store.path):
                    store.write(chunk, arrays)
            return stamps

        chunks = groupby(stream(compute, due(), threads), itemgetter(0))
        for stamps in stream(write, (list(results) for _, results in chunks), threads):
            yield from stamps

    def _save(self, source: str, path: str, target: Path) -> tuple[int, ...]:
        """The archive's comment says what it was made from, so that a rerun can pass over it."""
        made_from = digest(json.dumps([self._settings(path), Path(path).stat().st_mtime_ns]))
        before, *shape = (archive_note(target) or "none").split()
        if self.reuses and before == made_from:
            return tuple(map(int, shape))
        arrays = self.arrays_of(source, read_grey(path))
        height, width = arrays[self.arrays[0]].shape[-2:]
        with replacing(target) as scratch, scratch.open("w+b") as file:
            np.savez(file, **arrays)  # type: ignore[arg-type]
            with zipfile.ZipFile(file, "a") as archive:
                seal_archive(archive, f"{made_from} {height} {width}")
        return height, width

    def _settings(self, path: str) -> dict[str, object]:
        names = ("arithmetic", "size", "arrays", "pool")
        own = {name: getattr(self, name) for name in names}
        return {"input": stamp(path), "design": self.design.digest, **asdict(self.clip), **own}

    def _sized(self, grey: Grey) -> Grey:
        return resize(grey, self.size) if self.size else grey

    def arrays_of(self, source: str, grey: Grey) -> Arrays:
        """Give what is kept of one of the source's frames."""
        with naming(source):
            return select(self.demodulate(self._sized(grey)), self.arrays, self.pool)
