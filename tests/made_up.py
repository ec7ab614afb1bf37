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


PICTURES = {"a.jpg": (120, 80), "b.jpg": (200, 100), "c.jpg": (60, 50)}
OBJECTS = [
    ("a.jpg", "head", (30, 20, 40, 50)),
    ("a.jpg", "tie", (80, 10, 10, 30)),
    ("b.jpg", "head", (10, 20, 30, 40)),
    ("b.jpg", "head", (150, 25, 40, 60)),
]


def write_files(folder, files):
    """A size stands for a picture of noise."""
    for k, (name, content) in enumerate(files.items()):
        (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            path.write_text(content, encoding="utf-8", newline="")
        else:
            noise = np.random.default_rng(k).integers(0, 256, content[::-1], np.uint8)
            Image.fromarray(noise).save(path)
    return Path(folder)


def voc(name, size, objects, extra=""):
    boxes = "".join(
        f"<object><name>{category}</name><bndbox><xmin>{x}</xmin><ymin>{y}</ymin>"
        f"<xmax>{x + w}</xmax><ymax>{y + h}</ymax></bndbox></object>\n"
        for category, (x, y, w, h) in objects
    )
    sides = "<size><width>{}</width><height>{}</height></size>".format(*size)
    return f"<annotation><filename>{name}</filename>{sides}{extra}\n{boxes}</annotation>\n"


def exports():
    """The files of PICTURES and OBJECTS in each format. OpenCV's list has the heads alone."""

    def photos(folder):
        return {f"{folder}/{name}": size for name, size in PICTURES.items()}

    def yolo_row(category, box, size):
        centre = np.add(box[:2], np.divide(box[2:], 2))
        shares = np.hstack([centre / size, np.divide(box[2:], size)])
        return f"{int(category == 'tie')} " + " ".join(f"{each:.6f}" for each in shares) + "\n"

    on = {name: [each[1:] for each in OBJECTS if each[0] == name] for name in PICTURES}
    coco = {
        "categories": [{"id": k, "name": n} for k, n in enumerate(["faces", "head", "tie"])],
        "images": [
            {"id": name, "file_name": name, "width": w, "height": h}
            for name, (w, h) in PICTURES.items()
        ],
        "annotations": [
            {"image_id": name, "category_id": 1 + (category == "tie"), "bbox": box}
            for name, category, box in OBJECTS
        ],
    }
    cvat = "".join(
        f'<image name="{name}" width="{width}" height="{height}">\n'
        + "".join(
            f'<box label="{category}" xtl="{x}" ytl="{y}" xbr="{x + w}" ybr="{y + h}"/>\n'
            for category, (x, y, w, h) in on[name]
        )
        + "</image>\n"
        for name, (width, height) in PICTURES.items()
    )
    corners = "".join(
        "{},{},{},".format(name, *PICTURES[name]) + f"{category},{x},{y},{x + w},{y + h}\n"
        for name, category, (x, y, w, h) in OBJECTS
    )
    return {
        "voc": {f"Annotations/{n[0]}.xml": voc(n, PICTURES[n], on[n]) for n in on}
        | photos("JPEGImages"),
        "yolo": {"data.yaml": "train: ../train/images\nnames: [head, tie]\n"}
        | {
            f"train/labels/{n[0]}.txt": "".join(yolo_row(*each, PICTURES[n]) for each in on[n])
            for n in on
        }
        | photos("train/images"),
        "coco": {"train/_annotations.coco.json": json.dumps(coco)} | photos("train"),
        "cvat": {"annotations.xml": f"<annotations>\n{cvat}</annotations>\n"} | photos("images"),
        "corners": {
            "labels.csv": f"filename,width,height,class,xmin,ymin,xmax,ymax\n{corners}c.jpg\n"
        }
        | photos("."),
        "opencv": {
            "info.dat": "my img\\a.jpg 1 30 20 40 50\nmy img/b.jpg 2 10 20 30 40  150 25 40 60\n",
            "bg.txt": "my img/c.jpg\n",
        }
        | photos("my img"),
    }
