"""What the blocks that control the cascade engine say to each other."""

from collections.abc import Sequence

from amaranth import Mux, Value
from amaranth.lib import data, stream, wiring
from amaranth.lib.wiring import In, Out

from phaseface_hw.haar.plan import Plan

EVENT = wiring.Signature({"valid": Out(1), "ready": In(1)})
"""A handshake that carries no data."""

MOST_PENDING = 6
"""The batches of one half that may await their verdicts, which is enough to cover a round trip."""


def sent_window(plan: Plan) -> data.StructLayout:
    """Give the layout of a window whose verdict is on its way."""
    return data.StructLayout(
        {
            "entry": plan.entry_layout,
            "fresh": 1,  # it is meeting the first stage
            "deepest": 1,  # it is meeting the last stage
            "half": 1,  # of the shelves, where it goes if it survives
        }
    )


def shelf_rows(plan: Plan) -> stream.Signature:
    """Give a stream of rows of the shelves, each with the stage that its windows meet next."""
    return stream.Signature(
        data.StructLayout({"row": range(plan.shelf_depth), "stage": plan.stage_shape})
    )


def of_half(half: Value, pair: Sequence[Value]) -> Value:
    """Choose, from a value for each half of the shelves, the one for ``half``."""
    return Mux(half, pair[1], pair[0])
