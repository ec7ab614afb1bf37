"""Measure the models and the simulation, each beside its peer."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from importlib import import_module

from phaseface_cli.output import DONE, report

SUITES = ("amfm",)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--only", choices=SUITES, nargs="+", default=SUITES, metavar="SUITE", help=", ".join(SUITES)
    )
    parser.add_argument(
        "--photos",
        nargs="+",
        default=[],
        metavar="INPUT",
        help="measure accuracy on these pictures",
    )


def run(options: Namespace) -> int:
    from phaseface_cli import options as shared

    photos = [name for name, _ in shared.pictures(options.photos)]
    for suite in options.only:
        for figure in import_module(f"phaseface_cli.benchmarks.{suite}").figures(photos):
            report(options, asdict(figure), str(figure))
    return DONE
