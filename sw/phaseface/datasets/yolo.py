"""YOLO: a text file for each picture, laid out as Ultralytics or Darknet do it."""

import logging
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import yaml

from phaseface.datasets.folders import PictureFinder, files_under, is_picture, portable, tails
from phaseface.datasets.marks import (
    WHOLE_PICTURE,
    Box,
    LabelFile,
    Mark,
    around,
    split_named,
    unknown_format,
)
from phaseface.datasets.tables import decode, number
from phaseface.errors import InputError, naming
from phaseface.files import parse_file

SHEETS = ("sheet-pictures.png", "sheet-boxes.png")
"""What ``phaseface dataset`` draws, and so no part of a set."""
OVERHANG = 0.1
"""How far a share of the picture may pass 0 or 1."""
_NAME_LISTS = ("classes.txt", "obj.names", "classes.names", "_darknet.labels", "labels.txt")
_SPLITS = ("train", "val", "valid", "test")

_log = logging.getLogger(__name__)


class _Settings(NamedTuple):
    names: dict[int, str]
    lists: dict[str, list[str]]
    """Each split's folders and lists of pictures."""
    path: str = ""
    keypoints: bool = False


class _Row(NamedTuple):
    line: int
    category: int
    values: list[float]


def is_yolo_labels(text: str) -> bool:
    """Say whether this starts with a class number and four shares or more."""
    return bool(re.match(r"\s*\d+(\.0*)?([ \t]+[-+\d.,eE]+){4,}[ \t]*([\r\n]|$)", text))


def is_yolo_settings(text: str) -> bool:
    """Say whether this is the YAML that describes a set."""
    return bool(re.search(r"^names\s*:", text, re.M))


def read_yolo(
    top: Path, settings_file: Path | None, labels: Sequence[Path], images: Path | None
) -> Iterator[LabelFile]:
    """Read the pictures that the settings list, or else those that go with the ``labels``."""
    labels = labels or [
        file
        for file in files_under(top)
        if "labels" in file.parts[-3:] and file.suffix == ".txt" and file.name not in _NAME_LISTS
    ]
    nearby = settings_file or _settings_above(top)
    settings = parse_file(nearby, "YAML", _settings) if nearby else _Settings({}, {})
    lists = settings.lists if settings_file else {}
    lists = lists or {n: [f"{n}.txt"] for n in _SPLITS if (top / f"{n}.txt").is_file()}
    splits = ({} if images else _listed(top, settings.path, lists)) or _paired(top, labels, images)
    if images:
        by_stem = _by_stem(labels)
        files = {picture: by_stem.get(stem) for stem, picture in _by_stem(splits).items()}
    else:
        files = {picture: _label_file(picture) for picture in splits}
    rows = {file: parse_file(file, "label file", _rows) for file in files.values() if file}
    if not rows:
        raise InputError(f"{top}: no picture has a YOLO label file (see --images)")
    if bare := sum(file is None for file in files.values()):
        _log.info(f"{top}: {bare} of {len(files)} pictures have no label file, and so no boxes")
    if unused := len({os.path.realpath(each) for each in labels} - {*map(os.path.realpath, rows)}):
        _log.info(f"{top}: left out {unused} label files that have no picture in the set")
    if not settings.keypoints and _look_like_keypoints([r for each in rows.values() for r in each]):
        raise InputError(
            f"{top}: the rows may be polygons, or boxes with keypoints; "
            "for keypoints, put kpt_shape in data.yaml"
        )
    class_names = cache(partial(_class_names, top))
    for picture, file in files.items():
        name = os.path.relpath(picture, images or top)
        whole = Mark(name, split=splits[picture], size=WHOLE_PICTURE)
        marks = [("line 1" if file else "no label file", whole)]
        if file:
            names = settings.names or class_names(file.parent)
            for row in rows[file]:
                with naming(f"{file}: line {row.line}"):
                    box, category = _box(row.values, settings.keypoints), _name(row.category, names)
                marks.append((f"line {row.line}", whole._replace(box=box, category=category)))
        yield LabelFile(file or picture, marks, {name: picture})


def _by_stem(files: Iterable[Path]) -> dict[str, Path]:
    """Pictures that are kept elsewhere have only their names to be matched by."""
    found = dict[str, Path]()
    for file in files:
        if (other := found.setdefault(file.stem, file)) != file:
            raise InputError(f"{other} and {file} have one name, so --images cannot match them")
    return found


def _settings_above(folder: Path) -> Path | None:
    """One split's folder, or its labels', still has the set's class names."""
    files = (folder / above / "data.yaml" for above in ("..", "../.."))
    return next(filter(Path.is_file, files), None)


