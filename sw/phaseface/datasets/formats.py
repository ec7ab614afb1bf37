"""Annotation files: CSV, FDDB's ellipse lists, WIDER's box lists and COCO's JSON."""

import json
import math
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from phaseface.datasets.styles import SOURCES
from phaseface.datasets.tables import Row, decode, flag, number, parse_table
from phaseface.errors import InputError

Box = tuple[float, ...]


class Mark(NamedTuple):
    """One box on a picture, or with no box, the word that the picture belongs to the set."""

    path: str
    box: Box | None = None
    ignored: bool = False
    split: str = ""
    video: str = ""
    frame: int = 0
    style: str | None = None


Marks = Iterator[tuple[str, Mark]]
"""Each with the place where it stands in its file."""


def parse_marks(content: bytes, name: str) -> list[tuple[str, Mark]]:
    text = decode(content)
    head = [line.split() for line in text[:4096].splitlines() if line.strip()]
    if text.lstrip().startswith(("{", "[")):
        return list(_coco(text))
    if len(head) > 1 and re.fullmatch(r"\d+", " ".join(head[1])):
        if re.search(r"\.[a-zA-Z]{3,4}$", head[0][-1]):
            split = re.search("train|val|test", name)
            return list(_listed(text, _wider, "", split[0] if split else "", "face"))
        fold = re.search(r"fold-(\d+)", name)
        return list(_listed(text, _ellipse, ".jpg", f"fold{fold[1]}" if fold else "", "head"))
    rows = parse_table(text, ["path", *"xywh"], _csv_mark)
    return [(f"line {line}", mark) for line, mark in rows]


def box_of(cells: Any, *, ignored: bool = False) -> Box:
    box = tuple(number(name, cell) for name, cell in zip("xywh", cells, strict=True))
    if min(box[2:]) < 0 or (min(box[2:]) == 0 and not ignored):
        raise InputError(f"a box of {box[2]:g}x{box[3]:g} is empty")
    return box


def _csv_mark(row: Row) -> Mark:
    if not row["path"]:
        raise InputError("the path is empty")
    frame = number("frame", row.get("frame") or 0)
    if frame < 0 or not frame.is_integer():
        raise InputError(f"frame must be a whole number from 0, not {frame:g}")
    ignored, cells = flag("ignore", row.get("ignore", "")), [row[name] for name in "xywh"]
    return Mark(
        row["path"],
        box_of(cells, ignored=ignored) if any(cells) else None,
        ignored,
        row.get("split", "").lower(),
        row.get("video", ""),
        int(frame),
        SOURCES.get(row.get("source", "").lower()),
    )


def _ellipse(words: list[str]) -> tuple[Box, bool]:
    if len(words) not in (5, 6):
        raise InputError("expected an ellipse: two radii, an angle, and the centre's x and y")
    major, minor, angle, x, y = (number("each value", word) for word in words[:5])
    across = math.hypot(major * math.cos(angle), minor * math.sin(angle))
    down = math.hypot(major * math.sin(angle), minor * math.cos(angle))
    return box_of([x - across, y - down, 2 * across, 2 * down]), False


def _wider(words: list[str]) -> tuple[Box, bool]:
    if len(words) not in (4, 10):
        raise InputError("expected a box: x, y, w and h, then six attributes or none")
    x, y, w, h = (number("each value", word) for word in words[:4])
    # The published lists hold a few boxes that are empty, or inside out.
    invalid = min(w, h) <= 0 or (len(words) == 10 and flag("invalid", words[7]))
    return (x, y, max(w, 0), max(h, 0)), invalid


def _listed(
    text: str, face: Callable[[list[str]], tuple[Box, bool]], suffix: str, split: str, style: str
) -> Marks:
    """A picture's name, the number of its faces, and a line for each."""
    lines = ((n, line.strip()) for n, line in enumerate(text.splitlines(), 1) if line.strip())
    at = 0
    try:
        for at, name in lines:
            if re.fullmatch(r"0(\s+0){9}", name):  # WIDER writes this under a count of none
                continue
            picture = Mark(name + suffix, split=split, style=style)
            yield f"line {at}", picture
            at, count = next(lines, (at, ""))
            if not re.fullmatch(r"[0-9]{1,6}", count):
                raise InputError(f"expected the number of faces in {name:.80}, not {count!r:.40}")
            for _ in range(int(count)):
                at, line = next(lines, (at, ""))
                if not line:
                    raise InputError(f"the file ends inside the {count} faces of {name:.80}")
                box, ignored = face(line.split())
                yield f"line {at}", picture._replace(box=box, ignored=ignored)
    except InputError as error:
        raise InputError(f"line {at}: {error}") from None


def _coco(text: str) -> Marks:
    try:
        stored = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: damaged JSON: {error.msg}") from None
    place: tuple[str, int] | None = None
    try:
        wanted = _face_categories(stored.get("categories", []))
        images, annotations = list(stored["images"]), list(stored["annotations"])
        pictures = {}
        for index, image in enumerate(images):
            place = "images", index
            if image["id"] in pictures:
                raise InputError(f"two images have the id {image['id']!r:.40}")
            video = str(image.get("video_id", ""))
            pictures[image["id"]] = mark = Mark(image["file_name"].strip(), video=video)
            yield f"images[{index}]", mark
        for index, entry in enumerate(annotations):
            place = "annotations", index
            if wanted and entry["category_id"] not in wanted:
                continue
            if entry["image_id"] not in pictures:
                raise InputError(f"no image has the id {entry['image_id']!r:.40}")
            ignored = any(flag(key, str(entry.get(key) or 0)) for key in ("iscrowd", "ignore"))
            # COCO-WholeBody keeps a person's face beside their box.
            box = entry.get("face_box") if "face_valid" in entry else entry["bbox"]
            if not isinstance(box, list) or len(box) != 4:
                raise InputError("a box must be [x, y, w, h]")
            if entry.get("face_valid", True):
                mark = pictures[entry["image_id"]]
                yield (
                    f"annotations[{index}]",
                    mark._replace(box=box_of(box, ignored=ignored), ignored=ignored),
                )
    except (InputError, KeyError, TypeError, AttributeError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        where = "line {}, {}[{}]".format(_line(text, *place), *place) if place else "line 1"
        raise InputError(f"{where}: not valid COCO: {cause}") from None


def _face_categories(categories: list[Any]) -> set[Any]:
    """With one category, or none, every box counts."""
    if len(categories) < 2:
        return set()
    if wanted := {each["id"] for each in categories if "face" in each["name"].lower().split()}:
        return wanted
    if wanted := {each["id"] for each in categories if each["name"].lower() == "faces"}:
        return wanted
    raise InputError(f"none of its {len(categories)} categories is called face")


def _line(text: str, key: str, index: int) -> int:
    """Where an item of a top-level list starts."""
    if not (start := re.search(rf'"{key}"\s*:\s*\[\s*', text)):
        return 1
    at, decoder, comma = start.end(), json.JSONDecoder(), re.compile(r"[\s,]*")
    for _ in range(index):
        at = comma.match(text, decoder.raw_decode(text, at)[1]).end()  # type: ignore[union-attr]
    return text.count("\n", 0, at) + 1
