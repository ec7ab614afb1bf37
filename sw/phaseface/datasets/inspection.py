"""Checking a labelled set of crops, and showing what each label looks like."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from phaseface.cache import digest
from phaseface.datasets.alignment import eyes_of_crop, upright
from phaseface.datasets.crops import Crop, attempts
from phaseface.detectors.eyes import EyeFinder
from phaseface.errors import InputError
from phaseface.files import require_ours
from phaseface.media.drawing import caption, sheet
from phaseface.media.images import to_grey
from phaseface.media.warping import warp
from phaseface.media.writing import write_picture

TILE = (96, 96)
MOST_TILES, MOST_LABELS = 120, 64


def inspect(crops: Sequence[Crop], column: str, out: Path | None) -> dict[str, Any]:
    labels = [crop.cells[column].lower() for crop in crops]
    sizes = Counter(filter(None, labels))
    if out and len(sizes) > MOST_LABELS:
        raise InputError(f"{column} has {len(sizes)} values, and up to {MOST_LABELS} are drawn")
    names = {label: _sheet_name(k, label) for k, label in enumerate(sorted(sizes), 1)}
    if out:
        require_ours(out / name for name in [*names.values(), "mean-faces.png"])
    finder, faults, first = EyeFinder.load(), list[str](), dict[str, Crop]()
    tiles, sums, seen = (
        defaultdict[str, list[Any]](list),
        defaultdict[str, Any](float),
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
    rows = [{"split": s, "label": label, "pictures": n} for (s, label), n in sorted(counts.items())]
    return {"pictures": len(crops), "column": column, "counts": rows, "faults": faults}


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
