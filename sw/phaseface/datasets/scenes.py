"""Scenes: photographs and frames of video, with a box around each face."""

import logging
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from phaseface.arrays import spooled
from phaseface.cache import digest
from phaseface.datasets.categories import choose_categories
from phaseface.datasets.fitting import fitted, measure
from phaseface.datasets.folders import portable
from phaseface.datasets.formats import LABEL_SUFFIXES, read_labels
from phaseface.datasets.marks import WHOLE_PICTURE, LabelFile, Mark
from phaseface.datasets.styles import restyle
from phaseface.errors import InputError, naming
from phaseface.faces import Boxes
from phaseface.files import stamp
from phaseface.media.grey import Grey
from phaseface.media.sources import frames_at, is_video

SMALLEST_WIDER_FACE = 16
_SMALL = f"WIDER boxes are under {SMALLEST_WIDER_FACE} pixels, and so neither face nor background"
_EMPTY = "boxes have no area, and are left out"
_REFITTED = "pictures were resized or turned after labelling, and their boxes now follow them"


@dataclass(frozen=True, eq=False)
class Scene:
    """A photo or a frame of video, with its boxes as rows of x, y, w and h in pixels."""

    path: Path
    frame: int
    faces: Boxes
    ignored: Boxes
    """Neither face nor background."""
    style: str | None
    name: str
    """The path, as the annotations give it."""
    split: str
    group: str
    """Its video, or else itself. A group is never divided between splits."""
    origin: str
    """The file and line that name it."""
    fault: str = ""
    """Why its boxes cannot be placed on it."""

    @classmethod
    def background(cls, path: str) -> "Scene":
        """Make the scene of a picture that has no face."""
        none = np.empty((0, 4))
        return cls(Path(path), 0, none, none, None, Path(path).name, "", path, "backgrounds")


def read_scenes(
    data: Path,
    images: Path | None = None,
    style: str | None = None,
    categories: Sequence[str] = (),
) -> list[Scene]:
    """Read an annotation file or an export's folder, and keep the boxes of those categories.

    Paths start at ``images``, if it is given, and ``style`` says what the boxes hold.
    """
    files, notes = list(read_labels(data, images)), Counter[str]()
    for labels in files:
        _require_pixels(labels)
    counts = Counter(mark.category for each in files for _, mark in each.marks if mark.box)
    with naming(data):
        wanted = choose_categories(counts, categories)
    scenes = [scene for labels in files for scene in _scenes(labels, wanted, style, notes)]
    if not scenes:
        raise InputError(f"{data}: names no pictures")
    if len(files) > 1:
        _require_distinct(scenes)
    for note, count in (+notes).items():
        logging.getLogger(__name__).info(f"{data}: {count} {note}")
    return scenes


def read_backgrounds(paths: Iterable[str]) -> list[Scene]:
    """Return a scene with no box for each picture, and for each that a list like bg.txt names."""
    scenes = list[Scene]()
    for path in paths:
        if Path(path).suffix.lower() not in LABEL_SUFFIXES:
            scenes.append(Scene.background(path))
            continue
        listed = present(read_scenes(Path(path)))
        if any(len(scene.faces) + len(scene.ignored) for scene in listed):
            raise InputError(f"{path}: it has boxes, and backgrounds have none")
        scenes += listed
    return scenes


def present(scenes: Sequence[Scene], *, skip_missing: bool = False) -> list[Scene]:
    """Give the scenes whose pictures exist, and refuse any others unless told to skip them."""
    missing = [scene for scene in scenes if not os.path.isfile(scene.path)]  # noqa: PTH113
    count = f"{len(missing)} of {len(scenes)} pictures are missing"
    if missing and (not skip_missing or len(missing) == len(scenes)):
        raise InputError(
            f"{missing[0].origin}: no file {missing[0].path}; {count} "
            "(see --images and --skip-missing)"
        )
    if missing:
        logging.getLogger(__name__).info(f"{count}, and left out")
    gone = set(missing)
    return [scene for scene in scenes if scene not in gone]


def boxed(data: Path, scenes: Sequence[Scene], *, skip_missing: bool) -> list[Scene]:
    """Give the scenes that are present, of which some must have boxes."""
    found = present(scenes, skip_missing=skip_missing)
    if not any(len(scene.faces) for scene in found):
        raise InputError(f"{data}: the {len(found)} pictures chosen have no boxes")
    return found


def pictures(
    scenes: Iterable[Scene], *, colour: bool = False
) -> Iterator[tuple[Scene, NDArray[np.uint8]]]:
    """Each scene with its pixels. A video is decoded once for all its frames."""
    for path, group in groupby(scenes, lambda scene: scene.path):
        same = list(group)
        try:
            read = frames_at(path, [scene.frame for scene in same], colour=colour)
            for scene, pixels in zip(same, read, strict=True):
                if scene.fault:
                    raise InputError(scene.fault)
                _check_inside(scene, pixels.shape[1::-1])
                yield scene, pixels
        except InputError as error:
            raise InputError(f"{same[0].origin}: {error}") from None


