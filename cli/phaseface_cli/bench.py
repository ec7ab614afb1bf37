"""Measure the models and the simulated cores, each beside its peer."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from importlib import import_module

from phaseface.errors import require_opencv_4
from phaseface_cli import options as shared
from phaseface_cli.output import CHECK_FAILED, DONE, report

SUITES = (
    "amfm",
    "accuracy",
    "detect",
    "agreement",
    "grouping",
    "engine",
    "methods",
    "training",
    "commands",
)


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--only", choices=SUITES, nargs="+", default=SUITES, metavar="SUITE", help=", ".join(SUITES)
    )
    add("--photos", nargs="+", default=[], metavar="INPUT", help="(the sample photograph)")
    add(
        "--size",
        type=shared.size,
        default=(320, 240),
        metavar="WxH",
        help="for agreement and engine (320x240)",
    )
    shared.add_cascade(parser)


def run(options: Namespace) -> int:
    import cv2

    status = DONE
    for suite in options.only:
        if suite not in ("amfm", "accuracy", "engine", "training"):
            require_opencv_4(hasattr(cv2, "CascadeClassifier"), f"the {suite} suite")
        for figure in import_module(f"phaseface_cli.benchmarks.{suite}").figures(options):
            report(options, asdict(figure), str(figure))
            if figure.unit == "mismatches" and figure.value:
                status = CHECK_FAILED
    return status
