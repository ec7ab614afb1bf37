"""CVAT's XML, for images and for video."""

import logging
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from xml.etree.ElementTree import Element

from phaseface.datasets.marks import Box, Mark, Marks, around, between_corners, box_of, stated_size
from phaseface.datasets.tables import flag, number
from phaseface.errors import InputError, naming
from phaseface.media.sources import is_video

MOST_FRAMES = 2_000_000
_AREAS = ("box", "polygon", "ellipse", "mask")
_CORNERS = ("xtl", "ytl", "xbr", "ybr")


def cvat_marks(root: Element, file: Path, images: Path | None) -> Marks:
    """Bound each shape that has an area. The file's folder shows where the frames are kept."""
    shapes = (*root.iterfind("image/*"), *root.iterfind("track/*"))
    if others := Counter(shape.tag for shape in shapes if shape.tag not in (*_AREAS, "tag")):
        listed = ", ".join(f"{count} {tag}" for tag, count in others.items())
        logging.getLogger(__name__).info(f"{file}: left out shapes that are no boxes: {listed}")
    folder = images or file.parent / "images"
    frame_mark = _frame_marks(root, file, images)
    for image in root.iterfind("image"):
        with naming(place := f"image {image.get('id', '')}"):
            name, subset = image.attrib["name"], image.get("subset", "")
            if subset and (folder / subset).is_dir():  # as a project is exported
                picture = Mark(f"{subset}/{name}")
            else:
                frame = re.fullmatch(r"frame_(\d+)", name)
                picture = frame_mark(int(frame[1])) if frame else Mark(name)
            picture = picture._replace(
                split="" if subset == "default" else subset.lower(),
                size=stated_size(image.get("width"), image.get("height")),
            )
            yield place, picture
            for shape in image:
                if shape.tag in _AREAS:
                    yield place, picture._replace(box=_box(shape), category=shape.get("label", ""))
    if root.find("track") is not None:
        yield from _tracks(root, frame_mark)


def _frame_marks(root: Element, file: Path, images: Path | None) -> Callable[[int], Mark]:
    """A frame is a picture of its own, unless only the task's video is at hand."""
    source = root.findtext("meta//source") or ""
    size = stated_size(*(root.findtext(f"meta//original_size/{n}") for n in ("width", "height")))
    video = (images or file.parent) / source
    if is_video(video) and video.is_file():
        return lambda frame: Mark(source, frame=frame, size=size)
    return lambda frame: Mark(f"frame_{frame:06}", video=source or file.stem, size=size)


def _tracks(root: Element, frame_mark: Callable[[int], Mark]) -> Marks:
    if len(root.findall("meta//tasks/task")) > 1:
        raise InputError(
            "a project's tracks do not say which video's frames they are on; "
            "export each task, or export as CVAT for images"
        )
    stride = re.search(r"step=([1-9]\d*)", root.findtext("meta//frame_filter") or "")
    step = int(stride[1]) if stride else 1
    start, stop = (root.findtext(f"meta/*/{name}_frame") for name in ("start", "stop"))
    if start and stop:
        for frame in range(_frame(start), _frame(stop) + 1, step):
            yield f"frame {frame}", frame_mark(frame)
    for track in root.iterfind("track"):
        with naming(place := f"track {track.get('id', '')}"):
            for frame, box in _followed(track, step):
                yield place, frame_mark(frame)._replace(box=box, category=track.get("label", ""))


def _followed(track: Element, step: int) -> Iterator[tuple[int, Box]]:
    """Each frame's box, along a straight line across any frames that the file leaves out."""
    shapes = {_frame(shape.attrib["frame"]): shape for shape in track if shape.tag in _AREAS}
    frames = sorted(shapes)
    for frame, following in pairwise(frames + frames[-1:]):
        if flag("outside", shapes[frame].get("outside", "")):
            continue
        yield frame, (box := _box(shapes[frame]))
        for between in range(frame + step, following, step):
            share, goal = (between - frame) / (following - frame), _box(shapes[following])
            yield between, tuple(a + share * (b - a) for a, b in zip(box, goal, strict=True))


def _frame(text: str) -> int:
    if not 0 <= (frame := int(text)) <= MOST_FRAMES:
        raise InputError(f"frames are numbered from 0 to {MOST_FRAMES}, not {frame}")
    return frame


def _box(shape: Element) -> Box:
    """A turned box or ellipse is stored as it was before it was turned about its centre."""
    get = shape.attrib.get
    if shape.tag == "polygon":
        return around([number("points", word) for word in re.split("[,;]", get("points", ""))])
    if shape.tag == "mask":
        return box_of([get(name, "") for name in ("left", "top", "width", "height")])
    angle = math.radians(number("rotation", get("rotation", 0)))
    cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
    if shape.tag == "ellipse":
        x, y, rx, ry = (number(name, get(name, "")) for name in ("cx", "cy", "rx", "ry"))
        across, down = 2 * math.hypot(rx * cos, ry * sin), 2 * math.hypot(rx * sin, ry * cos)
        return x - across / 2, y - down / 2, across, down
    x, y, w, h = between_corners(_CORNERS, [get(name, "") for name in _CORNERS])
    across, down = w * cos + h * sin, w * sin + h * cos
    return x + (w - across) / 2, y + (h - down) / 2, across, down
