"""Long jobs over pictures, videos and folders: streamed, resumable, and here or on a cluster."""

from typing import TYPE_CHECKING

from phaseface.attributes.labelling_settings import ClassifySettings
from phaseface.detectors.settings import DetectorSettings
from phaseface.jobs.settings import AmfmSettings, SaliencySettings, SearchSettings
from phaseface.lazy import lazy_names

if TYPE_CHECKING:
    from phaseface.jobs.amfm import demodulate
    from phaseface.jobs.faces import classify, detect, rank_faces

__all__ = [
    "AmfmSettings",
    "ClassifySettings",
    "DetectorSettings",
    "SaliencySettings",
    "SearchSettings",
    "classify",
    "demodulate",
    "detect",
    "rank_faces",
]
__getattr__ = lazy_names(
    __name__, {"classify": "faces", "demodulate": "amfm", "detect": "faces", "rank_faces": "faces"}
)
