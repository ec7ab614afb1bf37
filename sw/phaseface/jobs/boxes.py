"""Boxes that are given to a job, with every row accounted for."""

import logging
from collections.abc import Sequence
from pathlib import Path

from phaseface.datasets.boxes import GivenBoxes
from phaseface.errors import InputError
from phaseface.jobs.journal import Record
from phaseface.media.sources import Clip, is_video

log = logging.getLogger("phaseface")


class JobBoxes(GivenBoxes):
    """A row that could have been meant for an input, but would not be used, is refused.

    The log counts the rows that are plainly for other files.
    """

    def __init__(self, file: Path, sources: Sequence[str], clip: Clip) -> None:
        super().__init__(file, sources)
        self._clip, inputs = clip, {Path(source).resolve() for source in sources}
        bare = {path.name.lower() for path in inputs - {path for path, _ in self._rows}}
        has_video, others = any(map(is_video, sources)), 0
        self._last: dict[Path | None, tuple[float, int]] = {}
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
