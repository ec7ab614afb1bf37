"""Checking a labelled set of crops, and showing what each label looks like."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from phaseface.cache import digest
from phaseface.datasets.alignment import eyes_of_crop, upright
from phaseface.datasets.box_checks import FAULTS_SHOWN, Picture
from phaseface.datasets.crops import Crop, Points, attempts
from phaseface.errors import InputError
from phaseface.files import require_ours
from phaseface.media.drawing import caption, sheet
from phaseface.media.grey import Grey
from phaseface.media.images import to_grey
from phaseface.media.warping import warp
from phaseface.media.writing import write_picture
from phaseface.summaries import Row, Summary

TILE = (96, 96)
MOST_TILES, MOST_LABELS = 120, 64


@dataclass(frozen=True, kw_only=True)
class CropCheck(Summary):
    """What a set of labelled crops holds, and what is wrong with it."""

    pictures: int
    column: str
    counts: list[Row]
    """The number of pictures for each split and label."""
    faults: list[str]

    def __str__(self) -> str:
        lines = [f"{self.pictures} pictures, {len(self.faults)} faults"]
        lines += ["  {split:<10} {label:<20} {pictures:>7}".format(**row) for row in self.counts]
        return "\n".join(lines + self.faults[:FAULTS_SHOWN])


def check_crops(
    crops: Sequence[Crop], column: str, finder: Callable[[Grey, Points], Points], out: Path | None
) -> CropCheck:
    """Count the crops, list their faults, and draw each label's sheet and mean face in ``out``.

    Where no eyes are labelled, the ``finder`` refines a guess at them.
    """
    labels = [crop.cells[column].lower() for crop in crops]
    sizes = Counter(filter(None, labels))
    if out and len(sizes) > MOST_LABELS:
        raise InputError(f"{column} has {len(sizes)} values, and up to {MOST_LABELS} are drawn")
    names = {label: _sheet_name(k, label) for k, label in enumerate(sorted(sizes), 1)}
    if out:
        require_ours(out / name for name in [*names.values(), "mean-faces.png"])
    faults, first = list[str](), dict[str, Crop]()
    tiles, sums, seen = (
        defaultdict[str, list[Picture]](list),
        defaultdict[str, NDArray[np.float64]](lambda: np.zeros((*TILE, 3))),
        Counter[str](),
    )
    for crop, label, colour in zip(crops, labels, attempts(crops, colour=True), strict=True):
        if isinstance(colour, InputError):
            faults.append(str(colour))
            continue
        same = first.setdefault(digest(str(colour.shape), colour.tobytes()), crop)
        person = first.setdefault(crop.group, crop)
        faults += _faults(crop, column, colour.shape, same, person)
        if out and label:
            grey = to_grey(colour)
            eyes = finder(grey, eyes_of_crop(grey.shape)) if crop.eyes is None else crop.eyes
            tile = warp(colour, upright(eyes, TILE, "loose"), TILE)
            sums[label] += tile.astype(float)
            tiles[label] += [tile] * (seen[label] % -(-sizes[label] // MOST_TILES) == 0)
            seen[label] += 1
    if out and seen:
        for label in seen:
            write_picture(out / names[label], sheet(tiles[label]))
        means = {label: (sums[label] / seen[label]).astype(np.uint8) for label in sorted(seen)}
        captioned = [caption(mean, label, 0, TILE[1], 0.35) for label, mean in means.items()]
        write_picture(out / "mean-faces.png", sheet(captioned))
    counts = Counter(zip((crop.split for crop in crops), labels, strict=True))
    rows: list[Row] = [
        {"split": s, "label": label, "pictures": n} for (s, label), n in sorted(counts.items())
    ]
    return CropCheck(pictures=len(crops), column=column, counts=rows, faults=faults)


def _sheet_name(number: int, label: str) -> str:
    return "sheet-{}-{:.40}.png".format(number, re.sub(r"\W+", "-", label))


def _faults(crop: Crop, column: str, shape: tuple[int, ...], same: Crop, person: Crop) -> list[str]:
    """``same`` is the first with these pixels, and ``person`` the first of this identity."""
    xs, ys = crop.landmarks.real, crop.landmarks.imag
    found = {
        f"has no {column}": not crop.cells[column],
        f"is the same picture as {same.name}": same is not crop,
        f"shows the same person as {person.name}, in another split": person.split != crop.split,
        "has a landmark outside it": (
            (xs < 0) | (xs > shape[1]) | (ys < 0) | (ys > shape[0])
        ).any(),
    }
    return [f"{crop.origin}: {crop.name} {fault}" for fault, holds in found.items() if holds]
