"""Repeat the thesis's comparison of grey, IA and FM for block networks. This needs PyTorch."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from phaseface.errors import InputError
from phaseface_cli import data
from phaseface_cli import options as shared
from phaseface_cli.output import DONE, progress, report

INPUTS = ("grey", "standardised", "ia", "fm", "iafm")


def configure(parser: ArgumentParser) -> None:
    data.add_scenes(parser)
    data.add_splits(
        parser,
        ("--split", "to train on (FDDB's folds 1-7, or all but test and val)"),
        ("--test-split", "to report on (FDDB's folds 9-10, or test and val)"),
    )
    data.add_exclude(parser)
    add, count = parser.add_argument, shared.within(int, 1, 1000)
    add("--out", type=Path, required=True, metavar="DIR")
    add("--size", type=shared.frame_size, metavar="WxH", help="of a frame (a short side of 250)")
    add("--inputs", nargs="+", choices=[*INPUTS, "polar"], default=INPUTS, metavar="INPUT")
    add("--pools", nargs="+", type=shared.within(int, 1, 46), default=[2, 5, 6], metavar="N")
    add("--seeds", type=count, default=3, metavar="N", help="for the small networks (3)")
    add("--epochs", type=count, default=6, metavar="N", help="for the small networks (6)")
    add(
        "--mobilenet-epochs",
        type=shared.within(int, 0, 1000),
        default=2,
        metavar="N",
        help="0 leaves it out (2)",
    )
    shared.add_design(parser)
    shared.add_threads(parser)


def run(options: Namespace) -> int:
    from phaseface.datasets.splits import for_testing

    design, scenes = shared.design(options), data.all_scenes(options)
    folds = {scene.split for scene in scenes} >= {"fold01", "fold09"}
    if folds and not options.split and not options.test_split:
        options.split, options.test_split = ["fold0[1-7]"], ["fold09", "fold10"]
    testing = data.chosen(scenes, options.test_split) if options.test_split else for_testing(scenes)
    training = data.without(options, data.to_train_on(options, scenes), testing)
    if options.out.exists() and not options.out.is_dir():
        raise InputError(f"{options.out}: --out takes a folder")
    shared.use_torch(options)
    from phaseface.studies.phase import Plan, conduct, publish

    plan = Plan(
        inputs=tuple(options.inputs),
        pools=tuple(options.pools),
        seeds=options.seeds,
        epochs=options.epochs,
        mobilenet_epochs=options.mobilenet_epochs,
        size=options.size,
    )
    with progress() as step:
        rows = conduct(plan, design, training, data.present(options, testing), options.out, step)
    records, text = publish(rows, options.out)
    for record in records if options.json else records[:1]:
        report(options, record, text)
    return DONE
