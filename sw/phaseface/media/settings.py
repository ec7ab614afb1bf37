"""The settings that choose the frames of a video."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from phaseface.errors import InputError
from phaseface.settings import Range, Settings

if TYPE_CHECKING:
    from phaseface.media.sources import Clip

Seconds = Annotated[float, "SECONDS", Range(0, 10**9)]


@dataclass(frozen=True, kw_only=True)
class VideoSettings(Settings):
    """Which frames of each video to work on."""

    stride: Annotated[int, Range(1, 10**9)] = 1
    """Work on every Nth frame of a video."""
    start: Seconds = 0
    """Begin this many seconds into each video."""
    end: Seconds | None = None
    """Stop just before this many seconds into each video. Default: its end."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.end is not None and self.end <= self.start:
            raise InputError("--end must be later than --start")

    def clip(self) -> "Clip":
        """Give these frames in the form that the readers take."""
        from phaseface.media.sources import Clip

        return Clip(self.stride, self.start or 0, self.end)
