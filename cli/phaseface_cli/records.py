"""Running a detector over the inputs, and writing its records as lines, tables and pictures."""

import csv
import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface_cli import backends, methods
from phaseface_cli import options as shared
from phaseface_cli.output import counted, for_each, report

if TYPE_CHECKING:
    from phaseface.jobs.search import Journal

Record = dict[str, Any]
Describe = Callable[[methods.Method, Any], Record]

_TABLES = (".json", ".jsonl", ".csv")
_PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp")
_VIDEOS = (".mp4", ".mkv", ".mov", ".webm")
_BOX = ("x", "y", "w", "h", "score")


def add_search(parser: ArgumentParser) -> None:
    shared.add_inputs(parser)
    meaning = "FILE.json, FILE.csv, a marked picture or video, or a folder of those"
    parser.add_argument("--out", type=Path, metavar="PATH", help=meaning)
    methods.add_method(parser)


def record_of(method: methods.Method, pixels: Any) -> Record:
    found, shape = method.detect(pixels), pixels.shape
    faces: list[Record] = [face._asdict() for face in found.faces]
    if method.verdict:
        faces = [face | {"verdict": method.verdict(face["score"])} for face in faces]
    if found.landmarks is not None:
        for face, points in zip(faces, found.landmarks.round(1).tolist(), strict=True):
            face["landmarks"] = dict(
                zip(("left_eye", "right_eye", "nose", "mouth"), points, strict=True)
            )
    blocks = {"blocks": found.cover.blocks(shape).round(4).tolist()} if found.cover else {}
    return {"faces": faces, **blocks}


def search(
    options: Namespace,
    describe: Describe,
    *,
    columns: Sequence[str] = (),
    settings: Record | None = None,
    colour: bool = False,
) -> int:
    """``describe`` makes a frame's record. Its faces may have further ``columns``."""
    from phaseface.jobs import running
    from phaseface.jobs.search import Search

    found, out, clip = shared.inputs(options.inputs), options.out, shared.clip(options)
    sources = [source for source, _ in found]
    is_table = out and out.suffix.lower() in _TABLES and not out.is_dir()
    marked = shared.destinations(found, out, _PICTURES, _VIDEOS) if out and not is_table else {}
    outer, inner = backends.threads(options, sources)
    with methods.opened(options, methods.Use(inner)) as method:
        journal = _journal(
            options, sources, methods.settings(options) | asdict(clip) | (settings or {})
        )
        job = Search(
            describe=partial(describe, method),
            colour=colour or method.colour,
            clip=clip,
            journal=journal,
        )
        with _table(out, columns) if is_table else nullcontext(lambda record: None) as add:

            def told(source: str, items: Iterator[tuple[int, Record]]) -> Iterator[Record]:
                for _, record in counted(source, items):
                    add(record)
                    report(options, record, _text(record))
                    yield record

            def finish(source: str, items: Iterator[tuple[int, Record]]) -> None:
                records = told(source, items)
                if marked:
                    _draw(job, source, records, marked[source])
                for _ in records:
                    pass

            results = running.run(job, sources, threads=outer, scheduler=options.scheduler)
            status = for_each(results, finish)
    if journal:
        journal.discard()
    return status


def _journal(options: Namespace, sources: Sequence[str], settings: Record) -> "Journal | None":
    """Only where there is something to resume, and somewhere to keep it."""
    from phaseface.jobs.search import Journal
    from phaseface.media.sources import is_video

    if not options.out or (len(sources) == 1 and not is_video(sources[0])):
        return None
    out = options.out.absolute()
    return Journal(
        out / ".partial" if out.is_dir() else out.with_name(f"{out.name}.partial"), settings
    )


def _text(record: Record) -> str:
    faces, when = record["faces"], f" frame {record['frame']}" * ("time" in record)
    lines = [f"{record['input']}{when}: {len(faces)} face{'s' * (len(faces) != 1)}"]
    lines += [
        "  " + " ".join(f"{key}={face[key]}" for key in face if key != "landmarks")
        for face in faces
    ]
    return "\n".join(lines)


def _draw(job: Any, source: str, records: Iterator[Record], out: Path) -> None:
    from phaseface.media.drawing import annotate
    from phaseface.media.images import write_picture
    from phaseface.media.sources import frames, is_video

    drawn = job.journal and job.journal.entry(source, source).with_suffix(".drawn")
    if drawn and drawn.exists() and out.exists():
        return
    pairs = zip(records, frames(source, job.clip, colour=True), strict=True)
    if is_video(source):
        from phaseface.media.video import writing

        with writing(out) as add:
            for record, frame in pairs:
                add(record["time"], annotate(frame.read(), record))
    else:
        [(record, frame)] = pairs
        write_picture(out, annotate(frame.read(), record))
    if drawn:
        drawn.touch()


class _Nothing(Exception):
    """Leaves a table unwritten."""


@contextmanager
def _table(path: Path, columns: Sequence[str]) -> Iterator[Callable[[Record], object]]:
    """Yield a function that adds a record. With none, whatever was at ``path`` stays."""
    from phaseface.evaluation.tables import as_text
    from phaseface.files import replacing

    with (
        suppress(_Nothing),
        replacing(path) as scratch,
        scratch.open("w", newline="", encoding="utf-8", errors="surrogateescape") as file,
    ):
        table = csv.DictWriter(file, ["input", "frame", *_BOX, *columns], extrasaction="ignore")

        def add(record: Record) -> None:
            if path.suffix.lower() != ".csv":
                file.write(json.dumps(record) + "\n")
                return
            if not file.tell():
                table.writeheader()
            name = as_text(record["input"], "./")  # which is the same file
            for face in record["faces"]:
                row = {key: as_text(value) for key, value in face.items()}
                table.writerow(row | {"input": name, "frame": record["frame"]})

        yield add
        if not file.tell():
            raise _Nothing
