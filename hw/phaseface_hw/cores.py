"""One record for each core, which is all that exporting, simulating and building know of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from phaseface.amfm import model, stimulus
from phaseface.amfm.design import Design
from phaseface.errors import InputError
from phaseface.media.grey import Grey
from phaseface.words import GREY, Planes, Word
from phaseface_hw.amfm.cores import AmFmCore, DcaCore, GaborCore, HilbertCore

MAX_SIDE = 16384


@dataclass(frozen=True, kw_only=True)
class Core:
    name: str
    spec: dict[str, Any]
    """Everything, besides the source code, that its gateware depends on."""
    takes: Word
    gives: Word
    component: Callable[..., Any]
    """Called with the ``largest`` frame size."""
    model: Callable[[Planes], Planes]
    from_picture: Callable[[Grey], Planes]
    """What the core would be fed if that picture came down the chain."""
    stimuli: Callable[[], dict[str, Planes]]


def amfm_cores(design: Design) -> dict[str, Core]:
    def grey(picture: Grey) -> Planes:
        return picture[None]

    def analytic(picture: Grey) -> Planes:
        return model.hilbert(grey(picture), design)

    def responses(picture: Grey) -> Planes:
        return model.gabor(analytic(picture), design)

    spec = {key: value for key, value in design.to_dict().items() if key != "origin"}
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
            spec=spec,
            takes=takes,
            gives=gives,
            component=partial(component, design),
            model=partial(golden, design=design),
            from_picture=from_picture,
            stimuli=partial(stimuli, design),
        )
        for golden, component, takes, gives, from_picture, stimuli in table
    }


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise InputError(
            f"a core takes frames from 1x1 to {MAX_SIDE}x{MAX_SIDE}, not {width}x{height}"
        )
