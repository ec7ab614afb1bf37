"""Repeat the dissertation's studies of size, sensitivity and alignment for gender classifiers."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from phaseface.errors import InputError
from phaseface_cli import crops, data
from phaseface_cli import options as shared
from phaseface_cli.output import DONE, progress, report


def configure(parser: ArgumentParser) -> None:
    crops.add_crops(parser)
    data.add_splits(
        parser,
        ("--split", "to train on (MTFL's folds 1-4, or all but test and val)"),
        ("--test-split", "to report on (MTFL's fold 5, or test and val)"),
    )
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR")
    meaning = f"of {', '.join(crops.KINDS)} (all); the network needs PyTorch"
    add(
        "--classifiers",
        nargs="+",
        choices=crops.KINDS,
        default=crops.KINDS,
        metavar="NAME",
        help=meaning,
    )
    shared.add_numbers(parser, ("--epochs", 40, 1, 10**4, "for the network"))
    shared.add_threads(parser)


def run(options: Namespace) -> int:
    from phaseface.datasets.crops import labelled
    from phaseface.datasets.splits import for_testing
    from phaseface.studies.gender import Study

    _, known, labels = labelled(crops.all_crops(options), options.column)
    label = dict(zip(known, labels, strict=True))
    if {c.split for c in known} >= {"fold1", "fold5"} and not (options.split or options.test_split):
        options.split, options.test_split = ["fold[1-4]"], ["fold5"]
    testing = data.chosen(known, options.test_split) if options.test_split else for_testing(known)
    taken = {crop.group for crop in testing}
    if not (training := [c for c in data.to_train_on(options, known) if c.group not in taken]):
        raise InputError(f"{options.data}: no picture is left to train on")
    if options.out.exists() and not options.out.is_dir():
        raise InputError(f"{options.out}: --out takes a folder")
    if "network" in options.classifiers:
        shared.use_torch(options)
    used = training + testing
    with progress() as step:
        names = [label[crop] for crop in used]
        study = Study(used, names, len(training), options.classifiers, options.epochs, step)
        tables = study.publish(options.out)
    for name, (rows, text) in tables.items():
        for row in rows if options.json else rows[:1] * (name != "sensitivity"):
            report(options, {"study": name} | row, text + "\n")
    return DONE
