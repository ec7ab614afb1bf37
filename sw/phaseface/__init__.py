"""Face analysis with the bit-exact golden models of the phaseface cores, or with the cores.

``detect``, ``classify``, ``rank_faces`` and ``demodulate`` each take one picture.
:mod:`phaseface.jobs` runs them over videos and folders, and writes their results.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from phaseface.errors import InputError
from phaseface.lazy import lazy_names

if TYPE_CHECKING:
    from phaseface.amfm.design import Design
    from phaseface.amfm.result import Demodulation
    from phaseface.attributes.labelling import classify
    from phaseface.backends import FloatReference, GoldenModel
    from phaseface.demodulation import demodulate
    from phaseface.detectors.loading import detect
    from phaseface.faces import Face
    from phaseface.media.images import read_colour, read_grey
    from phaseface.media.pictures import read_frames
    from phaseface.saliency import rank_faces

__all__ = [
    "Demodulation",
    "Design",
    "Face",
    "FloatReference",
    "GoldenModel",
    "InputError",
    "classify",
    "demodulate",
    "detect",
    "rank_faces",
    "read_colour",
    "read_frames",
    "read_grey",
]

_find = lazy_names(
    __name__,
    {
        "Demodulation": "amfm.result",
        "Design": "amfm.design",
        "Face": "faces",
        "FloatReference": "backends",
        "GoldenModel": "backends",
        "classify": "attributes.labelling",
        "demodulate": "demodulation",
        "detect": "detectors.loading",
        "rank_faces": "saliency",
        "read_colour": "media.images",
        "read_frames": "media.pictures",
        "read_grey": "media.images",
    },
)
_AMERICAN = {"read_color": "read_colour", "read_gray": "read_grey"}


def __getattr__(name: str) -> object:
    if name == "__version__":
        return import_module("importlib.metadata").version("phaseface")
    if name in ("detectors", "jobs"):
        return import_module(f"phaseface.{name}")
    return _find(_AMERICAN.get(name, name))