def _settings(content: bytes) -> _Settings:
    try:
        # Every value stays text, or a class called "no" would become False.
        stored = yaml.load(content, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise InputError(f"damaged YAML: {' '.join(str(error).split()):.200}") from None
    if not isinstance(stored, dict) or not isinstance(names := stored.get("names"), list | dict):
        raise unknown_format("this YAML lacks YOLO's list of names")
    pairs = names.items() if isinstance(names, dict) else enumerate(names)
    lists = {
        split: list(map(str, entry if isinstance(entry, list) else [entry]))
        for split in _SPLITS
        if (entry := stored.get(split)) and entry != "null"
    }
    path = str(stored.get("path", ""))
    return _Settings({int(k): str(name) for k, name in pairs}, lists, path, "kpt_shape" in stored)


def _class_names(top: Path, labels: Path) -> dict[int, str]:
    for file in (folder / name for folder in (labels, top, top / "..") for name in _NAME_LISTS):
        if file.is_file():
            lines = parse_file(file, "list", decode).strip().splitlines()
            return dict(enumerate(map(str.strip, lines)))
    return {}


def _name(category: int, names: dict[int, str]) -> str:
    if names and category not in names:
        raise InputError(f"class {category} is not among the {len(names)} that are named")
    return names.get(category, str(category))


def _listed(top: Path, path: str, lists: dict[str, list[str]]) -> dict[Path, str]:
    """Each picture's split. One that is in several belongs to the first."""
    splits, absent, repeated = dict[Path, str](), list[str](), 0
    stated_root = _moved(path, [top]) or top
    for split, entries in lists.items():
        for entry in entries:
            if not (found := _moved(entry, [top]) or _moved(entry, [stated_root])):
                absent.append(entry)
                continue
            if found.is_dir():
                pictures = _pictures_in(files_under(found))
            else:
                lines = filter(None, map(str.strip, parse_file(found, "list", decode).splitlines()))
                pictures = [_moved(line, [found.parent, top]) or top / line for line in lines]
            repeated += sum(splits.setdefault(each, split) != split for each in pictures)
    if absent and splits:
        _log.info(f"{top}: left out what is not there: {', '.join(absent)}")
    if repeated:
        _log.info(f"{top}: {repeated} pictures are in two splits, and count only in the first")
    return splits


def _moved(name: str, roots: list[Path]) -> Path | None:
    """These paths often start on another machine, or where the training was run."""
    kept = tails(name)
    # The split's name stays, or one split's pictures might be taken for another's.
    split = split_named(kept[0].split("/")[-3:])
    kept = [tail for tail in kept if split_named(tail.split("/")[-3:]) == split]
    paths = (root / tail for tail in kept for root in roots if not tail.startswith(".."))
    outside = (root / portable(name) for root in roots)
    return next((Path(os.path.normpath(p)) for p in (*paths, *outside) if os.path.exists(p)), None)  # noqa: PTH110


def _paired(top: Path, labels: Sequence[Path], images: Path | None) -> dict[Path, str]:
    """Every picture of the folders that hold labelled ones, with the split that they name."""
    if images:
        folders = {picture.parent for picture in _pictures_in(files_under(images))}
    else:
        finder = PictureFinder()
        twins = (
            (label, _twins(label.parent, "labels", ("images", "JPEGImages"))) for label in labels
        )
        found = (finder.with_stem(folder, label.stem) for label, each in twins for folder in each)
        folders = {picture.parent for picture in found if picture}
        # A split may have no label at all.
        folders |= {p.parent for p in _pictures_in(files_under(top)) if _has_label_folder(p.parent)}
    return {
        picture: split_named(Path(os.path.relpath(folder, images or top)).parts)
        for folder in sorted(folders)
        for picture in _pictures_in(sorted(folder.glob("[!.]*")))
    }


def _has_label_folder(folder: Path) -> bool:
    return any(twin != folder and twin.is_dir() for twin in _twins(folder, "images", ["labels"]))


def _pictures_in(files: Sequence[Path]) -> list[Path]:
    return [file for file in files if is_picture(file) and file.name not in SHEETS]


def _label_file(picture: Path) -> Path | None:
    folders = _twins(picture.parent, "images", ["labels"])
    files = (
        folder / f"{picture.stem}{suffix}" for folder in folders for suffix in (".txt", ".TXT")
    )
    return next(filter(os.path.isfile, files), None)


def _twins(folder: Path, word: str, others: Sequence[str]) -> list[Path]:
    """The folder with its last part that ends in ``word`` exchanged, and then the folder itself."""
    parts = folder.parts
    if not any(part.lower().endswith(word) for part in parts):
        parts = folder.absolute().parts
    last = [k for k, part in enumerate(parts) if part.lower().endswith(word)][-1:]
    spellings = [each for other in others for each in dict.fromkeys([other, other.capitalize()])]
    return [Path(*parts[:k], other, *parts[k + 1 :]) for k in last for other in spellings] + [
        folder
    ]


def _rows(content: bytes) -> list[_Row]:
    rows = []
    for at, line in enumerate(decode(content).splitlines(), 1):
        with naming(f"line {at}"):
            if not (values := [number("each value", word) for word in line.split()]):
                continue
            if len(values) < 5 or values[0] < 0 or not values[0].is_integer():
                raise InputError("expected a class number, then the centre's x and y, w and h")
        rows.append(_Row(at, int(values[0]), values[1:]))
    return rows


def _box(values: list[float], keypoints: bool) -> Box:
    if keypoints or len(values) == 5:  # a detector adds its confidence
        values = values[:4]
    if len(values) % 2:
        raise InputError("expected a box or a polygon; for keypoints, put kpt_shape in data.yaml")
    if outside := [value for value in values if not -OVERHANG <= value <= 1 + OVERHANG]:
        raise InputError(
            f"YOLO's values are shares of the picture, from 0 to 1, not {outside[0]:g}"
        )
    if len(values) > 4:
        return around(values)
    x, y, w, h = values
    if min(w, h) < 0:
        raise InputError(f"a box of {w:g}x{h:g} is inside out")
    return x - w / 2, y - h / 2, w, h


def _look_like_keypoints(rows: Sequence[_Row]) -> bool:
    """Rows of one length, in which the points lie in the box and the box's w and h do not."""

    def inside(values: list[float], at: int) -> bool:
        return all(abs(values[at + k] - values[k]) <= 0.6 * values[2 + k] for k in (0, 1))

    lengths = {len(row.values) for row in rows}
    if len(lengths) != 1 or (length := lengths.pop()) < 6 or length % 2:
        return False
    held = sum(all(inside(row.values, at) for at in range(4, length, 2)) for row in rows)
    return held >= 0.9 * len(rows) and not all(inside(row.values, 2) for row in rows)
