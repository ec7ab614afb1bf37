"""Labelled data that tests make for themselves."""

import csv
import json
import math
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
from PIL import Image
from skimage import data

import samples
from phaseface.media.warping import move_points, transform, warp

ASTRONAUT = np.array([203.5 + 101.5j, 246.5 + 103.5j, 224 + 127j, 203 + 141j, 243 + 143j])
"""Model-labelled eyes, nose and mouth corners in scikit-image's photograph."""

CSV = "path,x,y,w,h\na.jpg,10,20,30,40\nb.jpg,,,,\n"
FDDB = f"a\n1\n20 15 {math.pi / 2} 25 40 1\nb\n0\n"
WIDER = "a.jpg\n1\n10 20 30 40 0 0 0 0 0 0\nb.jpg\n0\n0 0 0 0 0 0 0 0 0 0\n"
COCO = json.dumps(
    {
        "images": [{"id": 1, "file_name": "a.jpg"}, {"id": 2, "file_name": "b.jpg"}],
        "annotations": [
            {"image_id": 1, "category_id": 7, "bbox": [10, 20, 30, 40]},
            {"image_id": 2, "category_id": 8, "bbox": [1, 1, 9, 9]},
        ],
        "categories": [{"id": 7, "name": "Face"}, {"id": 8, "name": "dog"}],
    },
    indent=1,
)
ANNOTATIONS = {"csv": CSV, "fddb": FDDB, "wider": WIDER, "coco": COCO}
"""Each has the same box on a.jpg, and none on b.jpg."""


def write_csv(path, rows):
    with Path(path).open("w", newline="") as file:
        table = csv.DictWriter(file, list(rows[0]))
        table.writeheader()
        table.writerows(rows)
    return Path(path)


def badge_scene(random, size=(120, 90)):
    """A piece of a photograph with a badge on it, a bright ring with a bar, and its box."""
    photo = samples.photos()[random.integers(3)]
    centre = random.uniform(0.3, 0.7, 2) * photo.shape[::-1]
    grey = warp(photo, transform(centre, 0.6, random.uniform(0, 360), size), size)
    side = int(random.integers(26, min(size) * 0.6))
    x, y = random.integers(0, np.subtract(size, side)).tolist()
    badge = np.full((96, 96), random.integers(20, 70), np.uint8)
    ink = int(random.integers(170, 250))
    cv2.line(cv2.circle(badge, (48, 48), 34, ink, 14), (20, 48), (76, 48), ink, 12)
    grey[y : y + side, x : x + side] = cv2.resize(badge, (side, side), interpolation=cv2.INTER_AREA)
    return grey, (x, y, side, side)


def badges(folder, count=40, size=(120, 90)):
    """An annotation file. The last quarter is the test split."""
    random, rows = np.random.default_rng(0), []
    for k in range(count):
        grey, box = badge_scene(random, size)
        Image.fromarray(grey).save(folder / f"{k}.png")
        split = "test" if k >= 0.75 * count else "train"
        rows.append({"path": f"{k}.png", **dict(zip("xywh", box, strict=True)), "split": split})
    return write_csv(folder / "faces.csv", rows)


def portrait(random, moustache, side=96):
    """The astronaut, a little moved and relit, and her five landmarks."""
    photo = data.astronaut()
    if moustache:
        cv2.line(photo, (206, 134), (241, 136), (50, 30, 20), 7)
    scale = side / 150 * random.uniform(0.93, 1.07)
    by = transform(random.normal((225, 118), 2), scale, random.normal(0, 4), (side, side))
    lit = warp(photo, by, (side, side)) * random.uniform(0.6, 1) + random.normal(
        0, 4, (side, side, 3)
    )
    return lit.clip(0, 255).astype(np.uint8), move_points(ASTRONAUT, by)


def portraits(folder, count=40):
    random, rows = np.random.default_rng(0), []
    for k in range(count):
        colour, points = portrait(random, k % 2)
        Image.fromarray(colour).save(folder / f"{k}.png")
        row = {"path": f"{k}.png", "split": "test" if k >= 0.75 * count else "train"}
        for name, point in zip(["eye1", "eye2", "nose", "mouth1", "mouth2"], points, strict=True):
            row |= {f"{name}_x": point.real - 0.5, f"{name}_y": point.imag - 0.5}
        rows.append(
            row | {"lip": ["bare", "moustache"][k % 2], "age": ["3-9", "10-19"][k % 4 // 2]}
        )
    return write_csv(folder / "crops.csv", rows)


def video(path, frames, times=None, rotation=0):
    """Without loss, and without the product's own writer."""
    with av.open(str(path), "w") as container:
        stream = container.add_stream("libx264rgb", options={"crf": "0", "preset": "ultrafast"})
        codec = stream.codec_context
        (codec.height, codec.width), codec.pix_fmt = frames[0].shape[:2], "rgb24"
        stream.time_base = codec.time_base = Fraction(1, 1000)
        stream.set_display_rotation(rotation)
        for k, pixels in enumerate(frames):
            rgb = pixels if pixels.ndim == 3 else np.dstack([pixels] * 3)
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(rgb), "rgb24")
            frame.pts, frame.time_base = (
                round(1000 * times[k]) if times else 40 * k,
                codec.time_base,
            )
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path
