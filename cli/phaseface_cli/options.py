"""Options that mean the same on every command."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface.errors import InputError, ToolError
from phaseface.threads import MOST_THREADS

if TYPE_CHECKING:
    from phaseface.amfm.design import Design
    from phaseface.haar.pyramid import Scan
    from phaseface.haar.spec import CascadeSpec
    from phaseface.media.folders import Found
    from phaseface.media.sources import Clip


MAX_SIDE = 16384


def size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([0-9]{1,9})[xX]([0-9]{1,9})", text)):
        raise ArgumentTypeError(f"expected WIDTHxHEIGHT, such as 640x480, not {text!r}")
    return int(match[1]), int(match[2])


def frame_size(text: str) -> tuple[int, int]:
    width, height = size(text)
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise ArgumentTypeError(f"expected 1x1 to {MAX_SIDE}x{MAX_SIDE}, not {text}")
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
        "--threads", type=within(int, 1, MOST_THREADS), metavar="N", help="(one a processor)"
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
    from phaseface.files import require_apart

    require_apart([out] if out else [], given)


def inputs(names: Sequence[str], *, videos: bool = True) -> list["Found"]:
    from phaseface.media.folders import find

    return find(names, videos=videos)
