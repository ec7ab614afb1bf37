"""Options that mean the same on every command."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface.errors import InputError

if TYPE_CHECKING:
    from phaseface.amfm.design import Design
    from phaseface.haar.pyramid import Scan
    from phaseface.haar.spec import CascadeSpec
    from phaseface_hw.cores import Core


_FILE_SUFFIXES = (".npy", ".npz", ".txt", ".json", ".jsonl", ".csv", ".tsv", ".xml", ".mat", ".pdf")
"""An --out that ends so was not meant as a folder."""


def size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([0-9]{1,9})[xX]([0-9]{1,9})", text)):
        raise ArgumentTypeError(f"expected WIDTHxHEIGHT, such as 640x480, not {text!r}")
    return int(match[1]), int(match[2])


def side_or_size(text: str) -> tuple[int, int]:
    return size(f"{text}x{text}" if text.isdecimal() else text)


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


def add_cascade(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--cascade", metavar="NAME|FILE", help="OpenCV's XML, or a stock name (frontalface_default)"
    )
    add("--stages", type=within(int, 1, 250), metavar="N", help="use only its first N stages")
    add("--scale-factor", type=float, metavar="F", help="from one pyramid level to the next (1.2)")
    add("--min-size", type=side_or_size, metavar="N|WxH", help="of a face (the cascade's window)")
    add("--max-size", type=side_or_size, metavar="N|WxH", help="of a face (the picture)")
    add(
        "--lanes",
        type=int,
        metavar="N",
        help="windows that the core judges at once: odd (31, or 21 for a large frame)",
    )


def cascade(options: Namespace) -> tuple["CascadeSpec", "Scan"]:
    from phaseface.haar.cascade import Cascade
    from phaseface.haar.pyramid import Scan
    from phaseface.haar.spec import quantise

    scan = Scan(**_given(options, "scale_factor", "min_size", "max_size"))
    loaded = Cascade.load(*_given(options, "cascade").values())
    return quantise(loaded.cut(options.stages) if options.stages else loaded), scan


def _given(options: Namespace, *names: str) -> dict[str, Any]:
    return {name: getattr(options, name) for name in names if getattr(options, name) is not None}


def _amfm_core(options: Namespace) -> "Core":
    from phaseface_hw.cores import amfm_cores

    return amfm_cores(design(options))[options.core]


def _integral_core(options: Namespace) -> "Core":
    from phaseface_hw.cores import integral_core

    return integral_core()


def _haar_core(options: Namespace) -> "Core":
    from phaseface.haar.feature_set import FeatureSet
    from phaseface_hw.cores import haar_core

    return haar_core(FeatureSet.load(options.model))


def cascade_core(options: Namespace) -> "Core":
    from phaseface_hw.cores import cascade_core

    return cascade_core(*cascade(options), lanes=options.lanes)


_CASCADE_OPTIONS = ("cascade", "stages", "scale_factor", "min_size", "max_size", "lanes")
_CORES: dict[str, tuple[Callable[[Namespace], "Core"], tuple[str, ...]]] = {
    **dict.fromkeys(["hilbert", "gabor", "dca", "amfm"], (_amfm_core, ("design",))),
    "integral": (_integral_core, ()),
    "haar": (_haar_core, ("model",)),
    "cascade": (cascade_core, _CASCADE_OPTIONS),
}


def add_core(parser: ArgumentParser) -> None:
    parser.add_argument("core", choices=_CORES, metavar="CORE", help=", ".join(_CORES))
    add_design(parser)
    parser.add_argument("--model", type=Path, metavar="FILE", help="the haar core's feature set")
    add_cascade(parser)


def core(options: Namespace) -> "Core":
    make, own = _CORES[options.core]
    for name in _given(options, "design", "model", *_CASCADE_OPTIONS):
        if name not in own:
            raise InputError(
                f"--{name.replace('_', '-')} does not apply to the {options.core} core"
            )
    return make(options)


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


def destinations(
    found: list[tuple[str, Path]], out: Path, suffixes: Sequence[str]
) -> dict[str, Path]:
    """Where each picture's result goes: ``out`` itself, or under it with the first suffix."""
    from phaseface.media.images import SUFFIXES

    if out.is_dir() or out.suffix.lower() not in {*suffixes, *SUFFIXES, *_FILE_SUFFIXES}:
        targets = {source: out / relative.with_suffix(suffixes[0]) for source, relative in found}
    elif out.suffix.lower() not in suffixes:
        raise InputError(f"{out}: --out takes a folder, or a file ending in {', '.join(suffixes)}")
    elif len(found) > 1:
        raise InputError(f"{out} can hold one picture, not {len(found)}: give --out a folder")
    else:
        targets = {found[0][0]: out}

    def identity(path: Path) -> object:
        return (path.stat().st_dev, path.stat().st_ino) if path.exists() else path

    inputs = {identity(Path(source)) for source in targets if Path(source).exists()}
    writers: dict[Path, str] = {}
    for source, target in targets.items():
        if identity(target) in inputs:
            raise InputError(f"{target}: the output would replace the input")
        if writers.setdefault(target, source) != source:
            raise InputError(f"{writers[target]} and {source} would both be written to {target}")
    return targets
