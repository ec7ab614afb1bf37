"""A study's results, as CSV for programs and Markdown for people."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from phaseface.errors import InputError
from phaseface.files import replacing, require_ours, write_text
from phaseface.outs import out_folder
from phaseface.seals import voucher
from phaseface.summaries import Row, as_text


class Table(NamedTuple):
    """A table that has been written."""

    rows: list[Row]
    markdown: str


def report_folder(
    out: str | Path, pictures: Sequence[str] = (), tables: Sequence[str] = ()
) -> Path:
    """Give the folder for a report, once it is sure that writing it will lose no user's file."""
    if (folder := out_folder(out)).exists() and not folder.is_dir():
        raise InputError(f"{folder}: --out takes a folder")
    names = [*pictures, *(table + suffix for table in tables for suffix in (".csv", ".md"))]
    require_ours(folder / name for name in names)
    return folder


def write_table(stem: Path, rows: list[Row]) -> Table:
    """Write the rows as CSV and as Markdown."""
    columns = list(dict.fromkeys(key for row in rows for key in row))
    table = csv.DictWriter(text := io.StringIO(), columns, lineterminator="\n")
    table.writeheader()
    table.writerows({key: as_text(value) for key, value in row.items()} for row in rows)

    def cell(value: object) -> str:
        shown = f"{value:.3f}" if isinstance(value, float) else "" if value is None else str(value)
        return "".join(
            "\\" * (letter in "\\|<>[]*`") + letter for letter in " ".join(shown.split())
        )

    cells = [columns, *([cell(row.get(key)) for key in columns] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    lines = (" | ".join(map(str.ljust, line, widths)) for line in cells)
    markdown = "\n".join(f"| {line} |" for line in lines)
    content = text.getvalue().encode()
    require_ours([stem.with_suffix(".csv")])
    with replacing(stem.with_suffix(".csv")) as scratch:
        scratch.write_bytes(content)
        write_text(stem.with_suffix(".md"), f"{markdown}\n\n{voucher(content)}", sealed=True)
    return Table(rows, markdown)
