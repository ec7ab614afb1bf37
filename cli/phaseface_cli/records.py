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

from phaseface.errors import InputError, NoColour
from phaseface_cli import backends, methods
from phaseface_cli import options as shared
from phaseface_cli.output import counted, for_each, report

if TYPE_CHECKING:
    from phaseface.jobs.search import Journal

Record = dict[str, Any]
Describe = Callable[[Any, Record, Any], Record]
"""From the method, a frame's ``input``, ``frame`` and any ``time``, and its pixels."""

_TABLES = (".json", ".jsonl", ".csv")
_PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp")
_VIDEOS = (".mp4", ".mkv", ".mov", ".webm")
_BOX = ("x", "y", "w", "h", "score")


def add_search(parser: ArgumentParser, *, classifies: bool = False) -> None:
    shared.add_inputs(parser)
    meaning = "FILE.json, FILE.csv, a marked picture or video, or a folder of those"
    parser.add_argument("--out", type=Path, metavar="PATH", help=meaning)
    parser.add_argument("--steps", action="store_true", help="draw the skin method's in --out")
    methods.add_method(parser, classifies=classifies)


def record_of(method: methods.Method, place: Record, pixels: Any) -> Record:
    try:
        found, shape = method.detect(pixels), pixels.shape
    except NoColour:
        if "time" not in place:
            raise
        return {"faces": [], "colourless": True}  # a fade or a title, which need not end a video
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
    detects: bool = True,
) -> int:
    """``describe`` makes a frame's record. Its faces may have further ``columns``."""
    from phaseface.jobs import running
    from phaseface.jobs.search import Search

    found, out, clip = (
        shared.inputs(options.inputs, out=options.out),
        options.out,
        shared.clip(options),
    )
    sources = [source for source, _ in found]
    is_table = out and out.suffix.lower() in _TABLES and not out.is_dir()
    marked = shared.destinations(options, found, _PICTURES, _VIDEOS) if out and not is_table else {}
    outer, inner = backends.threads(options, sources)
    if options.steps and not (marked and detects and options.method == "skin"):
        raise InputError("--steps needs --method skin, and pictures or videos as --out")
    if not detects:
        methods.refuse_all(options)
    with methods.opened(options, methods.Use(inner)) if detects else nullcontext() as method:
        journal = _journal(
            options, sources, marked, methods.settings(options) | asdict(clip) | (settings or {})
        )
        job = Search(
            describe=partial(describe, method),
            colour=bool(method and method.colour),
            clip=clip,
            journal=journal,
        )
        with _table(out, columns) if is_table else nullcontext(lambda record: None) as add:

            def told(source: str, items: Iterator[tuple[int, Record]]) -> Iterator[Record]:
                colourless = True
                for _, record in counted(source, items):
                    colourless &= "colourless" in record
                    add(record)
                    report(options, record, _text(record))
                    yield record
                if colourless:
                    raise InputError(f"{source}: {NoColour()}")

            def finish(source: str, items: Iterator[tuple[int, Record]]) -> None:
                records = told(source, items)
                if marked:
                    steps = method.steps if method and options.steps else None
                    _draw(job, source, records, marked[source], steps, marked[source] == out)
                for _ in records:
                    pass

            results = running.run(job, sources, threads=outer, scheduler=options.scheduler)
            status = for_each(results, finish)
    if journal:
        journal.discard()
    return status


def _journal(
    options: Namespace, sources: Sequence[str], marked: dict[str, Path], settings: Record
) -> "Journal | None":
    """Only where there is something to resume, and somewhere to keep it."""
    from phaseface.jobs.search import Journal
    from phaseface.media.sources import is_video

    if not options.out or (len(sources) == 1 and not is_video(sources[0])):
        return None
    out, is_folder = options.out.absolute(), marked and options.out not in marked.values()
    return Journal(
        out / ".partial" if is_folder else out.with_name(f"{out.name}.partial"), settings
    )


def _text(record: Record) -> str:
    faces, when = record["faces"], f" frame {record['frame']}" * ("time" in record)
    lines = [f"{record['input']}{when}: {len(faces)} face{'s' * (len(faces) != 1)}"]
    lines += [
        "  " + " ".join(f"{key}={face[key]}" for key in face if key != "landmarks")
        for face in faces
    ]
    return "\n".join(lines)


def _draw(
    job: Any, source: str, records: Iterator[Record], out: Path, steps: Any, named: bool
) -> None:
    from phaseface.media.drawing import annotate
    from phaseface.media.sources import frames, is_video
    from phaseface.media.writing import write_picture

    def picture(record: Record, colour: Any) -> Any:
        return steps(colour, annotate(colour, record)) if steps else annotate(colour, record)

    drawn = job.journal and job.journal.entry(source, source).with_suffix(".drawn")
    if drawn and drawn.exists() and out.exists():
        return
    pairs = zip(records, frames(source, job.clip, colour=True), strict=True)
    if is_video(source):
        from phaseface.media.writing import writing

        with writing(out, named=named) as add:
            for record, frame in pairs:
                add(record["time"], picture(record, frame.read()))
    else:
        [(record, frame)] = pairs
        write_picture(out, picture(record, frame.read()), named=named)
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
        replacing(path, alone=True) as scratch,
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
