"""The options that choose a core."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from phaseface_cli import options as shared

if TYPE_CHECKING:
    from phaseface_hw.catalogue import CoreOptions
    from phaseface_hw.core import Core


NAMES = ("hilbert", "gabor", "dca", "amfm", "integral", "haar", "cascade")
CASCADE_OPTIONS = ("cascade", "stages", "scale_factor", "min_size", "max_size", "lanes")


def add_core(parser: ArgumentParser) -> None:
    parser.add_argument("core", choices=NAMES, metavar="CORE", help=", ".join(NAMES))
    shared.add_design(parser)
    shared.add_pixels_per_clock(parser)
    parser.add_argument(
        "--model", type=Path, metavar="FILE", help="the haar core's features, or svm"
    )
    shared.add_cascade(parser)


def chosen(options: Namespace) -> "CoreOptions":
    from phaseface_hw.catalogue import CoreOptions

    names = "design", "pixels_per_clock", "model", *CASCADE_OPTIONS
    return CoreOptions(**shared.given(options, *names))


def core(options: Namespace) -> "Core":
    from phaseface_hw.catalogue import make_core

    return make_core(options.core, chosen(options))


def cascade_core(options: Namespace) -> "Core":
    from phaseface_hw.catalogue import CoreOptions, make_core

    return make_core("cascade", CoreOptions(**shared.given(options, *CASCADE_OPTIONS)))