def album(scenes: Sequence[Scene]) -> list[Grey]:
    """Every scene's grey levels, on disk, so that any number will fit."""
    levels, shapes = spooled((grey for _, grey in pictures(scenes)), np.uint8)
    ends = np.cumsum([0, *(height * width for height, width in shapes)])
    return [levels[ends[k] : ends[k + 1]].reshape(shape) for k, shape in enumerate(shapes)]


def mention_small_boxes(scenes: Sequence[Scene], window: Sequence[int]) -> None:
    """Say how many boxes are smaller than the least that a detector with this window finds."""
    boxes = np.vstack([restyle(scene.faces, scene.style, "window") for scene in scenes])
    if small := (boxes[:, 2:].prod(1) < window[0] * window[1]).sum():
        logging.getLogger(__name__).info(
            f"{small} of {len(boxes)} boxes are smaller than the {window[0]}x{window[1]} window, "
            "and those well under it are not learnt from; see --window"
        )


def common_style(scenes: Sequence[Scene]) -> str | None:
    """Give the style of the boxes, if all the scenes have the same."""
    styles = {scene.style for scene in scenes if len(scene.faces)}
    return styles.pop() if len(styles) == 1 else None


def fingerprint(scenes: Sequence[Scene]) -> str:
    """What changes when the pictures or their boxes do."""
    stamps = {path: stamp(path) for path in {scene.path for scene in scenes}}
    parts = (
        repr((s.name, s.frame, stamps[s.path], s.style, s.faces.tolist(), s.ignored.tolist()))
        for s in scenes
    )
    return digest(*parts)


def _scenes(
    labels: LabelFile, wanted: set[str], style: str | None, notes: Counter[str]
) -> Iterator[Scene]:
    """``notes`` counts what the user should be told."""
    by_path: dict[Path, dict[int, list[tuple[str, Mark]]]] = defaultdict(lambda: defaultdict(list))
    for place, mark in labels.marks:
        frame = mark.frame if mark.frame and is_video(mark.path) else 0
        by_path[labels.pictures[mark.path]][frame].append((place, mark))
    measured = cache(measure)
    for path, frames in by_path.items():
        for frame, placed in sorted(frames.items()):
            place, first = placed[0]
            name = portable(first.path)
            for other, mark in placed:
                if mark.split != first.split:
                    raise InputError(f"{labels.file}: {other}: {name} is in two splits")
            boxed = [mark for _, mark in placed if mark.box and mark.category in wanted]
            boxes = np.reshape([mark.box for mark in boxed], (-1, 4))
            ignored = np.array([mark.ignored for mark in boxed], bool)
            stated, fault = next((mark.size for mark in boxed if mark.size), None), ""
            if stated and os.path.isfile(path):  # noqa: PTH113
                try:
                    size, orientation = measured(path)
                    with naming(name):
                        written, boxes = boxes, fitted(boxes, stated, size, orientation)
                    notes[_REFITTED] += boxes is not written and stated != WHOLE_PICTURE
                except InputError as error:
                    fault = str(error)
            ignored |= _too_small(boxes, ignored, first.style, notes)
            yield Scene(
                path=path,
                frame=frame,
                faces=boxes[~ignored],
                ignored=boxes[ignored],
                style=style or first.style,
                name=name,
                split=first.split,
                # Roboflow's altered copies of a photo differ only after ".rf.".
                group=first.video or name.partition(".rf.")[0],
                origin=f"{labels.file}: {place}",
                fault=fault,
            )


def _too_small(
    boxes: Boxes, ignored: NDArray[np.bool_], style: str | None, notes: Counter[str]
) -> NDArray[np.bool_]:
    sides = boxes[:, 2:].min(1)
    small = sides < SMALLEST_WIDER_FACE if style == "face" else sides <= 0
    notes[_SMALL if style == "face" else _EMPTY] += int((small & ~ignored).sum())
    return small


def _require_pixels(labels: LabelFile) -> None:
    boxes = [mark.box for _, mark in labels.marks if mark.box and mark.size != WHOLE_PICTURE]
    if boxes and all(max(box) <= 1 for box in boxes) and any(v % 1 for box in boxes for v in box):
        raise InputError(f"{labels.file}: the boxes are shares of the picture; give them in pixels")


def _require_distinct(scenes: Sequence[Scene]) -> None:
    """A picture that two files label would be counted twice, or be background to itself."""
    first: dict[tuple[str, int], Scene] = {}
    for scene in scenes:
        other = first.setdefault((os.path.abspath(scene.path), scene.frame), scene)  # noqa: PTH100
        if other is not scene and os.path.isfile(scene.path):  # noqa: PTH113
            raise InputError(
                f"{other.origin} and {scene.origin} both label {scene.name}; name one file"
            )


def _check_inside(scene: Scene, size: tuple[int, ...]) -> None:
    starts, ends = scene.faces[:, :2], scene.faces[:, :2] + scene.faces[:, 2:]
    inside = (ends.clip(0, size) - starts.clip(0, size)).prod(1) / scene.faces[:, 2:].prod(1)
    if (inside < 0.25).any():
        box = ", ".join(f"{value:g}" for value in scene.faces[inside.argmin()])
        raise InputError(f"the box {box} is outside {scene.name}, which is {size[0]}x{size[1]}")
