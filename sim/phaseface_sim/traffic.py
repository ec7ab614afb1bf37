"""What a simulation sends and receives. Every driver speaks this, and knows nothing of cores."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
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
    """A beat follows ``idle`` empty clocks. One that is ``live`` comes from a source that cannot
    wait, so the core must take it on that clock. The size is for ``frame_width`` and its twin.
    """
    flags = [("user", "u1"), ("last", "u1"), ("live", "u1"), ("idle", "<u4")]
    sizes = [("width", "<u2"), ("height", "<u2")]
    return np.dtype([*flags, *sizes, ("data", "u1", (data_bytes,))])


def received_beat(data_bytes: int) -> np.dtype[Any]:
    """``clock`` counts from the one that took the first beat in."""
    return np.dtype(
        [("user", "u1"), ("last", "u1"), ("clock", "<u8"), ("data", "u1", (data_bytes,))]
    )


class Action(IntEnum):
    """What an access to a register does, and what it should read."""

    WRITE = 0
    READ = 1
    READ_CLOCKS = 2
    """The clocks since reset."""
    READ_PERIOD = 3
    """The clocks between the last two starts of frame."""


ACCESS = np.dtype(
    [
        *[(name, "<u4") for name in ("beats", "packets", "replies", "data")],
        *[(name, "u1") for name in ("action", "address", "strobes", "response")],
    ]
)
"""An AXI4-Lite access. The source stops after ``beats`` until it is answered, and it is not made
until as many ``packets`` have come out and as many ``replies`` have come back. ``data`` is written
or expected, and ``response`` is expected."""

REPLY = np.dtype([(name, "<u4") for name in ("response", "data", "began", "ended", "period")])
"""``began`` and ``ended`` count clocks since reset. ``period`` is the source's own count of the
clocks between its last two starts of frame."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Traffic:
    beats: Beats
    reset_after: int = 0
    """Reset the core for one clock after this many beats, and forget what it had given."""
    reset_delay: int = 0
    """The clocks between that beat and the reset."""
    packets: int
    """Stop after this many ``tlast``..."""
    most_beats: int
    """...or after this many beats..."""
    patience: int
    """...or after this many clocks with no transfer."""
    pauses: NDArray[np.bool_] = field(default_factory=lambda: np.zeros((1, 2), bool))
    """For each clock, over and over: whether the source pauses, and whether the sink does."""
    accesses: NDArray[Any] = field(default_factory=lambda: np.zeros(0, ACCESS))
    """They count beats from the reset."""
    closed_in_reset: bool = True
    """The core must hold ``tready`` low during reset."""


@dataclass(frozen=True, eq=False)
class Outcome:
    beats: Beats
    fault: str = ""
    """A hang, a lost word, or a breach of the AXI rules."""
    replies: NDArray[Any] = field(default_factory=lambda: np.zeros(0, REPLY))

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
