"""CSV as people save it: any usual separator or letter case, under a title, with empty rows."""

import csv
import io
import math
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeVar
from xml.etree.ElementTree import Element, fromstring

from phaseface.errors import InputError

Row = dict[str, str]
Parsed = TypeVar("Parsed")

TITLE_ROWS = 50
_SYNONYMS = dict.fromkeys(
    ["input", "file", "filename", "file_name", "image", "image_name", "image_path"], "path"
)
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
_SIDES = {"width": "w", "height": "h"}


def decode(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line}: not UTF-8 text; save the file as UTF-8") from None


def parse_xml(content: bytes) -> Element:
    """Return the root element. Editors leave blank lines above the declaration."""
    return fromstring(content.removeprefix(BOM_UTF8).lstrip())


def parse_table(
    text: str, required: Sequence[str], parse: Callable[[Row], Parsed], *, added: int = 0
) -> Iterator[tuple[int, Parsed]]:
    """Each row's line number, and what ``parse`` makes of its cells, by lower-case column.

    The first ``added`` lines are the caller's own, and are not counted.
    """
    separator, skipped, columns, missing = _header(text, required)
    if missing:
        raise InputError(
            f"line 1: expected a CSV header, with {', '.join(missing)} among its columns"
        )
    if twice := [name for name in columns if name and columns.count(name) > 1]:
        raise InputError(f"line {skipped + 1}: two columns are called {twice[0]}")
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    # Where a comma is the decimal sign, a point groups thousands.
    commas = separator == ";" or (separator != "," and re.search(r"\d,\d", text))
    doubtful = commas and not re.search(r"\b(0\.\d|\d+\.(\d\d?|\d{4,})\b)", text)
    try:
        for row in islice(reader, skipped + 1, None):
            cells = [cell.strip() for cell in row]
            if not any(cells) or _columns(cells, required) == columns:
                continue
            if any(cells[len(columns) :]):
                raise InputError(f"{len(cells)} cells under {len(columns)} columns")
            if doubtful and (grouped := next(filter(_THOUSANDS.fullmatch, cells), None)):
                raise InputError(
                    f"{grouped} is ambiguous; write it with no point between thousands"
                )
            cells += [""] * len(columns)
            yield reader.line_num - added, parse(dict(zip(columns, cells, strict=False)))
    except (InputError, csv.Error) as error:
        raise InputError(f"line {reader.line_num - added}: {error}") from None


def missing_columns(text: str, required: Sequence[str]) -> list[str]:
    """Return the required columns that the likeliest header lacks."""
    return _header(text, required)[3]


def number(name: str, cell: object) -> float:
    """A decimal comma is read as a point, unless it might group thousands."""
    text = str(cell)
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
        raise InputError(
            f"{name} is {text}, which is ambiguous; write it with a point, or no comma"
        )
    try:
        if math.fabs(value := float(text.replace(",", "."))) < 1e9:
            return value
    except ValueError:
        pass
    raise InputError(f"{name} must be a number, not {text!r:.40}")


def flag(name: str, cell: str) -> bool:
    if cell.lower() in ("1", "1.0", "true", "yes", "y"):
        return True
    if cell.lower() in ("", "0", "0.0", "false", "no", "n"):
        return False
    raise InputError(f"{name} must be 0 or 1, not {cell!r:.40}")


def column_name(heading: str) -> str:
    return re.sub(r"[\s-]+", "_", heading.strip().lower())


def _columns(cells: list[str], required: Sequence[str]) -> list[str]:
    names = list(map(column_name, cells))
    for other, usual in (_SYNONYMS | _SIDES).items():
        if other in names and usual not in names and other not in required:
            names[names.index(other)] = usual
    return names


def _header(text: str, required: Sequence[str]) -> tuple[str, int, list[str], list[str]]:
    """The separator, the number of rows above the header, its columns, and those it lacks."""
    missing = list(required)
    for separator in ",;\t|":
        lines = io.StringIO(text[: 1 << 16], newline=None)
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        for skipped, cells in enumerate(islice(rows, TITLE_ROWS)):
            columns = _columns(cells, required)
            missing = min(missing, [name for name in required if name not in columns], key=len)
            if not missing:
                return separator, skipped, columns, []
    return ",", 0, [], missing
