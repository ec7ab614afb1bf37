"""Boxes from a CSV, in place of a detector's, with every row accounted for."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from phaseface.datasets.marks import Box, box_of
from phaseface.datasets.tables import Row, decode, flag, number, parse_table
from phaseface.errors import InputError
from phaseface.faces import Detection, Face, clipped, intersections
from phaseface.files import parse_file
from phaseface.media.pictures import Pixels
from phaseface.media.sources import Clip, is_video
from phaseface.records import Place, Record

log = logging.getLogger("phaseface")


class _Given(NamedTuple):
    path: str
    frame: float | None
    box: Box
    score: float


class GivenBoxes:
    """A row that names no ``path`` is for every input, and one with no ``frame`` for each frame.

    A row that could have been meant for an input, but would not be used, is refused. The log counts
    the rows that are plainly for other files.
    """

    def __init__(self, file: Path, sources: Sequence[str], clip: Clip) -> None:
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
        self._clip, self._last = clip, dict[Path | None, tuple[float, int]]()
        self._account_for_rows(sources, inputs)

    def detection(self, place: Place, pixels: Pixels) -> Detection:
        """Give a frame's faces in the table's order, cut to the picture."""
        source, frame, shape = place["input"], place["frame"], pixels.shape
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
        return Detection(faces)

    def _account_for_rows(self, sources: Sequence[str], inputs: set[Path]) -> None:
        file = self._file
        bare = {path.name.lower() for path in inputs - {path for path, _ in self._rows}}
        has_video, others = any(map(is_video, sources)), 0
        for (path, frame), [(line, row), *more] in self._rows.items():
            if path and path not in inputs:
                exists = path.is_file() or (file.parent / row.path).is_file()
                if not exists or path.name.lower() in bare:
                    raise InputError(f"{file}: line {line}: {row.path:.200} is none of the inputs")
                others += 1 + len(more)
            elif frame:
                if frame < 0 or frame % 1 or not (is_video(path) if path else has_video):
                    raise self._no_frame(frame, line)
                self._last[path] = max(self._last.get(path, (0, 0)), (frame, line))
        if len(inputs) == 1 and None in self._last:
            [only] = inputs
            self._last[only] = max(self._last.get(only, (0, 0)), self._last[None])
        if others:
            log.info("%s: passed over %d of its rows, which are for other files", file, others)

    def require_used(self, last: Record) -> None:
        """Refuse rows for frames past the end of a video, from the record of its last frame."""
        frame, line = self._last.get(Path(last["input"]).resolve(), (0, 0))
        if self._clip.end is None and frame >= last["frame"] + self._clip.stride:
            raise self._no_frame(frame, line)

    def _no_frame(self, frame: float, line: int) -> InputError:
        cause = f"the input has no frame {frame:.10g}; the first is 0"
        return InputError(f"{self._file}: line {line}: {cause}")


def _row(row: Row) -> _Given | None:
    cells = [row[name] for name in "xywh"]
    if not any(cells) or flag("ignore", row.get("ignore", "")):
        return None
    frame = number("frame", row["frame"]) if row.get("frame") else None
    score = number("score", row.get("score") or 1)
    return _Given(row.get("path", "").replace("\\", "/"), frame, box_of(cells), score)
