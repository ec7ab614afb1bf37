"""Rank the faces in a crowd by how much each stands out from those near it."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface_cli import options as shared
from phaseface_cli import outs, records
from phaseface_cli.methods import Method

if TYPE_CHECKING:
    from phaseface.datasets.boxes import GivenBoxes
    from phaseface.media.folders import Found

COLUMNS = ("mean", "segments", "saliency", "rank", "attention", "recognition", "identification")


def configure(parser: ArgumentParser) -> None:
    records.add_search(parser)
    add = parser.add_argument
    add("--boxes", type=Path, metavar="CSV", help="x, y, w and h, in place of a detector")
    meaning = "how far a face's influence reaches (0.15 of the width)"
    add("--sigma", type=shared.within(float, 1e-3, 1e9), metavar="PIXELS", help=meaning)


def run(options: Namespace) -> int:
    with outs.inputs(options) as found:
        return _run(options, found)


def _run(options: Namespace, found: list["Found"]) -> int:
    from phaseface.files import stamp
    from phaseface.jobs.boxes import JobBoxes

    sources = [source for source, _ in found]
    given = JobBoxes(options.boxes, sources, shared.clip(options)) if options.boxes else None
    return records.search(
        options,
        found,
        partial(_describe, given, options.sigma),
        columns=COLUMNS,
        settings={"sigma": options.sigma, "boxes": options.boxes and stamp(options.boxes)},
        detects=not given,
        ended=given.require_used if given else None,
    )


def _describe(
    given: "GivenBoxes | None",
    sigma: float | None,
    method: Method | None,
    place: records.Record,
    pixels: Any,
) -> records.Record:
    import numpy as np

    from phaseface.media.images import to_grey
    from phaseface.saliency import assess

    if method:
        record = records.record_of(method, place, pixels)
    else:
        assert given
        faces = given.faces(place["input"], place["frame"], pixels.shape)
        record = {"faces": [face._asdict() for face in faces]}
    boxes = np.array([[face[key] for key in "xywh"] for face in record["faces"]], int)
    figures = assess(to_grey(pixels), boxes.reshape(-1, 4), sigma)
    return record | {"faces": [a | b for a, b in zip(record["faces"], figures, strict=True)]}
