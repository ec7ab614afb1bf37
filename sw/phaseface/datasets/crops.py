"""Crops: pictures of one face each, with labels and perhaps landmarks."""

import io
import os
import tarfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.box_tables import is_box_table
from phaseface.datasets.folders import files_under, is_picture
from phaseface.datasets.formats import LABEL_SUFFIXES, MAX_ANNOTATION_BYTES, find_labels
from phaseface.datasets.tables import Row, column_name, decode, missing_columns, number, parse_table
from phaseface.errors import InputError, naming
from phaseface.files import parse_file
from phaseface.media.images import SUFFIXES, read_colour, read_grey

Points = NDArray[np.complex128]
"""As x + iy, with pixel (0, 0) covering 0 to 1 each way."""

FOLDER = "folder"
"""The column that names each picture's folder."""
_BOX_COLUMNS = {
    "x",
    "y",
    "xmin",
    "x_min",
    "x1",
    "cx",
    "x_center",
    "bbox",
    "region_shape_attributes",
}
_POINTS = ("eye1", "eye2", "nose", "mouth1", "mouth2")


@dataclass(frozen=True, eq=False)
class Crop:
    """A picture of one face, with its row of labels."""

    root: Path
    name: str
    cells: Row
    landmarks: Points
    """The eyes from the left, the nose and the mouth. Those that are not labelled are NaN."""
    origin: str

    @property
    def path(self) -> Path:
        return self.root / self.name

    @property
    def split(self) -> str:
        return self.cells.get("split", "").lower()

    @property
    def group(self) -> str:
        return self.cells.get("identity") or self.name

    @property
    def eyes(self) -> Points | None:
        return None if np.isnan(self.landmarks[:2]).any() else self.landmarks[:2]


def read_crops(data: Path) -> list[Crop]:
    """From a CSV with a ``path`` column, a folder with one, or a folder of folders of pictures."""
    tables = [each for each in sorted(data.glob("*")) if each.suffix.lower() == ".csv"]
    if len(tables) > 1:
        raise InputError(f"{data}: holds {len(tables)} CSV files; name the one with the labels")
    file = tables[0] if tables else data

    def crop(root: Path, row: Row, origin: str = "") -> Crop:
        if not row["path"]:
            raise InputError("the path is empty")
        name = os.path.normpath(row["path"].replace("\\", "/"))
        return Crop(root, name, {FOLDER: Path(name).parent.name} | row, _landmarks(row), origin)

    if file.is_dir():
        paths = (each for each in sorted(file.rglob("[!.]*")) if each.suffix.lower() in SUFFIXES)
        crops = [crop(file, {"path": str(each.relative_to(file))}, str(file)) for each in paths]
    else:
        rows = parse_file(
            file,
            "table",
            lambda text: list(parse_table(decode(text), ["path"], partial(crop, file.parent))),
            MAX_ANNOTATION_BYTES,
        )
        crops = [replace(each, origin=f"{file}: line {line}") for line, each in rows]
    if not crops:
        raise InputError(f"{data}: names no pictures")
    return crops


def holds_crops(data: Path) -> bool:
    """Say whether these are crops, as opposed to photographs with boxes in any format."""
    if not data.is_dir():
        return data.suffix.lower() in (".csv", ".tsv", ".txt") and _is_table_of_crops(data)
    if len(tables := [each for each in data.glob("*") if each.suffix.lower() == ".csv"]) == 1:
        return _is_table_of_crops(tables[0])
    files = files_under(data)
    pictured = [file for file in files if is_picture(file)]
    texts = [file for file in files if file.suffix.lower() in LABEL_SUFFIXES]
    one_for_a_picture = {file.stem for file in texts} & {file.stem for file in pictured}
    if len(folders := {file.parent for file in pictured}) > 1:
        return not texts or (not one_for_a_picture and not find_labels(data))
    # One folder is one label, unless a file elsewhere may hold the real labels.
    return bool(pictured) and not texts and {file.parent for file in files} == folders - {data}


def _is_table_of_crops(file: Path) -> bool:
    def judge(content: bytes) -> bool:
        if missing_columns(text := decode(content), ["path"]):
            return False
        _, columns = next(parse_table(text, ["path"], set), (0, set[str]()))
        return not (is_box_table(text) or columns & _BOX_COLUMNS)

    return parse_file(file, "table", judge, MAX_ANNOTATION_BYTES)


def where(crops: Sequence[Crop], conditions: Sequence[str]) -> list[Crop]:
    """Those that meet every ``COLUMN=VALUE``."""
    for condition in conditions:
        column, _, value = (part.strip().lower() for part in condition.partition("="))
        column = column_name(column)
        if not (crops := [crop for crop in crops if _cell(crop, column).lower() == value]):
            raise InputError(f"no picture is left with {condition}")
    return list(crops)


def _cell(crop: Crop, column: str) -> str:
    if column not in crop.cells:
        raise InputError(f"there is no column {column}, only {', '.join(crop.cells):.200}")
    return crop.cells[column]


def labelled(crops: Sequence[Crop], column: str | None) -> tuple[str, list[Crop], list[str]]:
    """The column (by default ``gender``, else the folder), the crops with a label, and those."""
    column = column_name(column or ("gender" if "gender" in crops[0].cells else FOLDER))
    if not (kept := [crop for crop in crops if _cell(crop, column)]):
        raise InputError(f"none of the {len(crops)} pictures has a {column}")
    return column, kept, [crop.cells[column].lower() for crop in kept]


def pictures(crops: Sequence[Crop], *, colour: bool = False) -> Iterator[NDArray[np.uint8]]:
    """Yield each crop's pixels, and refuse the first that cannot be read."""
    for found in attempts(crops, colour=colour):
        if isinstance(found, InputError):
            raise found
        yield found


def attempts(
    crops: Sequence[Crop], *, colour: bool = False
) -> Iterator[NDArray[np.uint8] | InputError]:
    """Each one's pixels or its fault. A missing ``A/b.jpg`` is sought in ``A.tar.gz``."""
    read, packed = read_colour if colour else read_grey, _unpacked(crops)
    for crop in crops:
        try:
            with naming(crop.origin):
                yield read(crop.path, packed.get(crop.name))
        except InputError as error:
            yield error


def _unpacked(crops: Sequence[Crop]) -> dict[str, io.BytesIO]:
    absent = [crop for crop in crops if not os.path.exists(crop.path)]  # noqa: PTH110
    wanted, found = {crop.name for crop in absent}, {}
    for archive in {crop.root / f"{crop.name.split('/')[0]}.tar.gz" for crop in absent}:
        if not os.path.isfile(archive):  # noqa: PTH113
            continue
        try:
            with tarfile.open(archive, "r|gz") as members:
                for member in members:
                    if (name := os.path.normpath(member.name)) in wanted and member.isfile():
                        found[name] = io.BytesIO(members.extractfile(member).read())  # type: ignore[union-attr]
        except (tarfile.TarError, zlib.error, EOFError) as error:
            raise InputError(f"{archive}: damaged archive: {error}") from None
    return found


def _landmarks(row: Row) -> Points:
    def point(name: str) -> complex:
        keys = f"{name}_x", f"{name}_y"
        if not any(map(row.get, keys)):
            return complex(np.nan)
        return complex(*(number(key, row.get(key, "")) + 0.5 for key in keys))

    first, second, nose, *corners = map(point, _POINTS)
    if first == second:
        raise InputError("both eyes are at one point")
    return np.array([*sorted([first, second], key=lambda eye: eye.real), nose, np.mean(corners)])
