"""COCO's JSON."""

import json
import re

from phaseface.datasets.marks import Mark, Marks, box_of, stated_size, unknown_format
from phaseface.datasets.tables import flag
from phaseface.errors import InputError


def coco_marks(text: str) -> Marks:
    """Read every category's boxes. A crowd is neither object nor background."""
    try:
        stored = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: damaged JSON: {error.msg}") from None
    if not isinstance(stored, dict) or not {"images", "annotations"} <= stored.keys():
        raise unknown_format("this JSON lacks COCO's images and annotations")
    place: tuple[str, int] | None = None
    try:
        names = {str(each["id"]): str(each["name"]) for each in stored.get("categories") or []}
        images, annotations = list(stored["images"]), list(stored["annotations"])
        pictures = {}
        for index, image in enumerate(images):
            place = "images", index
            if image["id"] in pictures:
                raise InputError(f"two images have the id {image['id']!r:.40}")
            pictures[image["id"]] = mark = Mark(
                image["file_name"].strip(),
                video=str(image.get("video_id", "")),
                size=stated_size(image.get("width"), image.get("height")),
            )
            yield f"images[{index}]", mark
        for index, entry in enumerate(annotations):
            place = "annotations", index
            if entry["image_id"] not in pictures:
                raise InputError(f"no image has the id {entry['image_id']!r:.40}")
            ignored = any(flag(key, str(entry.get(key) or 0)) for key in ("iscrowd", "ignore"))
            if "face_valid" in entry:  # COCO-WholeBody keeps a person's face beside their box
                box, category = entry.get("face_box"), "face"
            else:
                box, category = entry["bbox"], str(entry.get("category_id", ""))
            if not isinstance(box, list) or len(box) != 4:
                raise InputError("a box must be [x, y, w, h]")
            if entry.get("face_valid", True):
                mark = pictures[entry["image_id"]]._replace(
                    box=box_of(box, may_be_empty=True),
                    ignored=ignored,
                    category=names.get(category, category),
                )
                yield f"annotations[{index}]", mark
    except (InputError, KeyError, TypeError, AttributeError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        where = "line {}, {}[{}]".format(_line(text, *place), *place) if place else "line 1"
        raise InputError(f"{where}: not valid COCO: {cause}") from None


def _line(text: str, key: str, index: int) -> int:
    """Where an item of a top-level list starts."""
    if not (start := re.search(rf'"{key}"\s*:\s*\[\s*', text)):
        return 1
    at, decoder, comma = start.end(), json.JSONDecoder(), re.compile(r"[\s,]*")
    for _ in range(index):
        at = comma.match(text, decoder.raw_decode(text, at)[1]).end()  # type: ignore[union-attr]
    return text.count("\n", 0, at) + 1
