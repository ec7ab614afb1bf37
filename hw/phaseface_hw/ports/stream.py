"""What all AXI4-Stream ports share, and what an output must be able to do."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

import numpy as np
from amaranth import Cat, Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out
from numpy.typing import NDArray

from phaseface.words import Planes, Word
from phaseface_hw.ports.base import Description, Port, table

Beats = NDArray[np.void]
"""Transfers on a stream: records that have at least ``data`` bytes, ``user`` and ``last``."""


@dataclass(frozen=True)
class Stream(Port):
    """An AXI4-Stream of words."""

    word: Word

    name: ClassVar[str]
    """The start of its signals' names."""
    has_user: ClassVar[bool] = True
    """Whether ``tuser`` marks each frame's first word."""
    is_input: ClassVar[bool] = False

    def members(self) -> dict[str, wiring.Member]:
        along, against = (In, Out) if self.is_input else (Out, In)
        members = {"data": along(8 * self.word.bytes), "valid": along(1), "ready": against(1)}
        members |= {flag: along(1) for flag in ["user"] * self.has_user + ["last"]}
        return {f"{self.name}_t{signal}": member for signal, member in members.items()}

    def connect(self, m: Module, pins: Mapping[str, Signal], core: Any) -> None:
        stream = core.i if self.is_input else core.o
        beat = stream.payload
        wires = {"data": self._on_bus(beat.data), "valid": stream.valid, "ready": stream.ready}
        wires |= {"last": beat.last} | ({"user": beat.first} if self.has_user else {})
        self.join(m, pins, {f"{self.name}_t{signal}": wire for signal, wire in wires.items()})

    def _on_bus(self, fields: Any) -> Any:
        """Pixel after pixel, each filled out to whole bytes."""
        if self.word.pixels == 1:
            return fields.as_value()
        spare, parts = -sum(each.width for each in self.word.fields) % 8, []
        for k in range(self.word.pixels):
            parts += [fields[each.name][k] for each in self.word.fields]
            parts += [Signal(spare, name="padding")] if spare else []
        return Cat(parts)

    def describe(self) -> dict[str, Any]:
        """Its entry under ``streams`` in ``ports.json``."""
        return {"tdata_width": 8 * self.word.bytes, "fields": self.word.describe()}

    def beats(self, planes: Planes) -> Beats:
        """A frame's words as ``[line][word]``, with ``last`` at the end of each line."""
        data = self.word.pack(planes)
        layout = [("user", "u1"), ("last", "u1"), ("data", "u1", (self.word.bytes,))]
        beats = np.zeros(data.shape[:2], layout)
        beats["data"], beats["user"][0, 0], beats["last"][:, -1] = data, self.has_user, 1
        return beats

    def number_format(self) -> list[str]:
        """The datasheet's table of the word's fields."""
        rows = [
            (
                f"{offset + field.width - 1}:{offset}",
                field.name,
                "signed" if field.signed else "unsigned",
                field.scale,
                field.unit,
            )
            for offset, field in self.word.placed
        ]
        several = (
            f"A word holds {self.word.pixels} pixels, the leftmost in the low bits. Each is laid"
            " out as below, in whole bytes, and their number must divide a frame's width."
        )
        fields = table([f"`{self.name}_tdata`", "Field", "Type", "Scale", "Unit"], rows)
        return [several, fields] if self.word.pixels > 1 else [fields]


class Comparison(NamedTuple):
    """How one frame's output differs from the model's."""

    used: int
    """How many of the Verilog's words belong to that frame."""
    compared: int
    mismatches: int
    message: str = ""
    position: int = 0
    """Of the first wrong word."""
    difference: NDArray[np.uint8] | None = None
    """A picture of the frame, white where it is wrong."""


class Output(Stream):
    """The stream of a core's results."""

    is_ordered: ClassVar[bool]
    """Whether a frame's words must come in the model's order."""

    @abstractmethod
    def packets(self, lines: int) -> int:
        """How often ``tlast`` comes for a frame of that many lines."""

    @abstractmethod
    def most_words(self, pixels: int, description: Description) -> int:
        """The most words that a frame of that many pixels can give."""

    @abstractmethod
    def is_whole(self, data: bytes | bytearray, pixels: int) -> bool:
        """Whether these bytes of ``tdata`` are all of a frame's, where ``tlast`` cannot be seen."""

    @abstractmethod
    def compare(self, answer: Planes, given: Beats, shape: tuple[int, ...]) -> Comparison:
        """Compare the model's ``answer`` for a frame of that shape with the first words given."""

    def planes(self, data: NDArray[np.uint8], lines: int) -> Planes:
        """The bytes for a frame of that many lines, in the form that the model gives."""
        return self.word.unpack(data.reshape(self.packets(lines), -1, self.word.bytes))
