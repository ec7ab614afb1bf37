"""One record for each core, which is all that exporting, simulating and building know of it."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from phaseface.amfm import model, stimulus
from phaseface.amfm.design import Design
from phaseface.cache import digest
from phaseface.errors import InputError
from phaseface.haar import model as cascade_model
from phaseface.haar.feature_set import FeatureSet
from phaseface.haar.integral import INTEGRAL, streamed
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import CascadeSpec
from phaseface.media.grey import Grey, as_grey
from phaseface.media.images import resize, sample_face
from phaseface.words import GREY, Planes, Word
from phaseface_hw.amfm.cores import AmFmCore, DcaCore, GaborCore, HilbertCore
from phaseface_hw.haar.cascade import CascadeCore
from phaseface_hw.haar.plan import USUAL_LANES, Plan, check_engine
from phaseface_hw.haar.sliding import HaarCore, IntegralCore
from phaseface_hw.stream.video import Size

MAX_SIDE = 16384


@dataclass(frozen=True)
class Stock:
    """One of phaseface's own components. Its Verilog is cached by ``key``, with no elaboration."""

    build: Callable[..., Any]
    key: object
    """All that the gateware depends on, besides phaseface's source, as JSON."""

    def __call__(self, *, largest: Size) -> Any:
        return self.build(largest=largest)


@dataclass(frozen=True, kw_only=True)
class Core:
    name: str
    summary: str
    spec: dict[str, Any]
    """Everything that its results depend on."""
    takes: Word
    gives: Word
    component: Callable[..., Any]
    """Called with the ``largest`` frame size."""
    model: Callable[..., Planes]
    """Called with a frame, and any ``thresholds`` that are not at their defaults."""
    from_picture: Callable[[Grey], Planes]
    """What the core would be fed if that picture came down the chain."""
    stimuli: Callable[[], dict[str, Planes]]
    lists: bool = False
    """It gives a list for each frame, in any order and ended by zeros, and is built for one size.
    Otherwise it gives a word for each pixel, and takes the frame size as an input."""
    notice: str = ""
    """The terms of any data that is built into it."""
    thresholds: dict[str, tuple[int, str]] = field(default_factory=dict)
    """Inputs of the component that registers may set, each with its default and its meaning."""
    blank_lines: int = 0
    """At the top of its output."""
    options: dict[str, Any] | None = None
    """Those that it was made from, if it came from the catalogue."""
    sources: dict[str, Path] = field(default_factory=dict)
    """The file behind each option that has one."""

    @property
    def design(self) -> str:
        """A hash that a host can check."""
        return digest(json.dumps(self.spec))


def grey(picture: Grey) -> Planes:
    return picture[None]


def amfm_cores(design: Design, pixels_per_clock: int = 1) -> dict[str, Core]:
    def analytic(picture: Grey) -> Planes:
        return model.hilbert(grey(picture), design)

    def responses(picture: Grey) -> Planes:
        return model.gabor(analytic(picture), design)

    table: list[tuple[Any, ...]] = [
        (model.hilbert, HilbertCore, GREY, design.analytic, grey, stimulus.grey_frames),
        (
            model.gabor,
            GaborCore,
            design.analytic,
            design.responses,
            analytic,
            stimulus.analytic_frames,
        ),
        (
            model.dca,
            DcaCore,
            design.responses,
            design.dominant,
            responses,
            stimulus.response_frames,
        ),
        (model.amfm, AmFmCore, GREY, design.dominant, grey, stimulus.picture_frames),
    ]
    return {
        golden.__name__: Core(
            name=golden.__name__,
            summary=component.__doc__,
            spec=design.spec,
            takes=replace(takes, pixels=pixels_per_clock),
            gives=replace(gives, pixels=pixels_per_clock),
            component=Stock(
                partial(component, design, pixels=pixels_per_clock),
                [golden.__name__, design.digest, pixels_per_clock],
            ),
            model=partial(golden, design=design),
            from_picture=from_picture,
            stimuli=partial(stimuli, design),
        )
        for golden, component, takes, gives, from_picture, stimuli in table
    }


def integral_core() -> Core:
    return Core(
        name="integral",
        summary=str(IntegralCore.__doc__),
        spec={},
        takes=GREY,
        gives=INTEGRAL,
        component=Stock(IntegralCore, "integral"),
        model=streamed,
        from_picture=grey,
        stimuli=lambda: {f"flat {level}": np.full((1, 9, 40), level) for level in (0, 255)},
    )


def haar_core(features: FeatureSet) -> Core:
    return Core(
        name="haar",
        summary=str(HaarCore.__doc__),
        blank_lines=features.window[1] - 1,
        spec=features.to_dict(),
        takes=GREY,
        gives=features.word,
        component=Stock(partial(HaarCore, features), features.to_dict()),
        model=features.evaluate,
        from_picture=grey,
        stimuli=features.stimuli,
        notice=features.notice,
    )


def cascade_core(spec: CascadeSpec, scan: Scan, *, lanes: int | None = None) -> Core:
    check_engine(spec, lanes)

    def windows(planes: Planes, **thresholds: Any) -> Planes:
        tuned = replace(spec, **thresholds) if thresholds else spec
        found = cascade_model.windows(as_grey(planes[0]), tuned, scan)
        return np.pad(found, [(0, 1), (0, 0)]).T[:, None]

    def stimuli() -> dict[str, Planes]:
        frames = {f"flat {level}": np.full((1, 1), level) for level in (0, 255)}
        frames |= {f"faces of {side}": resize(sample_face(), (side, side)) for side in (26, 45)}
        return {name: frame[None] for name, frame in frames.items()}

    stages = [
        [[(n.feature.rectangles, *n[1:]) for n in nodes], bias] for nodes, bias in spec.stages
    ]
    described = {
        "window": spec.window,
        "stages": stages,
        "shift": spec.shift,
        "flat_variance": spec.flat_variance,
        **asdict(scan),
    }

    def component(largest: Size) -> CascadeCore:
        return CascadeCore(Plan(spec=spec, scan=scan, size=largest, lanes=lanes or USUAL_LANES))

    return Core(
        name="cascade",
        summary="Grey levels in, the windows that pass a Haar cascade out.",
        thresholds={
            "flat_variance": (spec.flat_variance, "Reject windows whose variance term is no more")
        },
        spec=described,
        takes=GREY,
        gives=cascade_model.WINDOW,
        component=Stock(component, [described, lanes]),
        model=windows,
        from_picture=grey,
        stimuli=stimuli,
        lists=True,
        notice=spec.notice,
    )


def check_size(core: Core, width: int, height: int) -> None:
    if width % (pixels := core.takes.pixels):
        raise InputError(f"a width of {width} is no multiple of the {pixels} pixels a clock")
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise InputError(
            f"a core takes frames from 1x1 to {MAX_SIDE}x{MAX_SIDE}, not {width}x{height}"
        )
