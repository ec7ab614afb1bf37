"""The settings of the jobs."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from phaseface.detectors.settings import DetectorSettings
from phaseface.errors import InputError
from phaseface.media.settings import VideoSettings
from phaseface.settings import MAX_SIDE, File, FrameSize, Names, Range, Threads

ARRAYS = ("amplitude", "phase", "fm", "channel")
OutName = Annotated[str | Path, "PATH"]
"""A string keeps its final slash, which makes it a folder's name whatever its suffix."""


@dataclass(frozen=True, kw_only=True)
class JobSettings(VideoSettings):
    """Which frames a job works on, and where it runs."""

    threads: Threads | None = None
    """Work on N threads. Default: one for each processor."""
    scheduler: Annotated[str, "ADDRESS"] | None = None
    """Work on the Dask cluster whose scheduler has this address."""


@dataclass(frozen=True, kw_only=True)
class SearchSettings(JobSettings):
    """A search for faces, and the files that it writes."""

    out: list[OutName] | OutName | None = None
    """Write the records to FILE.json or FILE.csv, or mark the faces in a picture, a video or a
    folder of those. Repeat the option to write several from one search."""
    steps: bool = False
    """With --method skin, draw each stage of the detector into the marked pictures."""


@dataclass(frozen=True, kw_only=True)
class SaliencySettings(DetectorSettings):
    """How a crowd's faces are found and ranked."""

    boxes: Annotated[str | Path, "CSV"] | None = None
    """Take the faces from this table, with the columns x, y, w and h, and run no detector."""
    sigma: Annotated[float, "PIXELS", Range(1e-3, 10**9)] | None = None
    """Let a face's influence reach about this many pixels. Default: 0.15 of the picture's width."""


@dataclass(frozen=True, kw_only=True)
class AmfmSettings(JobSettings):
    """A demodulation, and what is kept of it."""

    out: OutName
    """Write the arrays to FILE.npz, a feature store NAME.zarr or a folder, or draw them in
    FILE.png."""
    design: File | None = None
    """Use these filters, from `phaseface design`. Default: the design that ships."""
    arrays: Names | None = None
    """Keep only these arrays, of amplitude, phase, fm and channel. Default: all four."""
    frequency: bool = False
    """Add the instantaneous frequency, in radians a pixel. This needs --backend float."""
    pool: Annotated[int, Range(1, MAX_SIDE)] = 1
    """Keep one value for each block of NxN pixels."""
    size: FrameSize | None = None
    """Scale each frame to this size first. With --port virtual, build the board for it instead."""

    def __post_init__(self) -> None:
        super().__post_init__()
        wanted = ARRAYS if self.arrays is None else self.arrays
        if unknown := [name for name in wanted or [""] if name not in ARRAYS]:
            raise InputError(f"--arrays takes {', '.join(ARRAYS)}, not {unknown[0]!r}")
        if Path(self.out).suffix.lower() == ".png" and (self.arrays or self.pool > 1):
            raise InputError("--arrays and --pool do not apply to a picture")

    @property
    def kept(self) -> tuple[str, ...]:
        """The arrays to write, in their usual order."""
        named = [name for name in ARRAYS if name in (self.arrays or ARRAYS)]
        return (*named, *["frequency"] * self.frequency)
