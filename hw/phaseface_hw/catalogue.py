"""The cores by name, each made from options that an export can record."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from phaseface.amfm.design import Design
from phaseface.errors import InputError
from phaseface.files import SHIPPED
from phaseface.haar.cascade import DEFAULT, OWN, Cascade
from phaseface.haar.feature_set import FeatureSet
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import quantise
from phaseface_hw.core import Core
from phaseface_hw.cores import amfm_cores, cascade_core, haar_core, integral_core
from phaseface_hw.stream.video import Size


@dataclass(frozen=True, kw_only=True)
class CoreOptions:
    """Each means what the command line's option of that name does. None is its default."""

    design: str | Path | None = None
    pixels_per_clock: int | None = None
    model: str | Path | None = None
    cascade: str | Path | None = None
    stages: int | None = None
    scale_factor: float | None = None
    min_size: Size | None = None
    max_size: Size | None = None
    lanes: int | None = None

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}


def make_core(name: str, options: CoreOptions | None = None) -> Core:
    """The core of that name. Its exports record these options, and a copy of any file."""
    options = options or CoreOptions()
    if name not in _KINDS:
        raise InputError(f"there is no {name!r:.40} core; choose from {', '.join(_KINDS)}")
    for option in options.given():
        if option not in _KINDS[name].options:
            raise InputError(f"--{option.replace('_', '-')} does not apply to the {name} core")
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
    cascade, given = Cascade.load(source), options.given()
    scan = Scan(**{key: given[key] for key in _SCAN_OPTIONS if key in given})
    scan = replace(scan, scale_factor=float(scan.scale_factor))  # 2 and 2.0 are one design
    spec = quantise(cascade.cut(options.stages) if options.stages else cascade)
    core = cascade_core(spec, scan, lanes=options.lanes)
    # OpenCV's stock cascades never change, so their names are enough.
    file = SHIPPED / f"{OWN}.xml" if source == OWN and not Path(OWN).is_file() else Path(source)
    return replace(core, sources={"cascade": file} if file.is_file() else {})


class _Kind(NamedTuple):
    make: Callable[[str, CoreOptions], Core]
    options: tuple[str, ...]


_SCAN_OPTIONS = ("scale_factor", "min_size", "max_size")
_KINDS = {
    **dict.fromkeys(
        ["hilbert", "gabor", "dca", "amfm"], _Kind(_amfm, ("design", "pixels_per_clock"))
    ),
    "integral": _Kind(lambda name, options: integral_core(), ()),
    "haar": _Kind(_haar, ("model",)),
    "cascade": _Kind(_cascade, ("cascade", "stages", "lanes", *_SCAN_OPTIONS)),
}
