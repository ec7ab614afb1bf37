"""The options that name labelled crops."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface_cli import data
from phaseface_cli import options as shared

if TYPE_CHECKING:
    from phaseface.datasets.crops import Crop

KINDS = ("perceptron", "svm", "lbp", "threshold", "mean", "table", "network")


def add_crops(parser: ArgumentParser, *, labels: bool = True) -> None:
    meaning = "a CSV with a path column, or a folder with a folder for each label"
    parser.add_argument("data", type=Path, metavar="DATA", help=meaning)
    add_where(parser)
    if labels:
        add_column(parser)


def add_column(parser: ArgumentParser) -> None:
    parser.add_argument("--column", metavar="NAME", help="of the labels (gender, or the folder)")


def add_where(parser: ArgumentParser) -> None:
    meaning = "only the crops that have these values"
    parser.add_argument("--where", nargs="+", default=[], metavar="COLUMN=VALUE", help=meaning)


def add_alignment(parser: ArgumentParser) -> None:
    meaning = "by which eyes (labelled where they are, or else automatic)"
    parser.add_argument("--align", choices=["labelled", "automatic", "none"], help=meaning)


def add_finder(parser: ArgumentParser) -> None:
    meaning = "an eye finder from `train eyes` (the one that ships)"
    parser.add_argument("--eyes", type=Path, metavar="FILE", help=meaning)


def add_backgrounds(parser: ArgumentParser) -> None:
    meaning = "colour pictures with no face, to stage the crops on (random blotches)"
    parser.add_argument("--backgrounds", nargs="+", default=[], metavar="INPUT", help=meaning)


def all_crops(options: Namespace) -> list["Crop"]:
    from phaseface.datasets.crops import read_crops, where

    return where(read_crops(options.data), options.where)


def to_train_on(options: Namespace) -> list["Crop"]:
    from phaseface.datasets.crops import read_crops, where

    data.check_out(options, everyone := read_crops(options.data))
    return data.to_train_on(options, where(everyone, options.where))


def backgrounds(options: Namespace) -> list[Any]:
    from phaseface.datasets.staging import read_backgrounds

    return read_backgrounds([path for path, _ in shared.inputs(options.backgrounds, videos=False)])


def notice(options: Namespace, count: int) -> str:
    from importlib.metadata import version

    return f"Trained by phaseface {version('phaseface')} on {count} faces. {options.terms}".strip()
