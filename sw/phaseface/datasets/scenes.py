"""Scenes: photographs and frames of video, with a box around each face."""

import logging
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from phaseface.arrays import spooled
from phaseface.cache import digest
from phaseface.datasets.formats import Mark, parse_marks
from phaseface.errors import InputError
from phaseface.faces import Boxes
from phaseface.files import parse_file, stamp
from phaseface.media.grey import Grey
from phaseface.media.sources import frames_at, is_video

MAX_ANNOTATION_BYTES = 1 << 30
SMALLEST_WIDER_FACE = 16


@dataclass(frozen=True, eq=False)
class Scene:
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

    @classmethod
    def background(cls, path: str) -> "Scene":
        none = np.empty((0, 4))
        return cls(Path(path), 0, none, none, None, Path(path).name, "", path, "backgrounds")


def read_scenes(data: Path, images: Path | None = None, style: str | None = None) -> list[Scene]:
    """From an annotation file, or from the annotation files in a folder."""
    scenes = [scene for file in _files(data) for scene in _read(file, images, style)]
    if not scenes:
        raise InputError(f"{data}: names no pictures")
    return scenes


def present(scenes: Sequence[Scene], *, skip_missing: bool = False) -> list[Scene]:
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


def pictures(
    scenes: Iterable[Scene], *, colour: bool = False
) -> Iterator[tuple[Scene, NDArray[np.uint8]]]:
    """Each scene with its pixels. A video is decoded once for all its frames."""
    for path, group in groupby(scenes, lambda scene: scene.path):
        same = list(group)
        try:
            read = frames_at(path, [scene.frame for scene in same], colour=colour)
            for scene, pixels in zip(same, read, strict=True):
                _check_inside(scene, pixels.shape[1::-1])
                yield scene, pixels
        except InputError as error:
            raise InputError(f"{same[0].origin}: {error}") from None


def album(scenes: Sequence[Scene]) -> list[Grey]:
    """Every scene's grey levels, on disk, so that any number will fit."""
    levels, shapes = spooled((grey for _, grey in pictures(scenes)), np.uint8)
    ends = np.cumsum([0, *(height * width for height, width in shapes)])
    return [levels[ends[k] : ends[k + 1]].reshape(shape) for k, shape in enumerate(shapes)]


def common_style(scenes: Sequence[Scene]) -> str | None:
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


def _files(data: Path) -> list[Path]:
    if not data.is_dir():
        return [data]
    for pattern in ("faces.csv", "*ellipseList.txt", "*/*ellipseList.txt", "*bbx_gt.txt"):
        if files := sorted(data.glob(pattern)):
            return files
    files = [path for path in sorted(data.iterdir()) if path.suffix.lower() in (".csv", ".json")]
    if len(files) != 1:
        raise InputError(f"{data}: holds {len(files)} CSV or JSON files; name the annotation file")
    return files


def _read(file: Path, images: Path | None, style: str | None) -> Iterator[Scene]:
    marks = parse_file(
        file, "annotation file", lambda text: parse_marks(text, file.name), MAX_ANNOTATION_BYTES
    )
    by_path: dict[str, dict[int, list[tuple[str, Mark]]]] = defaultdict(lambda: defaultdict(list))
    for place, mark in marks:
        name = os.path.normpath(mark.path.replace("\\", "/"))
        by_path[name][mark.frame if is_video(name) else 0].append((place, mark))
    root = images or _root(file, list(by_path)[:50])
    for name, frames in by_path.items():
        for frame, placed in sorted(frames.items()):
            (place, first), boxed = placed[0], [mark for _, mark in placed if mark.box]
            for other, mark in placed:
                if mark.split != first.split:
                    raise InputError(f"{file}: {other}: {name} is in two splits")
            boxes = np.reshape([mark.box for mark in boxed], (-1, 4))
            ignored = np.array([mark.ignored for mark in boxed], bool)
            if first.style == "face":
                ignored |= boxes[:, 2:].min(1) < SMALLEST_WIDER_FACE
            yield Scene(
                path=root / name,
                frame=frame,
                faces=boxes[~ignored],
                ignored=boxes[ignored],
                style=style or first.style,
                name=name,
                split=first.split,
                group=first.video or name,
                origin=f"{file}: {place}",
            )


def _root(file: Path, names: list[str]) -> Path:
    """The file's folder, or else where FDDB, WIDER or COCO keep the pictures when unpacked."""
    here, above = file.parent, file.parent / ".."
    part = file.stem.removesuffix("_bbx_gt").rpartition("_")[2]
    usual = ("images", "originalPics", f"WIDER_{part}/images", part, ".")
    roots = [here, *(folder / inner for folder in (here, above) for inner in usual)]
    found = (root for root in roots if any(os.path.isfile(root / name) for name in names))  # noqa: PTH113
    return next(found, here)


def _check_inside(scene: Scene, size: tuple[int, ...]) -> None:
    starts, ends = scene.faces[:, :2], scene.faces[:, :2] + scene.faces[:, 2:]
    inside = (ends.clip(0, size) - starts.clip(0, size)).prod(1) / scene.faces[:, 2:].prod(1)
    if (inside < 0.25).any():
        box = ", ".join(f"{value:g}" for value in scene.faces[inside.argmin()])
        raise InputError(f"the box {box} is outside {scene.name}, which is {size[0]}x{size[1]}")
