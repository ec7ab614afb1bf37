"""Options that mean the same on every command."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface.errors import InputError

if TYPE_CHECKING:
    from phaseface.amfm.design import Design
    from phaseface_hw.cores import Core

CORES = ("hilbert", "gabor", "dca", "amfm")


def size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([0-9]{1,9})[xX]([0-9]{1,9})", text)):
        raise ArgumentTypeError(f"expected WIDTHxHEIGHT, such as 640x480, not {text!r}")
    return int(match[1]), int(match[2])


def within(kind: type, low: float, high: float) -> Callable[[str], Any]:
    def number(text: str) -> Any:
        if not low <= (value := kind(text)) <= high:
            raise ArgumentTypeError(f"expected {low} to {high}, not {text}")
        return value

    return number


def add_design(parser: ArgumentParser) -> None:
    parser.add_argument("--design", type=Path, metavar="FILE", help="from `phaseface design`")


def design(options: Namespace) -> "Design":
    from phaseface.amfm.design import Design

    return Design.load(options.design) if options.design else Design.default()


def add_core(parser: ArgumentParser) -> None:
    parser.add_argument("core", choices=CORES, metavar="CORE", help=", ".join(CORES))
    add_design(parser)


def core(options: Namespace) -> "Core":
    chosen = design(options)
    from phaseface_hw.cores import amfm_cores

    return amfm_cores(chosen)[options.core]


def pictures(inputs: Sequence[str]) -> list[tuple[str, Path]]:
    """Each picture, as given or as found under a folder, and its path below that folder."""
    from phaseface.media.images import SUFFIXES

    found = []
    for given in inputs:
        if not (folder := Path(given)).is_dir():
            found.append((given, Path(folder.name)))
            continue
        inside = [
            (str(path), path.relative_to(folder))
            for path in sorted(folder.rglob("*"))
            if path.suffix.lower() in SUFFIXES
            and not path.name.startswith(".")
            and not path.is_dir()
        ]
        if not inside:
            raise InputError(f"{given}: no pictures in this folder")
        found += inside
    return found
