"""Cores joined port to port, as one core."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from amaranth import Cat, Module, Value
from amaranth.lib import wiring
from amaranth.lib.fifo import SyncFIFO
from amaranth.lib.wiring import In

from phaseface.errors import InputError
from phaseface.words import Planes, Word
from phaseface_hw.core import Core
from phaseface_hw.ports.inputs import PatientInput
from phaseface_hw.ports.outputs import RasterOutput


def chain(name: str, *cores: Core, summary: str = "") -> Core:
    """Join cores into one, whose model is theirs, applied in turn.

    Parameters
    ----------
    name
        Its exports are called ``phaseface_NAME``.
    cores
        Two or more. Each but the last gives a word for each pixel, with the fields that the next
        one takes.
    summary
        A sentence for the datasheet.

    Returns
    -------
    Core
        For ``export_bundle``, ``verify_core``, ``build`` and ``chain``.

    Examples
    --------
    >>> from phaseface_hw.catalogue import make_core
    >>> core = chain("responses", make_core("hilbert"), make_core("gabor"))
    >>> len(core.gives.fields)
    32
    """
    if len(cores) < 2:
        raise InputError("a chain needs two cores or more")
    for earlier, later in pairwise(cores):
        if not isinstance(earlier.output, RasterOutput) or _bits(earlier.gives) != _bits(
            later.takes
        ):
            raise InputError(f"{later.name} does not take the words that {earlier.name} gives")
    cores = tuple(part for core in cores for part in core.parts or [core])
    first, last = cores[0], cores[-1]

    def model(planes: Planes, **thresholds: int) -> Planes:
        for core in cores:
            planes = core.model(
                planes, **{k: thresholds[k] for k in thresholds.keys() & core.thresholds}
            )
        return planes

    streams = all(core.input.resizable for core in cores)
    return Core(
        name=name,
        summary=summary or f"The cores {', '.join(core.name for core in cores)}, joined.",
        input=first.input if streams else PatientInput(first.takes),
        output=last.output,
        component=lambda largest: Chained([core.component(largest=largest) for core in cores]),
        model=model,
        spec={"chain": [[core.name, core.spec] for core in cores]},
        from_picture=first.from_picture,
        stimuli=first.stimuli,
        notice="\n".join(dict.fromkeys(core.notice for core in cores if core.notice)),
        thresholds={key: value for core in cores for key, value in core.thresholds.items()},
        blank_lines=sum(core.blank_lines for core in cores),
        parts=cores,
    )


def _bits(word: Word) -> object:
    return word.pixels, [(field.width, field.signed) for field in word.fields]


def _settings(component: wiring.Component) -> dict[str, wiring.Member]:
    """Its inputs besides the stream: the frame size, and any thresholds."""
    members = component.signature.members
    return {name: each for name, each in members.items() if each.flow == In and each.is_port}


class Chained(wiring.Component):
    """The components of a chain. Settings are sampled with a frame's first word, and follow it.

    Members
    -------
    i, events
        The first component's.
    o
        The last component's.
    size, and any thresholds
        Those of every component.
    """

    def __init__(self, parts: Sequence[Any]) -> None:
        self.parts = parts
        first, last = self.parts[0], self.parts[-1]
        # At one pace, no part has to stall the one before it, even while that one flushes.
        line_gap = max(part.timing["line_gap"] for part in self.parts)
        for part in self.parts[:-1]:
            part.line_gap = line_gap
        self.timing = last.timing | {"line_gap": line_gap}
        for key in ("flush_lines", "latency", "longest_silence"):
            self.timing[key] = sum(part.timing.get(key, 0) for part in self.parts)
        self._settings = {k: v for part in self.parts for k, v in _settings(part).items()}
        ends = {"i": first, "events": first, "o": last}
        super().__init__({k: v.signature.members[k] for k, v in ends.items()} | self._settings)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        stream, settings = (
            self.i,
            {name: Value.cast(getattr(self, name)) for name in self._settings},
        )
        for number, part in enumerate(self.parts):
            m.submodules[f"part{number}"] = part
            m.d.comb += [getattr(part, name).eq(settings[name]) for name in _settings(part)]
            m.d.comb += [part.i.payload.eq(stream.payload.as_value())]
            has_room = 1
            if part is not self.parts[-1]:
                together = Cat(settings.values())
                queue = SyncFIFO(width=len(together), depth=part.most_frames)
                m.submodules[f"settings{number}"] = queue
                following = self.parts[number + 1].i
                m.d.comb += [queue.w_data.eq(together), queue.w_en.eq(_starts(part.i))]
                m.d.comb += queue.r_en.eq(_starts(following))
                has_room, settings = queue.w_rdy, _split(queue.r_data, settings)
            m.d.comb += [
                part.i.valid.eq(stream.valid & has_room),
                stream.ready.eq(part.i.ready & has_room),
            ]
            stream = part.o
        wiring.connect(m, stream, wiring.flipped(self.o))
        m.d.comb += self.events.eq(self.parts[0].events)
        return m


def _starts(stream: Any) -> Value:
    return stream.valid & stream.ready & stream.payload.first


def _split(together: Value, like: dict[str, Value]) -> dict[str, Value]:
    parts = {}
    for name, value in like.items():
        parts[name], together = together[: len(value)], together[len(value) :]
    return parts
