"""Options that mean the same on every command."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface.errors import InputError, ToolError

if TYPE_CHECKING:
    from phaseface.amfm.design import Design
    from phaseface.haar.pyramid import Scan
    from phaseface.haar.spec import CascadeSpec
    from phaseface.media.sources import Clip


_FILE_SUFFIXES = ".npy .npz .zarr .txt .json .jsonl .csv .tsv .xml .mat .pdf".split()  # noqa: SIM905
"""An --out that ends so was not meant as a folder."""


def size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([0-9]{1,9})[xX]([0-9]{1,9})", text)):
        raise ArgumentTypeError(f"expected WIDTHxHEIGHT, such as 640x480, not {text!r}")
    return int(match[1]), int(match[2])


def frame_size(text: str) -> tuple[int, int]:
    width, height = size(text)
    if not (1 <= width <= 16384 and 1 <= height <= 16384):
        raise ArgumentTypeError(f"expected 1x1 to 16384x16384, not {text}")
    return width, height


def listed(values: Sequence[str]) -> list[str]:
    """Names may be given apart, or joined by commas."""
    return [name.strip() for each in values for name in each.split(",") if name.strip()]


def side_or_size(text: str) -> tuple[int, int]:
    return size(f"{text}x{text}" if text.isdecimal() else text)


def within(kind: type, low: float, high: float) -> Callable[[str], Any]:
    def number(text: str) -> Any:
        if not low <= (value := kind(text)) <= high:
            raise ArgumentTypeError(f"expected {low} to {high}, not {text}")
        return value

    return number


def add_numbers(parser: ArgumentParser, *options: tuple[str, float, float, float, str]) -> None:
    """Each as its name, default, lowest and highest value, and meaning."""
    for name, default, low, high, meaning in options:
        parser.add_argument(
            name,
            type=within(type(default), low, high),
            default=default,
            metavar="N" if isinstance(default, int) else "F",
            help=f"{meaning} ({default})",
        )


def add_inputs(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", nargs="+", metavar="INPUT", help="a picture, a video or a folder")
    add("--stride", type=within(int, 1, 10**9), default=1, metavar="N", help="every Nth frame (1)")
    add("--start", type=within(float, 0, 1e9), default=0, metavar="SECONDS", help="of a video")
    add("--end", type=within(float, 0, 1e9), metavar="SECONDS")
    add_scheduler(parser)
    add_threads(parser)


def clip(options: Namespace) -> "Clip":
    from phaseface.media.sources import Clip

    if options.end is not None and options.end <= options.start:
        raise InputError("--end must be later than --start")
    return Clip(options.stride, options.start, options.end)


def add_scheduler(parser: ArgumentParser) -> None:
    parser.add_argument("--scheduler", metavar="ADDRESS", help="of a Dask cluster to work on")


def add_threads(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--threads", type=within(int, 1, 1024), metavar="N", help="(one a processor)"
    )


def use_torch(options: Namespace) -> None:
    try:
        import torch
    except ImportError:
        raise ToolError("training a network needs PyTorch: install the `train` extra") from None
    if options.threads:
        torch.set_num_threads(options.threads)


def add_design(parser: ArgumentParser) -> None:
    parser.add_argument("--design", type=Path, metavar="FILE", help="from `phaseface design`")


def add_pixels_per_clock(parser: ArgumentParser) -> None:
    meaning = "for an AM-FM core: 1, 2 or 4, which must divide the width (1)"
    parser.add_argument(
        "--pixels-per-clock", type=int, choices=[1, 2, 4], metavar="N", help=meaning
    )


def design(options: Namespace) -> "Design":
    from phaseface.amfm.design import Design

    return Design.load(options.design) if options.design else Design.default()


def add_cascade(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--cascade",
        metavar="NAME|FILE",
        help="OpenCV's XML, phaseface, or a stock name (frontalface_default)",
    )
    add("--stages", type=within(int, 1, 250), metavar="N", help="use only its first N stages")
    add("--scale-factor", type=float, metavar="F", help="from one pyramid level to the next (1.2)")
    add("--min-size", type=side_or_size, metavar="N|WxH", help="of a face (the cascade's window)")
    add("--max-size", type=side_or_size, metavar="N|WxH", help="of a face (the picture)")
    add(
        "--lanes",
        type=int,
        metavar="N",
        help="windows that the core judges at once: odd (31)",
    )


def cascade(options: Namespace) -> tuple["CascadeSpec", "Scan"]:
    from phaseface.haar.cascade import Cascade
    from phaseface.haar.spec import quantise

    loaded = Cascade.load(*given(options, "cascade").values())
    return quantise(loaded.cut(options.stages) if options.stages else loaded), scan(options)


def scan(options: Namespace) -> "Scan":
    from phaseface.haar.pyramid import Scan

    return Scan(**given(options, "scale_factor", "min_size", "max_size"))


def given(options: Namespace, *names: str) -> dict[str, Any]:
    return {name: getattr(options, name) for name in names if getattr(options, name) is not None}


def refuse_others(options: Namespace, names: Sequence[str], own: Sequence[str], user: str) -> None:
    for name in given(options, *names):
        if name not in own:
            raise InputError(f"--{name.replace('_', '-')} does not apply to {user}")


def protect(out: Path | None, given: Iterable[str | Path]) -> None:
    if out and out.is_file():
        for path in map(Path, given):
            if os.path.isfile(path) and path.samefile(out):  # noqa: PTH113
                raise InputError(f"{out}: the output would replace the input")


def inputs(
    names: Sequence[str], *, videos: bool = True, out: Path | None = None
) -> list[tuple[str, Path]]:
    """Each file, as given or as found under a folder, and its path below that folder.

    An ``out`` inside such a folder holds an earlier run's results, and is passed over.
    """
    from phaseface.media.images import SUFFIXES
    from phaseface.media.sources import VIDEO_SUFFIXES

    found, suffixes = [], SUFFIXES | VIDEO_SUFFIXES if videos else SUFFIXES
    for name in names:
        if not (folder := Path(name)).is_dir():
            found.append((name, Path(folder.name)))
            continue
        results = out and out.is_dir() and Path(os.path.relpath(out.resolve(), folder.resolve()))
        inside = [
            (str(path), path.relative_to(folder))
            for path in sorted(folder.rglob("*"))
            if path.suffix.lower() in suffixes
            and not path.name.startswith(".")
            and not path.is_dir()
            and not (results and results.parts and path.is_relative_to(folder / results))
        ]
        if not inside:
            raise InputError(f"{name}: no pictures{' or videos' * videos} in this folder")
        found += inside
    return found


def destinations(
    options: Namespace,
    found: list[tuple[str, Path]],
    pictures: Sequence[str],
    videos: Sequence[str],
) -> dict[str, Path]:
    """Where each result goes: ``out`` itself, or under it with the first suffix for its kind."""
    from phaseface.files import require_ours
    from phaseface.media.images import SUFFIXES
    from phaseface.media.sources import VIDEO_SUFFIXES, is_video

    out: Path = options.out
    suffix, own = out.suffix.lower(), videos if is_video(found[0][0]) else pictures
    if suffix == ".zarr" and suffix in own:
        several = len(found) > 1 or Path(options.inputs[0]).is_dir()
        targets = {source: out / relative if several else out for source, relative in found}
    elif out.is_dir() or suffix not in {*SUFFIXES, *VIDEO_SUFFIXES, *_FILE_SUFFIXES}:
        targets = {
            source: out / relative.with_suffix((videos if is_video(source) else pictures)[0])
            for source, relative in found
        }
    elif suffix not in own:
        raise InputError(f"{out}: --out takes a folder, or a file ending in {', '.join(own)}")
    elif len(found) > 1:
        raise InputError(f"{out} can hold one input, not {len(found)}: give --out a folder")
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
    require_ours(
        path for path in writers if path != out and path.suffix != ".zarr" and suffix != ".zarr"
    )
    return targets
