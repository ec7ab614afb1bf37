"""The settings of ``classify``."""

from dataclasses import dataclass

from phaseface.detectors.settings import DetectorSettings
from phaseface.settings import File


@dataclass(frozen=True, kw_only=True)
class ClassifySettings(DetectorSettings):
    """A classifier, and the detector that finds its faces."""

    model: list[File] | File | None = None  # type: ignore[assignment]
    """Use this classifier, from `phaseface train gender`. Give the option again to name the
    detector's model too. Default: the models that ship."""
    cropped: bool = False
    """Take each picture as one loosely cropped face, and run no detector."""
