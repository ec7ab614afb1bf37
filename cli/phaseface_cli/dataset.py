"""Check and count photos with boxes, or labelled crops, and draw their contact sheets."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from phaseface.errors import InputError
from phaseface_cli import crops, data
from phaseface_cli.output import CHECK_FAILED, DONE, QUIET_SECONDS, progress, report

FAULTS_SHOWN = 20
_BOX_COUNTS = "{pictures} pictures ({backgrounds} with no box), {boxes} boxes, {ignored} ignored"


def configure(parser: ArgumentParser) -> None:
    data.add_scenes(parser, "; or crops: a CSV with a path column, or a folder for each label")
    crops.add_where(parser)
    crops.add_column(parser)
    data.add_splits(parser, ("--split", "splits or folders (all)"))
    parser.add_argument("--out", type=Path, metavar="DIR", help="for the pictures")


def run(options: Namespace) -> int:
    from phaseface.datasets.crops import holds_crops

    for_crops, for_boxes = options.column or options.where, options.category or options.images
    if for_crops and for_boxes:
        raise InputError("--column and --where are for crops; --category and --images, for boxes")
    cropped = for_crops or (not for_boxes and holds_crops(options.data))
    record, lines = _crops(options) if cropped else _scenes(options)
    report(options, record, "\n".join(lines + record["faults"][:FAULTS_SHOWN]))
    return CHECK_FAILED if record["faults"] else DONE


def _scenes(options: Namespace) -> tuple[dict[str, Any], list[str]]:
    from phaseface.datasets.scenes import present
    from phaseface.datasets.survey import survey
    from phaseface.heartbeat import heartbeat

    with progress() as step, heartbeat(step, QUIET_SECONDS) as doing:
        doing("reading the labels")
        scenes = data.all_scenes(options)
        chosen = data.chosen(scenes, options.split or ["all"])
        if options.skip_missing or not any(scene.path.exists() for scene in chosen):
            chosen = present(chosen, skip_missing=True)
        doing(f"checking {len(chosen)} pictures")
        record = survey(scenes, chosen, options.out)
    lines = [f"{_BOX_COUNTS.format(**record)}, {len(record['faults'])} faults"]
    lines += [f"  {row['split']:<10} {_BOX_COUNTS.format(**row)}" for row in record["counts"]]
    repeats = record["repeats"][:FAULTS_SHOWN]
    return record, lines + [f"{b} is the same picture as {a}, in another split" for a, b in repeats]


def _crops(options: Namespace) -> tuple[dict[str, Any], list[str]]:
    from phaseface.datasets.crops import labelled
    from phaseface.datasets.inspection import inspect

    inside = options.out and options.out.resolve().is_relative_to(options.data.resolve())
    if inside and not any(options.data.glob("*.[cC][sS][vV]")):
        raise InputError(f"{options.out}: pictures inside {options.data} would be taken for faces")
    chosen = data.chosen(crops.all_crops(options), options.split or ["all"])
    record = inspect(chosen, labelled(chosen, options.column)[0], options.out)
    lines = [f"{len(chosen)} pictures, {len(record['faults'])} faults"]
    lines += ["  {split:<10} {label:<20} {pictures:>7}".format(**row) for row in record["counts"]]
    return record, lines
