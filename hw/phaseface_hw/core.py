"""The record of a core, which is all that exporting, simulating and building know of it."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from phaseface.cache import digest
from phaseface.errors import InputError
from phaseface.media.grey import Grey
from phaseface.settings import MAX_SIDE
from phaseface.words import GREY, Planes, Word
from phaseface_hw.ports.inputs import Input, StreamingInput
from phaseface_hw.ports.outputs import RasterOutput
from phaseface_hw.ports.stream import Output
from phaseface_hw.stream.core import VideoCore
from phaseface_hw.stream.flow import Stage
from phaseface_hw.stream.video import Size


@dataclass(frozen=True)
class Stock:
    """One of phaseface's own components. Its Verilog is cached by ``key``, with no elaboration."""

    build: Callable[..., Any]
    key: object
    """All that the gateware depends on, besides phaseface's source, as JSON."""

    def __call__(self, *, largest: Size) -> Any:
        return self.build(largest=largest)


def grey(picture: Grey) -> Planes:
    return picture[None]


@dataclass(frozen=True, kw_only=True)
class Core:
    name: str
    summary: str = ""
    input: Input
    output: Output
    component: Callable[..., Any]
    """Called with the ``largest`` frame size. It has streams ``i`` and ``o``, ``events``, a
    dictionary of ``timing``, and ``size`` if the input is resizable."""
    model: Callable[..., Planes]
    """The golden model. Called with a frame, and any ``thresholds`` that are not the defaults."""
    spec: dict[str, Any] = field(default_factory=dict)
    """Everything that its results depend on, as JSON."""
    from_picture: Callable[[Grey], Planes] = grey
    """What the core would be fed if that picture came down the chain."""
    stimuli: Callable[[], dict[str, Planes]] = dict
    """Frames that are hard for this core, by name."""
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
    parts: tuple["Core", ...] = ()
    """Those that it is a chain of."""

    @property
    def takes(self) -> Word:
        return self.input.word

    @property
    def gives(self) -> Word:
        return self.output.word

    @property
    def design(self) -> str:
        """A hash that a host can check."""
        return digest(json.dumps(self.spec))

    def check_size(self, width: int, height: int) -> None:
        """Refuse a frame size that no build of this core can take."""
        if width % (pixels := self.takes.pixels):
            raise InputError(f"a width of {width} is no multiple of the {pixels} pixels a clock")
        if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise InputError(
                f"a core takes frames from 1x1 to {MAX_SIDE}x{MAX_SIDE}, not {width}x{height}"
            )


def streaming_core(
    name: str,
    *,
    stages: Callable[[int], Stage],
    model: Callable[[Planes], Planes],
    takes: Word = GREY,
    gives: Word,
    summary: str = "",
) -> Core:
    """Make a core of your own, which gives one word for each word that it takes.

    Parameters
    ----------
    name
        Its exports are called ``phaseface_NAME``.
    stages
        From the widest frame, in pixels, to a new free-running pipeline. The handshakes, the
        framing guard and the output FIFO are added around it.
    model
        The golden model: from integer planes ``[field][row][column]`` of ``takes`` to those of
        ``gives``.
    takes, gives
        The fields of the words in and out.
    summary
        A sentence for the datasheet.

    Returns
    -------
    Core
        For ``export_bundle``, ``verify_core``, ``build`` and ``chain``.

    Examples
    --------
    >>> from phaseface_hw.arith.pipeline import Datapath
    >>> from phaseface_hw.stream.flow import Flow
    >>> from phaseface_hw.stream.video import shapes
    >>> class Invert(Datapath):
    ...     def compute(self, pipeline, inputs):
    ...         return [pipeline.register("inverted", lambda grey: ~grey, *inputs)]
    >>> pixels = Flow(shapes(GREY))
    >>> core = streaming_core(
    ...     "invert", stages=lambda width: Invert(pixels, pixels), model=np.invert, gives=GREY
    ... )
    >>> core.input.resizable
    True
    """

    def component(largest: Size) -> VideoCore:
        return VideoCore(stages(largest[0]), takes=takes, gives=gives, largest=largest)

    def in_every_field(picture: Grey) -> Planes:
        low, high = takes.ends[:, :, None, None]
        return low + (high - low) * picture.astype(np.int64) // 255

    core = Core(
        name=name,
        summary=summary,
        input=StreamingInput(takes),
        output=RasterOutput(gives),
        component=component,
        model=model,
    )
    return core if takes.fields == GREY.fields else replace(core, from_picture=in_every_field)
