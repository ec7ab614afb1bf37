"""What every reader of box labels gives, whatever its format."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from phaseface.datasets.tables import number
from phaseface.errors import InputError

Box = tuple[float, ...]
"""As x, y, w and h."""

KNOWN_FORMATS = (
    "Pascal VOC, YOLO, COCO (also in Roboflow's folders), CVAT's XML, a CSV of path,x,y,w,h or of "
    "corners (filename,xmin,ymin,xmax,ymax), OpenCV's lists, FDDB or WIDER"
)
WHOLE_PICTURE = (1.0, 1.0)
"""The stated size under boxes that are given as shares of their picture."""


class Mark(NamedTuple):
    """One box on a picture, or with no box, the word that the picture belongs to the set."""

    path: str
    box: Box | None = None
    ignored: bool = False
    split: str = ""
    video: str = ""
    frame: int = 0
    style: str | None = None
    category: str = ""
    size: tuple[float, float] | None = None
    """The picture's width and height, as the labels state them."""


Marks = Iterator[tuple[str, Mark]]
"""Each with the place where it stands in its file."""


class LabelFile(NamedTuple):
    """The marks in one file, and the picture that each of their paths leads to."""

    file: Path
    marks: list[tuple[str, Mark]]
    pictures: dict[str, Path]


def unknown_format(cause: str) -> InputError:
    """Return a refusal that names the formats which are read."""
    return InputError(f"{cause}; box labels are read from {KNOWN_FORMATS}")


def box_of(cells: Iterable[object], *, may_be_empty: bool = False) -> Box:
    """Read x, y, w and h."""
    box = tuple(number(name, cell) for name, cell in zip("xywh", cells, strict=True))
    if min(box[2:]) < 0 or (min(box[2:]) == 0 and not may_be_empty):
        raise InputError(f"a box of {box[2]:g}x{box[3]:g} is empty")
    return box


def between_corners(names: Sequence[str], cells: Iterable[object]) -> Box:
    """Read the left, top, right and bottom edges, which have those names in their file."""
    left, top, right, bottom = map(number, names, cells)
    if right < left or bottom < top:
        raise InputError(
            f"the corner {right:g}, {bottom:g} is left of or above the corner {left:g}, {top:g}"
        )
    return left, top, right - left, bottom - top


def around(values: Sequence[float]) -> Box:
    """Bound a polygon, which is given as x, y, x, y and so on."""
    xs, ys = values[::2], values[1::2]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def stated_size(width: object, height: object) -> tuple[float, float] | None:
    """Read a picture's size. Tools that do not know it leave it out, or write 0."""
    size = number("width", width or 0), number("height", height or 0)
    return size if min(size) > 1 else None


def split_named(names: Iterable[str]) -> str:
    """Find the last split among folders or files such as ``valid`` and ``instances_val2017``."""
    words = [word for name in names for word in re.findall("[a-z]+", name.lower())]
    splits = [word for word in words if word in ("train", "val", "valid", "validation", "test")]
    return splits[-1] if splits else ""
