"""Seeing a search through: its inputs, its detector, its journal and its outputs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from phaseface.backends import Backend, or_model
from phaseface.detectors import Detector, DetectorSettings, load
from phaseface.detectors.loading import require_unused
from phaseface.errors import InputError, NoColour
from phaseface.files import require_apart, stamp
from phaseface.jobs import running
from phaseface.jobs.destinations import Out
from phaseface.jobs.frame_records import FrameRecords
from phaseface.jobs.recording import Outputs, recording
from phaseface.jobs.running import Inputs, Item, OnError
from phaseface.jobs.settings import SearchSettings
from phaseface.media.drawing import annotate
from phaseface.media.folders import finding
from phaseface.media.pictures import Pixels
from phaseface.media.sources import Clip
from phaseface.records import Place, Record

OnRecord = Callable[[Record], object]


@contextmanager
def searching(
    inputs: Inputs,
    settings: DetectorSettings,
    search: SearchSettings | None,
    backend: Backend | None,
    *,
    also_read: Sequence[Path] = (),
) -> Iterator["Searcher"]:
    """Find the inputs, and refuse any output that would lose a file, before any work is done."""
    search, names = search or SearchSettings(), running.named(inputs)
    outs = [Out.of(each) for each in search.out or []]  # type: ignore[union-attr]
    paths = [out.path for out in outs]
    require_apart(paths, [*names, *settings.files.values(), *also_read])
    with finding(names, outs=paths) as found:
        sources = [source for source, _ in found]
        yield Searcher(settings, search, or_model(backend), sources, Outputs(outs, found))


@dataclass(frozen=True)
class Searcher:
    """A search whose inputs are known, and whose outputs are safe."""

    settings: DetectorSettings
    search: SearchSettings
    backend: Backend
    sources: list[str]
    outputs: Outputs

    @property
    def clip(self) -> Clip:
        return self.search.clip()

    def run(
        self,
        describe: Callable[[Detector | None, Place, Pixels], Record],
        on_record: OnRecord | None,
        on_error: OnError | None,
        *,
        detects: bool = True,
        columns: Sequence[str] = (),
        depends_on: Mapping[str, object] | None = None,
        ended: Callable[[Record], None] | None = None,
    ) -> list[Record]:
        """Have ``describe`` make each frame's record, whose faces may have further ``columns``.

        ``depends_on`` holds whatever else a journal must have been begun with. ``ended`` may refuse
        an input, from its last record.
        """
        search, kept = self.search, list[Record]()
        outer, inner = running.thread_counts(self.sources, search, self.backend)
        if search.steps and not (self.outputs.marked and self.settings.method == "skin"):
            raise InputError("--steps needs --method skin, and pictures or videos as --out")
        if not detects:
            require_unused(self.settings, self.backend)
        detector = load(self.settings, self.backend, threads=inner) if detects else None
        steps = detector.steps if detector and search.steps else None

        def draw(colour: Pixels, record: Record) -> Pixels:
            marked = annotate(colour, record)
            return steps(colour, marked) if steps else marked

        def told(source: str, items: Iterator[Item[Record]]) -> Iterator[Record]:
            colourless = True
            for _, record in running.counted(source, items):
                colourless &= "colourless" in record
                (on_record or kept.append)(record)
                yield record
            if colourless:
                raise InputError(f"{source}: {NoColour()}")
            if ended:
                ended(record)

        begun_with = self._begun_with() | dict(depends_on or {})
        with recording(self.outputs, self.clip, begun_with, columns=columns, draw=draw) as recorder:
            job = FrameRecords(
                describe=partial(describe, detector),
                colour=bool(detector and detector.colour),
                clip=self.clip,
                journal=recorder.journal,
            )
            results = running.run(job, self.sources, threads=outer, scheduler=search.scheduler)
            for source, items in results:
                with running.passing_errors(on_error):
                    recorder.add(source, told(source, items))
        return kept

    def _begun_with(self) -> dict[str, object]:
        """Everything that the records depend on."""
        settings, backend = self.settings, self.backend
        values = {"method": settings.method, "resize": backend.resize} | settings.given()
        files = {name: stamp(path) for name, path in settings.files.items()}
        built_for = {"size": backend.size} if backend.size else {}
        return built_for | values | files | asdict(self.clip)
