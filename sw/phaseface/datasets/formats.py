"""Telling the formats of box labels apart, in one file or in an export's folder."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path

from phaseface.datasets.box_tables import is_box_table, nearest_layout, table_marks
from phaseface.datasets.coco import coco_marks
from phaseface.datasets.cvat import cvat_marks
from phaseface.datasets.folders import PictureFinder, files_under, is_picture
from phaseface.datasets.lists import counted_marks, is_counted_list, is_opencv_list, opencv_marks
from phaseface.datasets.marks import LabelFile, Marks, split_named, unknown_format
from phaseface.datasets.tables import decode, parse_xml
from phaseface.datasets.voc import read_voc
from phaseface.datasets.yolo import is_yolo_labels, is_yolo_settings, read_yolo
from phaseface.errors import InputError
from phaseface.files import parse_file

MAX_ANNOTATION_BYTES = 1 << 30
LABEL_SUFFIXES = (".csv", ".tsv", ".json", ".xml", ".txt", ".dat", ".lst", ".info", ".yaml", ".yml")
_PUBLISHED = ("faces.csv", "*ellipseList.txt", "*/*ellipseList.txt", "*bbx_gt.txt")
_HEAD_BYTES = 1 << 16


class Format(StrEnum):
    VOC = "Pascal VOC"
    CVAT = "CVAT"
    COCO = "COCO"
    CSV = "CSV"
    OPENCV = "OpenCV"
    COUNTED = "FDDB or WIDER"
    YOLO = "YOLO"
    YOLO_SETTINGS = "YOLO's YAML"


def read_labels(data: Path, images: Path | None = None) -> Iterator[LabelFile]:
    """Read an annotation file, or all that an export's folder holds."""
    if data.is_dir():
        top, found = data, find_labels(data) or _only_candidate(data)
    else:
        top, found = data.parent, {format_of(data): [data]}
    labels = found.pop(Format.YOLO, []) if Format.YOLO_SETTINGS in found else []
    if not found:
        raise unknown_format(f"{data}: holds no box labels")
    if len(found) > 1:
        kinds = " and ".join(f"{kind} ({files[0]})" for kind, files in found.items())
        raise InputError(f"{data}: holds {kinds}; name the file or folder with the labels")
    [(kind, files)] = found.items()
    if kind is Format.VOC:
        yield from read_voc(files, top, images)
    elif kind is Format.YOLO_SETTINGS:
        if len(files) > 1:
            raise InputError(f"{data}: holds {files[0]} and {files[1]}; name one")
        yield from read_yolo(files[0].parent, files[0], labels, images)
    elif kind is Format.YOLO and not data.is_dir():
        raise InputError(f"{data}: YOLO has a file for each picture; name the folder or data.yaml")
    elif kind is Format.YOLO:
        yield from read_yolo(top, None, files, images)
    else:
        for file in files:
            yield _read(file, kind, images, _split(file, top, alone=len(files) == 1))


def find_labels(folder: Path) -> dict[Format | None, list[Path]]:
    """Sort the files of box labels under a folder by their format."""
    for pattern in _PUBLISHED:
        if files := sorted(folder.glob(pattern)):
            return {format_of(files[0]): files}
    found: dict[Format | None, list[Path]] = defaultdict(list)
    for file in (files := files_under(folder)):
        if file.suffix.lower() in LABEL_SUFFIXES:
            found[format_of(file)].append(file)
    others = found.pop(None, [])
    tables = [(kind, file) for kind in (Format.CSV, Format.COCO) for file in found.get(kind, [])]
    on_top = [(kind, file) for kind, file in tables if file.parent == folder]
    in_splits = any(split_named(file.relative_to(folder).parts[:-1]) for _, file in tables)
    if len(on_top) == 1 and found.keys() <= {Format.CSV, Format.COCO} and not in_splits:
        return {kind: [file] for kind, file in on_top}  # those below it are reports and drafts
    # A damaged file among its like must be refused, and not passed over.
    pictured = {file.stem for file in files if is_picture(file)}
    if Format.VOC in found:
        found[Format.VOC] += [f for f in others if f.suffix == ".xml" and f.stem in pictured]
    for kind, table in tables:
        found[kind] += [f for f in others if f.name == table.name and f not in found[kind]]
    if Format.OPENCV in found:
        backgrounds = (file for file in others if re.match("bg|neg", file.name, re.I))
        found[Format.OPENCV] += [file for file in backgrounds if is_opencv_list(_head(file))]
    return dict(found)


