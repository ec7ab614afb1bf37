"""The cores by name, each made from options that an export can record."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from phaseface.amfm.design import Design
from phaseface.errors import InputError
from phaseface.files import SHIPPED
from phaseface.haar.cascade import DEFAULT, OWN
from phaseface.haar.feature_set import FeatureSet
from phaseface.haar.settings import CascadeSettings
from phaseface.settings import flag, hints
from phaseface_hw.core import Core
from phaseface_hw.cores import amfm_cores, cascade_core, haar_core, integral_core
from phaseface_hw.settings import CoreOptions


def make_core(name: str, options: CoreOptions | None = None) -> Core:
    """Make one of phaseface's cores. Its exports record the options, and a copy of any file.

    Parameters
    ----------
    name
        One of hilbert, gabor, dca, amfm, integral, haar and cascade.
    options
        What to make it from. One that does not apply to this core is refused.

    Returns
    -------
    Core
        For ``export_bundle``, ``verify_core``, ``build`` and ``chain``.

    Examples
    --------
    >>> make_core("amfm", CoreOptions(pixels_per_clock=2)).gives.bytes
    8
    """
    options = options or CoreOptions()
    if name not in _KINDS:
        raise InputError(f"there is no {name!r:.40} core; choose from {', '.join(_KINDS)}")
    for option in options.given():
        if option not in _KINDS[name].options:
            raise InputError(f"{flag(option)} does not apply to the {name} core")
    core = _KINDS[name].make(name, options)
    return replace(core, options=options.given())


def _amfm(name: str, options: CoreOptions) -> Core:
    file = Design.locate(options.design) if options.design else Design.DEFAULT_FILE
    core = amfm_cores(Design.load(file), options.pixels_per_clock or 1)[name]
    return replace(core, sources={"design": file})


def _haar(_: str, options: CoreOptions) -> Core:
    if options.model is None:
        return haar_core(FeatureSet.load())
    is_shipped = str(options.model) == "svm" and not Path(options.model).is_file()
    file = SHIPPED / "svm.json" if is_shipped else Path(options.model)
    return replace(haar_core(FeatureSet.load(file)), sources={"model": file})


def _cascade(_: str, options: CoreOptions) -> Core:
    source = options.cascade or DEFAULT
    core = cascade_core(options.spec(), options.scan(), lanes=options.lanes)
    # OpenCV's stock cascades never change, so their names are enough.
    file = SHIPPED / f"{OWN}.xml" if source == OWN and not Path(OWN).is_file() else Path(source)
    return replace(core, sources={"cascade": file} if file.is_file() else {})


class _Kind(NamedTuple):
    make: Callable[[str, CoreOptions], Core]
    options: tuple[str, ...]


_KINDS = {
    **dict.fromkeys(
        ["hilbert", "gabor", "dca", "amfm"], _Kind(_amfm, ("design", "pixels_per_clock"))
    ),
    "integral": _Kind(lambda name, options: integral_core(), ()),
    "haar": _Kind(_haar, ("model",)),
    "cascade": _Kind(_cascade, ("lanes", *hints(CascadeSettings))),
}
