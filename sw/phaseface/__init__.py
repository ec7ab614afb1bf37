"""Bit-exact golden models of the phaseface cores, fast enough to use on their own."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from phaseface.errors import InputError

if TYPE_CHECKING:
    from phaseface.amfm.design import Design
    from phaseface.amfm.model import demodulate
    from phaseface.amfm.result import Demodulation
    from phaseface.detectors.loading import detect
    from phaseface.faces import Face
    from phaseface.media.images import read_grey

__all__ = ["Demodulation", "Design", "Face", "InputError", "demodulate", "detect", "read_grey"]

# Loaded on first use, so that a command which needs no model does not wait for Numba.
_HOMES = {
    "Demodulation": "amfm.result",
    "Design": "amfm.design",
    "Face": "faces",
    "demodulate": "amfm.model",
    "detect": "detectors.loading",
    "read_grey": "media.images",
}


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version("phaseface")
    if name not in _HOMES:
        raise AttributeError(f"module 'phaseface' has no attribute {name!r}")
    return getattr(import_module(f"phaseface.{_HOMES[name]}"), name)
