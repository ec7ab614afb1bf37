"""Find faces with an OpenCV cascade."""

import csv
import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface.files import replacing, write_text
from phaseface_cli import backends
from phaseface_cli import options as shared
from phaseface_cli.output import for_each, naming, report

if TYPE_CHECKING:
    from phaseface.haar.detector import WindowFinder
    from phaseface.media.grey import Grey

_TABLES = (".json", ".jsonl", ".csv")
_PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp")


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", nargs="+", metavar="INPUT", help="a picture or a folder")
    add("--method", choices=["cascade"], default="cascade")
    add(
        "--min-neighbors",
        type=shared.within(int, 0, 10**6),
        default=3,
        metavar="N",
        help="windows that must agree with a face's own; 0 gives the raw windows (3)",
    )
    add("--backend", choices=["model", "rtl", "board"], default="model")
    add(
        "--out",
        type=Path,
        metavar="PATH",
        help="FILE.json, FILE.csv, a marked picture, or a folder of those",
    )
    add("--threads", type=shared.within(int, 1, 1024), help="(one a processor)")
    shared.add_cascade(parser)
    backends.add_board(parser)


def run(options: Namespace) -> int:
    from phaseface.haar.detector import group
    from phaseface.media.drawing import mark
    from phaseface.media.images import read_colour, read_grey, write_picture

    backends.check(options)
    pictures = shared.pictures(options.inputs)
    is_table = options.out and options.out.suffix.lower() in _TABLES and not options.out.is_dir()
    marked = {}
    if options.out and not is_table:
        marked = shared.destinations(pictures, options.out, _PICTURES)
    records = []
    with _backend(options) as find_windows:

        def process(source: str) -> None:
            grey = read_grey(source)
            with naming(source):
                faces = group(find_windows(grey), grey.shape, options.min_neighbors)
            if marked:
                write_picture(marked[source], mark(read_colour(source), faces))
            records.append(
                {"input": source, "frame": 0, "faces": [face._asdict() for face in faces]}
            )
            lines = [f"{source}: {len(faces)} face{'s' * (len(faces) != 1)}"]
            lines += ["  x={} y={} w={} h={} score={}".format(*face) for face in faces]
            report(options, records[-1], "\n".join(lines))

        try:
            return for_each([source for source, _ in pictures], process)
        finally:  # also what was found before a board failed, or the user stopped it
            if is_table and records:
                _write_table(options.out, records)


@contextmanager
def _backend(options: Namespace) -> Iterator["WindowFinder"]:
    from phaseface.haar import model
    from phaseface.haar.detector import listed_windows
    from phaseface.host.fitting import in_original

    if options.backend == "model":
        spec, scan = shared.cascade(options)
        yield partial(model.windows, spec=spec, scan=scan, threads=options.threads)
        return
    with backends.gateware(options, shared.cascade_core(options)) as run:

        def find(grey: "Grey") -> model.Windows:
            words, seen = run(grey)
            return in_original(listed_windows(words), seen, grey)

        yield find


def _write_table(path: Path, records: list[dict[str, Any]]) -> None:
    if path.suffix.lower() != ".csv":
        write_text(path, "".join(json.dumps(record) + "\n" for record in records))
        return
    with (
        replacing(path) as scratch,
        scratch.open("w", newline="", encoding="utf-8", errors="surrogateescape") as file,
    ):
        table = csv.DictWriter(file, ["input", "frame", "x", "y", "w", "h", "score"])
        table.writeheader()
        for record in records:
            # A spreadsheet would run a name such as =1+1. With ./ before it, it is the same file.
            name = record["input"]
            name = f"./{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
            table.writerows(
                {"input": name, "frame": record["frame"], **face} for face in record["faces"]
            )
