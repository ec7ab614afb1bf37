"""The settings that choose a cascade and the windows that it scans."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from phaseface.settings import FaceSize, Range, Settings

if TYPE_CHECKING:
    from phaseface.haar.pyramid import Scan
    from phaseface.haar.spec import CascadeSpec


@dataclass(frozen=True, kw_only=True)
class CascadeSettings(Settings):
    """A Viola-Jones cascade and its image pyramid. None stands for the default."""

    cascade: Annotated[str | Path, "NAME|FILE"] | None = None
    """Use this Haar cascade: an OpenCV XML file, the name of one of OpenCV's stock cascades, or
    phaseface for the project's own. Default: frontalface_default."""
    stages: Annotated[int, Range(1, 250)] | None = None
    """Use only the first N stages of the cascade. Default: all of them."""
    scale_factor: float | None = None
    """Shrink the image pyramid by this factor from one level to the next. Default: 1.2."""
    min_size: FaceSize | None = None
    """Skip faces smaller than this, in pixels. Default: the detector's window."""
    max_size: FaceSize | None = None
    """Skip faces larger than this, in pixels. Default: the whole picture."""

    def scan(self) -> "Scan":
        """Give the windows to scan."""
        from phaseface.haar.pyramid import Scan

        return Scan(**self.given("scale_factor", "min_size", "max_size"))

    def spec(self) -> "CascadeSpec":
        """Load the cascade, and quantise it as the core does."""
        from phaseface.haar.cascade import DEFAULT, Cascade
        from phaseface.haar.spec import quantise

        loaded = Cascade.load(self.cascade or DEFAULT)
        return quantise(loaded.cut(self.stages) if self.stages else loaded)
