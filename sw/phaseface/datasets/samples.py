"""A tiny data set to try things on, made from the sample photograph."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from phaseface.media.images import read_colour, sample_path
from phaseface.media.warping import move_boxes, move_points, transform, warp
from phaseface.media.writing import write_picture

_SIZE = 96, 96
_BOX = np.array([[157.0, 106, 220, 220]])
_EYES = np.array([222 + 192j, 305 + 190j])
"""Model-labelled."""


@contextmanager
def sample_data() -> Iterator[Path]:
    """Yield a temporary folder of 40 portraits, of which the last 10 are the test split.

    ``faces.csv`` has their boxes. ``crops.csv`` has their eyes, and the label ``mask``, which says
    whether the mouth is covered. They all show one person, so a score on them means little.

    Examples
    --------
    >>> with sample_data() as folder:
    ...     print((folder / "faces.csv").read_text().splitlines()[0])
    path,split,x,y,w,h
    """
    random, bare = np.random.default_rng(0), read_colour(sample_path())
    masked = bare.copy()
    masked[235:315, 200:330] = 170, 210, 240
    boxes: list[list[object]] = [["path", "split", *"xywh"]]
    crops: list[list[object]] = [["path", "split", "mask", "eye1_x", "eye1_y", "eye2_x", "eye2_y"]]
    with TemporaryDirectory() as folder:
        for k in range(40):
            name, split = f"{k}.png", "train" if k < 30 else "test"
            by = transform(random.normal((265, 240), 15), random.uniform(0.17, 0.22), 0, _SIZE)
            write_picture(Path(folder, name), warp((bare, masked)[k % 2], by, _SIZE))
            boxes.append([name, split, *move_boxes(_BOX, by)[0]])
            crops.append([name, split, ("no", "yes")[k % 2], *move_points(_EYES, by).view(float)])
        for name, rows in {"faces.csv": boxes, "crops.csv": crops}.items():
            with Path(folder, name).open("w", newline="") as file:
                csv.writer(file).writerows(rows)
        yield Path(folder)
