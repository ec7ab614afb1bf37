"""Running a detector over the inputs, and printing its records."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any

from phaseface.errors import InputError, NoColour
from phaseface_cli import backends, methods, outs
from phaseface_cli import options as shared
from phaseface_cli.output import counted, for_each, report

if TYPE_CHECKING:
    from phaseface.media.folders import Found

Record = dict[str, Any]
Describe = Callable[[Any, Record, Any], Record]
"""From the method, a frame's ``input``, ``frame`` and any ``time``, and its pixels."""


def add_search(parser: ArgumentParser, *, classifies: bool = False) -> None:
    shared.add_inputs(parser)
    meaning = "FILE.json, FILE.csv, a marked picture or video, or a folder of those; may repeat"
    parser.add_argument("--out", action="append", dest="out_texts", metavar="PATH", help=meaning)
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
    found: Sequence["Found"],
    describe: Describe,
    *,
    columns: Sequence[str] = (),
    settings: Record | None = None,
    detects: bool = True,
    ended: Callable[[Record], None] | None = None,
) -> int:
    """``describe`` makes a frame's record. Its faces may have further ``columns``.

    ``ended`` may refuse an input, from its last record.
    """
    from phaseface.jobs import running
    from phaseface.jobs.recording import Outputs, recording
    from phaseface.jobs.search import Search
    from phaseface.media.drawing import annotate

    clip, outputs = shared.clip(options), Outputs(outs.given(options), found)
    outer, inner = backends.threads(options, sources := [source for source, _ in found])
    if options.steps and not (outputs.marked and detects and options.method == "skin"):
        raise InputError("--steps needs --method skin, and pictures or videos as --out")
    if not detects:
        methods.refuse_all(options)
    settings = methods.settings(options) | asdict(clip) | (settings or {})

    def draw(colour: Any, record: Record) -> Any:
        marked = annotate(colour, record)
        return method.steps(colour, marked) if options.steps and method and method.steps else marked

    def told(source: str, items: Iterator[tuple[int, Record]]) -> Iterator[Record]:
        colourless = True
        for _, record in counted(source, items):
            colourless &= "colourless" in record
            report(options, record, _text(record))
            yield record
        if colourless:
            raise InputError(f"{source}: {NoColour()}")
        if ended:
            ended(record)

    with (
        methods.opened(options, methods.Use(inner)) if detects else nullcontext() as method,
        recording(outputs, clip, settings, columns=columns, draw=draw) as recorder,
    ):
        job = Search(
            describe=partial(describe, method),
            colour=bool(method and method.colour),
            clip=clip,
            journal=recorder.journal,
        )
        results = running.run(job, sources, threads=outer, scheduler=options.scheduler)
        return for_each(results, lambda source, items: recorder.add(source, told(source, items)))


def _text(record: Record) -> str:
    faces, when = record["faces"], f" frame {record['frame']}" * ("time" in record)
    lines = [f"{record['input']}{when}: {len(faces)} face{'s' * (len(faces) != 1)}"]
    lines += [
        "  " + " ".join(f"{key}={face[key]}" for key in face if key != "landmarks")
        for face in faces
    ]
    return "\n".join(lines)
