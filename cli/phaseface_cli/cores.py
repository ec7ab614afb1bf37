"""The options that choose a core."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from phaseface_cli import options as shared

if TYPE_CHECKING:
    from phaseface_hw.cores import Core


def _amfm_core(options: Namespace) -> "Core":
    from phaseface_hw.cores import amfm_cores

    return amfm_cores(shared.design(options), options.pixels_per_clock or 1)[options.core]


def _integral_core(options: Namespace) -> "Core":
    from phaseface_hw.cores import integral_core

    return integral_core()


def _haar_core(options: Namespace) -> "Core":
    from phaseface.files import SHIPPED
    from phaseface.haar.feature_set import FeatureSet
    from phaseface_hw.cores import haar_core

    named = str(options.model) == "svm" and not options.model.exists()
    return haar_core(FeatureSet.load(SHIPPED / "svm.json" if named else options.model))


def cascade_core(options: Namespace) -> "Core":
    from phaseface_hw.cores import cascade_core

    return cascade_core(*shared.cascade(options), lanes=options.lanes)


CASCADE_OPTIONS = ("cascade", "stages", "scale_factor", "min_size", "max_size", "lanes")
_CORES: dict[str, tuple[Callable[[Namespace], "Core"], tuple[str, ...]]] = {
    **dict.fromkeys(
        ["hilbert", "gabor", "dca", "amfm"], (_amfm_core, ("design", "pixels_per_clock"))
    ),
    "integral": (_integral_core, ()),
    "haar": (_haar_core, ("model",)),
    "cascade": (cascade_core, CASCADE_OPTIONS),
}


def add_core(parser: ArgumentParser) -> None:
    parser.add_argument("core", choices=_CORES, metavar="CORE", help=", ".join(_CORES))
    shared.add_design(parser)
    shared.add_pixels_per_clock(parser)
    parser.add_argument(
        "--model", type=Path, metavar="FILE", help="the haar core's features, or svm"
    )
    shared.add_cascade(parser)


def core(options: Namespace) -> "Core":
    make, own = _CORES[options.core]
    shared.refuse_others(
        options,
        ["design", "pixels_per_clock", "model", *CASCADE_OPTIONS],
        own,
        f"the {options.core} core",
    )
    return make(options)
