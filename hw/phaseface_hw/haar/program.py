"""The cascade as a program in ROM, which all lanes follow in step."""

from itertools import accumulate
from typing import Any, NamedTuple

from amaranth import Mux, Signal, signed
from amaranth.lib import data

from phaseface.haar.spec import GAIN_BITS
from phaseface_hw.arith.memories import rom, table
from phaseface_hw.arith.pipeline import Pipeline, Staged, between
from phaseface_hw.haar.plan import Plan
from phaseface_hw.stream.countdown import Countdown


class Offset(NamedTuple):
    """From a window's first word to one of its corners, in the ring."""

    rows: Staged
    banks: Staged


class Orders(NamedTuple):
    """What every lane does on one clock."""

    plus: Offset
    minus: Offset
    weight: Staged
    """Zero on a clock with no read."""
    closes: Staged
    """A node's feature is now complete."""
    node: Staged
    bias: Staged
    done: Staged
    """So is the stage."""


def follow(
    pipeline: Pipeline, plan: Plan, *, start: Any, stage: Any, pause: Any, idle: Any
) -> Orders:
    """Run one stage's reads after ``start``. ``stage`` must be set a clock before that."""
    m, spec = pipeline.m, plan.spec
    reads = [read for each in plan.program for read in each]
    longest = max(map(len, plan.program))
    stages = data.StructLayout(
        {
            "first_read": range(len(reads)),
            "reads": range(longest + 1),
            "first_node": range(len(spec.nodes)),
            "bias": signed(spec.sum_bits),
        }
    )
    records = zip(
        accumulate(map(len, plan.program), initial=0),
        map(len, plan.program),
        accumulate((len(each.nodes) for each in spec.stages), initial=0),
        (each.bias for each in spec.stages),
        strict=False,
    )
    entries = [dict(zip(stages.members, record, strict=True)) for record in records]
    chosen = table(pipeline, "stage", entries, stages, Staged(stage)).value

    counter = Signal(range(len(reads)), reset_less=True)
    left = Countdown(longest, name="reads")
    with m.If(idle):
        m.d.sync += [counter.eq(chosen.first_read), *left.load(chosen.reads), idle.eq(~start)]
    with m.Elif(~pause):
        m.d.sync += [counter.eq(counter + 1), *left.count(), idle.eq(left.ending)]
    issued = Staged(~idle & ~pause, name="issued")
    done = Staged(~idle & ~pause & left.ending, resets=True, name="done")

    kinds = sorted({(read.weight, read.closes) for read in reads})
    corner = data.StructLayout({"x": range(spec.window[0] + 1), "y": range(spec.window[1] + 1)})
    layout = data.StructLayout({"plus": corner, "minus": corner, "kind": range(max(len(kinds), 2))})
    words = [
        {
            "plus": dict(zip("xy", read.plus, strict=True)),
            "minus": dict(zip("xy", read.minus, strict=True)),
            "kind": kinds.index((read.weight, read.closes)),
        }
        for read in reads
    ]
    read = _records(pipeline, "reads", layout, words, Staged(counter))
    kind = Staged(read.value.kind, read.stage)
    weights, closings = zip(*kinds, strict=True)
    weight = table(pipeline, "kind_weight", weights, between(0, max(*weights, 1)), kind)
    closes = table(pipeline, "kind_closes", [int(each) for each in closings], 1, kind)
    closes = pipeline.register("closes", lambda issued, closes: issued & closes, issued, closes)

    number = pipeline.recur(
        "node_number",
        lambda number, start, first, advances: Mux(start, first, number + advances),
        Staged(start),
        Staged(chosen.first_node, name="first_node"),
        pipeline.previous(closes),
        shape=range(max(len(spec.nodes), 2)),
    )
    thresholds = [node.threshold for node in spec.nodes]
    place = range(max(node.place for node in spec.nodes) + 1)
    fields = {
        "threshold": between(min(*thresholds, -1), max(thresholds)),
        "gain": signed(GAIN_BITS),
    }
    node = data.StructLayout(fields | dict.fromkeys(["place", "left", "right"], place))
    nodes = [{name: getattr(each, name) for name in node.members} for each in spec.nodes]
    return Orders(
        plus=_offset(pipeline, "plus", plan, Staged(read.value.plus, read.stage)),
        minus=_offset(pipeline, "minus", plan, Staged(read.value.minus, read.stage)),
        weight=pipeline.register("weight", lambda issued, w: Mux(issued, w, 0), issued, weight),
        closes=closes,
        node=_records(pipeline, "nodes", node, nodes, number),
        bias=Staged(chosen.bias, name="stage_bias"),
        done=done,
    )


def _records(
    pipeline: Pipeline, name: str, layout: Any, records: list[Any], address: Staged
) -> Staged:
    words = [layout.const(record).as_bits() for record in records]
    return rom(pipeline, name, words, layout.size, address).map(layout)


def _offset(pipeline: Pipeline, name: str, plan: Plan, corner: Staged) -> Offset:
    """``divmod(y * pitch + x, lanes)``, by two small tables."""
    lanes, (width, height) = plan.lanes, plan.spec.window

    def divided(label: str, numbers: range, index: Staged) -> tuple[Staged, Staged]:
        rows, banks = zip(*(divmod(number, lanes) for number in numbers), strict=True)
        return (
            table(pipeline, f"{name}_{label}_rows", rows, between(0, max(*rows, 1)), index),
            table(pipeline, f"{name}_{label}_banks", banks, plan.lane_shape, index),
        )

    x, y = (Staged(corner.value[axis], corner.stage, name=f"{name}_{axis}") for axis in "xy")
    rows, banks = divided("line", range(0, (height + 1) * plan.pitch, plan.pitch), y)
    along = pipeline.register(
        f"{name}_along", lambda a, b: a + b, banks, x, shape=range(lanes + width)
    )
    carried, banks = divided("along", range(lanes + width), along)
    rows = pipeline.register(
        f"{name}_rows", lambda a, b: a + b, rows, carried, shape=range(plan.bank_words)
    )
    return Offset(rows, banks)
