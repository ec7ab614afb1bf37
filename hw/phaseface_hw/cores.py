"""The records of phaseface's own cores."""

from dataclasses import asdict, replace
from functools import partial
from typing import Any

import numpy as np

from phaseface.amfm import model, stimulus
from phaseface.amfm.design import Design
from phaseface.haar import model as cascade_model
from phaseface.haar.feature_set import FeatureSet
from phaseface.haar.integral import INTEGRAL, streamed
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import CascadeSpec
from phaseface.media.grey import Grey, as_grey
from phaseface.media.images import resize, sample_face
from phaseface.words import GREY, Planes
from phaseface_hw.amfm.cores import AmFmCore, DcaCore, GaborCore, HilbertCore
from phaseface_hw.core import Core, Stock, grey
from phaseface_hw.haar.cascade import CascadeCore
from phaseface_hw.haar.plan import USUAL_LANES, Plan, check_engine
from phaseface_hw.haar.streaming import HaarCore, IntegralCore
from phaseface_hw.ports.inputs import FrameInput, StreamingInput
from phaseface_hw.ports.outputs import ListOutput, RasterOutput
from phaseface_hw.stream.video import Size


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
            input=StreamingInput(replace(takes, pixels=pixels_per_clock)),
            output=RasterOutput(replace(gives, pixels=pixels_per_clock)),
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
        input=StreamingInput(GREY),
        output=RasterOutput(INTEGRAL),
        component=Stock(IntegralCore, "integral"),
        model=streamed,
        stimuli=lambda: {f"flat {level}": np.full((1, 9, 40), level) for level in (0, 255)},
    )


def haar_core(features: FeatureSet) -> Core:
    return Core(
        name="haar",
        summary=str(HaarCore.__doc__),
        blank_lines=features.window[1] - 1,
        spec=features.to_dict(),
        input=StreamingInput(GREY),
        output=RasterOutput(features.word),
        component=Stock(partial(HaarCore, features), features.to_dict()),
        model=features.evaluate,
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
        input=FrameInput(GREY),
        output=ListOutput(cascade_model.WINDOW),
        component=Stock(component, [described, lanes]),
        model=windows,
        stimuli=stimuli,
        notice=spec.notice,
    )
