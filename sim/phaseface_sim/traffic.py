"""What a simulation sends and receives. Every driver speaks this, and knows nothing of cores."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from phaseface_hw.export.verilog import Export

Beats = NDArray[Any]

DRAIN_CLOCKS = 400
"""How long a driver goes on listening, to see that nothing more comes."""
TRACE_CLOCKS = 10_000


def sent_beat(data_bytes: int) -> np.dtype[Any]:
    sizes = [("width", "<u2"), ("height", "<u2")]
    return np.dtype([("user", "u1"), ("last", "u1"), *sizes, ("data", "u1", (data_bytes,))])


def received_beat(data_bytes: int) -> np.dtype[Any]:
    """``clock`` counts from the one that took the first beat in."""
    return np.dtype(
        [("user", "u1"), ("last", "u1"), ("clock", "<u8"), ("data", "u1", (data_bytes,))]
    )


@dataclass(frozen=True, eq=False, kw_only=True)
class Traffic:
    beats: Beats
    reset_after: int = 0
    """Reset the core for one clock after this many beats, and forget what it had given."""
    packets: int
    """Stop after this many ``tlast``..."""
    most_beats: int
    """...or after this many beats..."""
    patience: int
    """...or after this many clocks with no transfer."""
    pauses: NDArray[np.bool_] = field(default_factory=lambda: np.zeros((1, 2), bool))
    """For each clock, over and over: whether the source pauses, and whether the sink does."""


@dataclass(frozen=True, eq=False)
class Outcome:
    beats: Beats
    fault: str = ""
    """A hang, or a breach of the AXI4-Stream rules."""

    @property
    def clocks(self) -> int:
        """From the first beat in to the last beat out."""
        return int(self.beats["clock"][-1]) + 1 if len(self.beats) else 0


class Driver(Protocol):
    exported: "Export"

    def run(self, traffic: Sequence[Traffic]) -> list[Outcome]:
        """Reset the core before each."""

    def trace(self, traffic: Traffic, path: Path, *, until: int) -> None:
        """Write an FST trace that holds at least the ``TRACE_CLOCKS`` before clock ``until``."""
