"""Checking photos with boxes, and showing where the boxes lie."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from phaseface.cache import digest
from phaseface.datasets.scenes import Scene, pictures
from phaseface.datasets.splits import split_of_each
from phaseface.datasets.yolo import SHEETS
from phaseface.errors import InputError
from phaseface.faces import Boxes
from phaseface.files import require_ours
from phaseface.media.drawing import caption, mark, sheet
from phaseface.media.images import resize
from phaseface.media.warping import move_boxes, transform, warp
from phaseface.media.writing import write_picture
from phaseface.summaries import Row, Summary

Picture = NDArray[np.uint8]

PICTURE_TILE, BOX_TILE = (256, 192), 96
MOST_PICTURES, MOST_BOXES = 48, 192
YELLOW, GREY = (255, 210, 0), (60, 60, 60)
FAULTS_SHOWN = 20
_COUNTS = "{pictures} pictures ({backgrounds} with no box), {boxes} boxes, {ignored} ignored"
Item = TypeVar("Item")


@dataclass(frozen=True, kw_only=True)
class BoxCheck(Summary):
    """What a set of photos with boxes holds, and what is wrong with it."""

    pictures: int
    boxes: int
    ignored: int
    backgrounds: int
    """The number of pictures with no box."""
    counts: list[Row]
    """The same four numbers for each split."""
    repeats: list[list[str]]
    """The pairs of pictures that have the same pixels but different splits."""
    faults: list[str]

    def __str__(self) -> str:
        lines = [f"{_COUNTS.format(**vars(self))}, {len(self.faults)} faults"]
        lines += [f"  {row['split']:<10} {_COUNTS.format(**row)}" for row in self.counts]
        for first, second in self.repeats[:FAULTS_SHOWN]:
            lines.append(f"{second} is the same picture as {first}, in another split")
        return "\n".join(lines + self.faults[:FAULTS_SHOWN])


def check_boxes(scenes: Sequence[Scene], chosen: Sequence[Scene], out: Path | None) -> BoxCheck:
    """Count the ``chosen`` scenes by split, list their faults, and draw two sheets in ``out``."""
    if out:
        require_ours(out / name for name in SHEETS)
    split = dict(zip(scenes, split_of_each(scenes), strict=True))
    shown = set(_spread(chosen, MOST_PICTURES))
    boxes = ((scene, k) for scene in chosen for k in range(len(scene.faces)))
    cut = set(_spread(list(boxes), MOST_BOXES))
    faults, repeats, first = list[str](), list[list[str]](), dict[str, Scene]()
    wholes, closeups = list[Picture](), list[Picture]()
    for scene, colour in _attempts(chosen):
        if isinstance(colour, InputError):
            faults.append(str(colour))
            continue
        same = first.setdefault(digest(str(colour.shape), colour.tobytes()), scene)
        if split[same] != split[scene]:
            repeats.append([same.name, scene.name])
        if out and scene in shown:
            wholes.append(_whole(colour, scene))
        if out:
            closeups += [
                _closeup(colour, b) for k, b in enumerate(scene.faces) if (scene, k) in cut
            ]
    if out and wholes:
        write_picture(out / SHEETS[0], sheet(wholes, 6))
        write_picture(out / SHEETS[1], sheet(closeups, 16))
    rows: list[Row] = [
        {"split": name, **_counts([scene for scene in chosen if split[scene] == name])}
        for name in sorted({split[scene] for scene in chosen})
    ]
    return BoxCheck(**_counts(chosen), counts=rows, repeats=repeats, faults=faults)


def _counts(scenes: Sequence[Scene]) -> dict[str, int]:
    return {
        "pictures": len(scenes),
        "boxes": sum(len(scene.faces) for scene in scenes),
        "ignored": sum(len(scene.ignored) for scene in scenes),
        "backgrounds": sum(not len(scene.faces) + len(scene.ignored) for scene in scenes),
    }


def _spread(items: Sequence[Item], most: int) -> Sequence[Item]:
    return [items[k * len(items) // most] for k in range(most)] if len(items) > most else items


def _attempts(scenes: Sequence[Scene]) -> Iterator[tuple[Scene, Picture | InputError]]:
    """Each scene's pixels, or its fault. A video is given up at its first."""
    for _, group in groupby(scenes, lambda scene: scene.path):
        same = list(group)
        try:
            yield from pictures(same, colour=True)
        except InputError as error:
            yield same[0], error


def _whole(colour: Picture, scene: Scene) -> Picture:
    size = np.array(colour.shape[1::-1])
    scale = (PICTURE_TILE / size).min()
    width, height = (size * scale).round().clip(1).astype(int).tolist()
    tile = np.full((*PICTURE_TILE[::-1], 3), GREY, np.uint8)
    tile[:height, :width] = resize(colour, (width, height))
    tile = mark(mark(tile, _pixels(scene.ignored * scale), YELLOW), _pixels(scene.faces * scale))
    name = scene.path.name + f" #{scene.frame}" * bool(scene.frame)
    return caption(tile, name[:36], 0, PICTURE_TILE[1], 0.35)


def _closeup(colour: Picture, box: NDArray[np.float64]) -> Picture:
    tile = BOX_TILE, BOX_TILE
    by = transform(box[:2] + box[2:] / 2, BOX_TILE / 1.5 / max(*box[2:], 1), 0, tile)
    return mark(warp(colour, by, tile), _pixels(move_boxes(box[None], by)))


def _pixels(boxes: Boxes) -> list[list[int]]:
    return boxes.round().clip(-(1 << 20), 1 << 20).astype(int).tolist()