def _only_candidate(folder: Path) -> dict[Format | None, list[Path]]:
    """Reading it will say what is wrong with it."""
    files = [file for file in files_under(folder) if file.suffix.lower() in (".csv", ".json")]
    return {None: files} if len(files) == 1 else {}


def format_of(file: Path) -> Format | None:
    """Judge a file by its content."""
    head = _head(file).lstrip()
    if head.startswith("<"):
        root = re.search(r"<(\w+)", re.sub(r"<!--.*?-->", "", head, flags=re.S))
        return {"annotation": Format.VOC, "annotations": Format.CVAT}.get(root[1] if root else "")
    if head.startswith(("{", "[")):
        return Format.COCO if re.search(r'"(images|annotations)"\s*:\s*\[', head) else None
    if file.suffix.lower() in (".yaml", ".yml"):
        return Format.YOLO_SETTINGS if is_yolo_settings(head) else None
    if is_yolo_labels(head):
        return Format.YOLO
    if is_counted_list(head) and not head.split()[0].isdecimal():
        return Format.COUNTED
    if is_opencv_list(head, boxed=True):
        return Format.OPENCV
    return Format.CSV if is_box_table(head) else None


def _head(file: Path) -> str:
    """Enough to tell the format by. A file in the wrong encoding is refused by its reader."""
    try:
        with file.open("rb") as stream:
            start = stream.read(_HEAD_BYTES).replace(b"\0", b"")
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from None
    return (
        start.decode(errors="replace")
        .lstrip("\ufeff\ufffd")
        .replace("\r\n", "\n")
        .replace("\r", "\n")
    )


def _split(file: Path, top: Path, *, alone: bool) -> str:
    """A lone file's name and place say nothing, unless Roboflow put it there."""
    if file.name.startswith("_annotations"):
        return split_named([file.absolute().parent.name])
    return split_named(file.relative_to(top).parts[: -1 if alone else None])


def _read(file: Path, kind: Format | None, images: Path | None, split: str) -> LabelFile:
    marks = parse_file(
        file,
        "annotation file",
        lambda content: list(_marks(content, file, kind, images)),
        MAX_ANNOTATION_BYTES,
    )
    names = dict.fromkeys(mark.path for _, mark in marks)
    roots = [images] if images else _picture_folders(file)
    pictures = PictureFinder().locate(names, roots)
    if split:  # and two splits may each have a picture of one name
        pictures = {f"{split}/{name}": path for name, path in pictures.items()}
        marks = [
            (place, mark._replace(path=f"{split}/{mark.path}", split=mark.split or split))
            for place, mark in marks
        ]
    return LabelFile(file, marks, pictures)


def _marks(content: bytes, file: Path, kind: Format | None, images: Path | None) -> Marks:
    if kind is Format.CVAT:
        return cvat_marks(parse_xml(content), file, images)
    if b"\0" in content[:64] and not content.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise unknown_format("this is not text, and an archive must be unpacked first")
    text = decode(content)
    if text.lstrip().startswith(("{", "[")) or file.suffix.lower() == ".json":
        return coco_marks(text)
    if is_counted_list(text):
        return counted_marks(text, file.name)
    if is_box_table(text):
        return table_marks(text)
    if is_opencv_list(text):
        return opencv_marks(text)
    if len(missing := nearest_layout(text)[1]) < 5:
        cause = f"line 1: expected a CSV header, with {', '.join(missing)} among its columns"
        raise unknown_format(cause)
    raise unknown_format("the format is unknown")


def _picture_folders(file: Path) -> list[Path]:
    """The file's folder, and then where exports and published sets keep their pictures."""
    here, above = file.parent, file.parent / ".."
    part = file.stem.removesuffix("_bbx_gt").rpartition("_")[2]
    split = split_named([file.stem]) or part
    own = (f"WIDER_{part}/images", f"images/{part}", f"images/{split}", part, split)
    usual = (*own, "images", "originalPics", "JPEGImages", "img", "data", ".")
    roots = (folder / inner for folder in (here, above) for inner in usual)
    return [here, *filter(os.path.isdir, roots)]
