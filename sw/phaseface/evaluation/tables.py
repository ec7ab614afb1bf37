"""A study's results, as CSV for programs and Markdown for people."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from phaseface.files import replacing, require_ours, write_text
from phaseface.seals import voucher


def write_table(stem: Path, rows: Sequence[dict[str, Any]]) -> str:
    """Write both, and give the Markdown."""
    columns = list(dict.fromkeys(key for row in rows for key in row))
    table = csv.DictWriter(text := io.StringIO(), columns, lineterminator="\n")
    table.writeheader()
    table.writerows({key: as_text(value) for key, value in row.items()} for row in rows)

    def cell(value: Any) -> str:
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
    return markdown


def as_text(value: Any, shield: str = "'") -> Any:
    """A spreadsheet would run a cell such as =1+1."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return shield + value if is_formula else value
