"""CSVs of boxes, as x, y, w and h or as two corners."""

import logging
import re
from functools import partial
from typing import NamedTuple

from phaseface.datasets.marks import Mark, Marks, between_corners, box_of, stated_size
from phaseface.datasets.styles import SOURCES
from phaseface.datasets.tables import Row, flag, missing_columns, number, parse_table
from phaseface.errors import InputError


class Layout(NamedTuple):
    columns: list[str]
    corners: bool


LAYOUTS = [
    Layout(columns.split(), corners)
    for columns, corners in {
        "x y w h": False,
        "xmin ymin xmax ymax": True,
        "x_min y_min x_max y_max": True,
        "x0 y0 x1 y1": True,
        "x1 y1 x2 y2": True,
        "xtl ytl xbr ybr": True,
        "left top right bottom": True,
        "bbox_x bbox_y bbox_width bbox_height": False,
    }.items()
]
_CATEGORY_COLUMNS = ("category", "class", "class_name", "label_name", "label", "class_id")
_RETINANET_HEADER = "path,xmin,ymin,xmax,ymax,class\n"
_RETINANET_ROW = re.compile(r"\s*[^,\n]+\.\w+\"?(,[\d.]*){4},(\"?[^\W\d][^,\n]*)?\r?$", re.M)


def nearest_layout(text: str) -> tuple[Layout, list[str]]:
    """Return the layout that the header is nearest to, and the columns that it lacks."""
    lacking = ((each, missing_columns(text, ["path", *each.columns])) for each in LAYOUTS)
    return min(lacking, key=lambda pair: len(pair[1]))


def is_box_table(text: str) -> bool:
    """Say whether this is the start of a CSV of boxes."""
    return bool(_RETINANET_ROW.match(text)) or not nearest_layout(text)[1]


def table_marks(text: str) -> Marks:
    """Read a CSV of boxes. Only RetinaNet's may lack a header."""
    if headless := bool(_RETINANET_ROW.match(text)):
        logging.getLogger(__name__).info(f"a CSV with no header is {_RETINANET_HEADER.strip()}")
        text = _RETINANET_HEADER + text
    layout, _ = nearest_layout(text)
    rows = parse_table(text, ["path", *layout.columns], partial(_mark, layout), added=headless)
    return ((f"line {line}", mark) for line, mark in rows)


def _mark(layout: Layout, row: Row) -> Mark:
    if not row["path"]:
        raise InputError("the path is empty")
    frame = number("frame", row.get("frame") or 0)
    if frame < 0 or not frame.is_integer():
        raise InputError(f"frame must be a whole number from 0, not {frame:g}")
    ignored = any(flag(name, row.get(name, "")) for name in ("ignore", "difficult", "iscrowd"))
    cells, box = [row[name] for name in layout.columns], None
    size = stated_size(row.get("image_width"), row.get("image_height"))
    if any(cells) and layout.corners:
        if row.get("x3"):
            raise InputError("a box has two corners, and this has more")
        box, sides = between_corners(layout.columns, cells), stated_size(row.get("w"), row.get("h"))
        # Beside corners, width and height are the picture's, unless they repeat the box's.
        if sides and max(abs(sides[0] - box[2]), abs(sides[1] - box[3])) > 1:
            size = size or sides
    elif any(cells):
        box = box_of(cells, may_be_empty=ignored)
    return Mark(
        row["path"],
        box,
        ignored,
        row.get("split", "").lower(),
        row.get("video", ""),
        int(frame),
        SOURCES.get(row.get("source", "").lower()),
        _category(row),
        size,
    )


def _category(row: Row) -> str:
    if "label_score" in row:  # `classify` wrote this table, and every row is a face
        return ""
    return next((row[name] for name in _CATEGORY_COLUMNS if name in row), "")
