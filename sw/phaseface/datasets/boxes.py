"""Boxes from a CSV, in place of a detector's."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from phaseface.datasets.marks import Box, box_of
from phaseface.datasets.tables import Row, decode, flag, number, parse_table
from phaseface.errors import InputError
from phaseface.faces import Face, Shape, clipped, intersections
from phaseface.files import parse_file


class _Given(NamedTuple):
    path: str
    frame: float | None
    box: Box
    score: float


class GivenBoxes:
    """A row that names no ``path`` is for every input, and one with no ``frame`` for each frame."""

    def __init__(self, file: Path, sources: Sequence[str]) -> None:
        table = parse_file(
            file, "table", lambda text: list(parse_table(decode(text), list("xywh"), _row))
        )
        rows = [(line, row) for line, row in table if row]
        inputs = {Path(source).resolve() for source in sources}
        # Paths start at the table, as annotations do, or here, as `detect` writes them.
        owners = {
            name: beside
            if (beside := (file.parent / name).resolve()) in inputs
            else Path(name).resolve()
            for name in {row.path for _, row in rows if row.path}
        }
        if owners and inputs.isdisjoint(owners.values()):
            raise InputError(
                f"{file}: its paths, such as {min(owners):.100}, name none of the inputs"
            )
        self._file, self._rows = file, defaultdict(list)
        for line, row in rows:
            self._rows[owners.get(row.path), row.frame].append((line, row))

    def faces(self, source: str, frame: int, shape: Shape) -> list[Face]:
        """In the table's order, cut to the picture."""
        keys = [
            (path, number) for path in (Path(source).resolve(), None) for number in (frame, None)
        ]
        faces, picture = [], np.array([[0, 0, shape[1], shape[0]]], float)
        for line, row in sorted(each for key in keys for each in self._rows.get(key, [])):
            if not intersections(box := np.array([row.box]), picture).item():
                size = f"{shape[1]}x{shape[0]}"
                raise InputError(
                    f"{self._file}: line {line}: the box is outside the {size} picture"
                )
            faces.append(Face._make([*clipped(box, shape)[0].tolist(), row.score]))
        return faces


def _row(row: Row) -> _Given | None:
    cells = [row[name] for name in "xywh"]
    if not any(cells) or flag("ignore", row.get("ignore", "")):
        return None
    frame = number("frame", row["frame"]) if row.get("frame") else None
    score = number("score", row.get("score") or 1)
    return _Given(row.get("path", "").replace("\\", "/"), frame, box_of(cells), score)
