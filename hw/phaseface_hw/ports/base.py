"""What every kind of port does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any

from amaranth import Module, Signal
from amaranth.lib import wiring

Description = Mapping[str, Any]
"""An export's ``ports.json``."""


class Port(ABC):
    """A group of signals on the top module of an export."""

    @abstractmethod
    def members(self) -> dict[str, wiring.Member]:
        """The top module's signals, by name."""

    @abstractmethod
    def connect(self, m: Module, pins: Mapping[str, Signal], core: Any) -> None:
        """Wire those signals, which are among the ``pins``, to the core's component."""

    @abstractmethod
    def datasheet(self, description: Description) -> list[str]:
        """Its section of the datasheet, as blocks of Markdown."""

    def join(self, m: Module, pins: Mapping[str, Signal], wires: Mapping[str, Any]) -> None:
        """Drive each wire from its pin, or the pin from its wire."""
        for name, member in self.members().items():
            pin, wire = pins[name], wires[name]
            m.d.comb += wire.eq(pin) if member.flow == wiring.In else pin.eq(wire)


def table(headings: list[str], rows: Iterable[Iterable[object]]) -> str:
    """A Markdown table."""
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)
