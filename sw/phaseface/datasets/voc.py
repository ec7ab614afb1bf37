"""Pascal VOC: an XML file for each picture."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from phaseface.datasets.folders import PictureFinder, tails
from phaseface.datasets.marks import (
    LabelFile,
    Mark,
    Marks,
    between_corners,
    split_named,
    stated_size,
    unknown_format,
)
from phaseface.datasets.tables import decode, flag, parse_xml
from phaseface.errors import naming
from phaseface.files import parse_file

_CORNERS = ("xmin", "ymin", "xmax", "ymax")


def read_voc(files: Sequence[Path], top: Path, images: Path | None) -> Iterator[LabelFile]:
    """Read the files. Splits come from ``ImageSets/Main``, or from the folders below ``top``."""
    finder, image_sets = PictureFinder(), cache(_image_sets)
    for file in files:
        marks = parse_file(file, "XML", lambda content: list(_marks(parse_xml(content))))
        folders = [images] if images else _picture_folders(file.parent)
        stated = tails(marks[0][1].path)[-1]
        picture = _picture(finder, folders, file.stem, stated) or folders[0] / (stated or file.stem)
        inner = file.parent.relative_to(top)
        split = image_sets(file.parent).get(file.stem) or split_named(inner.parts)
        name = str(inner / picture.name) if picture.parent == file.parent else picture.name
        marks = [(place, mark._replace(path=name, split=split)) for place, mark in marks]
        yield LabelFile(file, marks, {name: picture})


def _marks(root: Element) -> Marks:
    size = stated_size(_text(root, "size/width"), _text(root, "size/height"))
    picture = Mark(_text(root, "filename"), size=size)
    yield "filename", picture
    # Most tools write the box's edges. These two count from 1, and the challenge names last pixels.
    database = _text(root, "source/database")
    inclusive = database.startswith("The VOC20")
    origin = inclusive or database.startswith("roboflow.")
    for index, entry in enumerate(root.findall("object"), 1):
        with naming(place := f"object {index}"):
            if entry.find("bndbox") is None:
                raise unknown_format("it has no bndbox")
            x, y, w, h = between_corners(_CORNERS, [_text(entry, f"bndbox/{c}") for c in _CORNERS])
            difficult = _text(entry, "difficult").replace("Unspecified", "")
            mark = picture._replace(
                box=(x - origin, y - origin, w + inclusive, h + inclusive),
                ignored=flag("difficult", difficult),
                category=_text(entry, "name"),
            )
        yield place, mark


def _text(element: Element, path: str) -> str:
    return (element.findtext(path) or "").strip()


def _picture_folders(labels: Path) -> list[Path]:
    usual = ("JPEGImages", "images", "Images", "img")
    above = labels / ".."
    twins = [above / ".." / name / labels.name for name in usual]
    return [labels, *(folder / name for folder in (labels, above) for name in usual), *twins, above]


def _picture(finder: PictureFinder, folders: list[Path], stem: str, stated: str) -> Path | None:
    """Files are renamed and converted in pairs, which leaves the name inside them stale."""
    for folder in folders:
        same_stem = Path(stated).stem == stem and finder.find(folder / stated)
        if found := same_stem or finder.with_stem(folder, stem):
            return found
    return next(filter(None, (finder.find(folder / stated) for folder in folders if stated)), None)


def _image_sets(labels: Path) -> dict[str, str]:
    """Each listed stem's split. Later lists win, so nothing that is held out is trained on."""
    splits = dict[str, str]()
    lists = {file.stem.lower(): file for file in (labels / "../ImageSets/Main").glob("*.txt")}
    for name in ("trainval", "train", "val", "valid", "validation", "test"):
        if file := lists.get(name):
            stems = map(str.strip, parse_file(file, "list", decode).splitlines())
            splits |= dict.fromkeys(stems, name.replace("trainval", "train"))
    return splits
