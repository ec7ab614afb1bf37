"""CSV as people save it: any usual separator or letter case, under a title, with empty rows."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from phaseface.errors import InputError

Row = dict[str, str]
Parsed = TypeVar("Parsed")

TITLE_ROWS = 50
_SYNONYMS = {"input": "path", "file": "path", "filename": "path", "image": "path"}
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
_SIDES = {"width": "w", "height": "h"}


def decode(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line}: not UTF-8 text; save the file as UTF-8") from None


def parse_table(
    text: str, required: Sequence[str], parse: Callable[[Row], Parsed]
) -> Iterator[tuple[int, Parsed]]:
    """Each row's line number, and what ``parse`` makes of its cells, by lower-case column."""
    separator, skipped, columns = _header(text, required)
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
            yield reader.line_num, parse(dict(zip(columns, cells, strict=False)))
    except (InputError, csv.Error) as error:
        raise InputError(f"line {reader.line_num}: {error}") from None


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
    others = {k: v for k, v in (_SYNONYMS | _SIDES).items() if v not in names}
    return [name if name in required else others.get(name, name) for name in names]


def _header(text: str, required: Sequence[str]) -> tuple[str, int, list[str]]:
    """The separator, the number of rows above the header, and its columns."""
    missing = list(required)
    for separator in ",;\t|":
        lines = io.StringIO(text[: 1 << 16], newline=None)
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        for skipped, cells in enumerate(islice(rows, TITLE_ROWS)):
            columns = _columns(cells, required)
            missing = min(missing, [name for name in required if name not in columns], key=len)
            if missing:
                continue
            if twice := [name for name in columns if name and columns.count(name) > 1]:
                raise InputError(f"line {rows.line_num}: two columns are called {twice[0]}")
            return separator, skipped, columns
    raise InputError(f"line 1: expected a CSV header, with {', '.join(missing)} among its columns")
