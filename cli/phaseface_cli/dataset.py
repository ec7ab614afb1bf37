"""Check a labelled set of crops, and draw its contact sheets and mean faces."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from phaseface.errors import InputError
from phaseface_cli import crops, data
from phaseface_cli.output import CHECK_FAILED, DONE, report

FAULTS_SHOWN = 20


def configure(parser: ArgumentParser) -> None:
    crops.add_crops(parser)
    data.add_splits(parser, ("--split", "splits or folders (all)"))
    parser.add_argument("--out", type=Path, metavar="DIR", help="for the pictures")


def run(options: Namespace) -> int:
    from phaseface.datasets.crops import labelled
    from phaseface.datasets.inspection import inspect

    inside = options.out and options.out.resolve().is_relative_to(options.data.resolve())
    if inside and not any(options.data.glob("*.[cC][sS][vV]")):
        raise InputError(f"{options.out}: pictures inside {options.data} would be taken for faces")
    chosen = data.chosen(crops.all_crops(options), options.split or ["all"])
    record = inspect(chosen, labelled(chosen, options.column)[0], options.out)
    lines = [f"{len(chosen)} pictures, {len(record['faults'])} faults"]
    lines += ["  {split:<10} {label:<20} {pictures:>7}".format(**row) for row in record["counts"]]
    report(options, record, "\n".join(lines + record["faults"][:FAULTS_SHOWN]))
    return CHECK_FAILED if record["faults"] else DONE
