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

from phaseface.datasets.tables import Row, column_name, decode, number, parse_table
from phaseface.errors import InputError, naming
from phaseface.files import parse_file
from phaseface.media.images import SUFFIXES, read_colour, read_grey

Points = NDArray[np.complex128]
"""As x + iy, with pixel (0, 0) covering 0 to 1 each way."""

FOLDER = "folder"
"""The column that names each picture's folder."""
_POINTS = ("eye1", "eye2", "nose", "mouth1", "mouth2")


@dataclass(frozen=True, eq=False)
class Crop:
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
            1 << 30,
        )
        crops = [replace(each, origin=f"{file}: line {line}") for line, each in rows]
    if not crops:
        raise InputError(f"{data}: names no pictures")
    return crops


def holds_crops(data: Path) -> bool:
    """As opposed to photographs with boxes."""
    tables = [each for each in [data, *data.glob("*")] if each.suffix.lower() == ".csv"]
    if len(tables) != 1:
        lists = (each for each in data.rglob("*") if each.suffix.lower() in (".txt", ".json"))
        return not tables and data.is_dir() and not any(lists)
    first = parse_file(
        tables[0],
        "table",
        lambda text: next(parse_table(decode(text), ["path"], set), None),
        1 << 30,
    )
    return bool(first and not first[1] & set("xy"))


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
