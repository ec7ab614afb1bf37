"""The detection methods, behind one interface: ``load(settings, backend)(picture)``."""

from typing import TYPE_CHECKING

from phaseface.detectors.settings import METHODS, DetectorSettings
from phaseface.lazy import lazy_names

if TYPE_CHECKING:
    from phaseface.detectors.detector import Detector
    from phaseface.detectors.loading import load

__all__ = ["METHODS", "Detector", "DetectorSettings", "load"]
__getattr__ = lazy_names(__name__, {"Detector": "detector", "load": "loading"})
