"""Running one block of the cascade engine in Amaranth's simulator."""

from collections import defaultdict

import pytest
from amaranth.sim import Simulator

from phaseface.haar.cascade import Cascade, CascadeStage, Node, Tree
from phaseface.haar.features import Feature, Rectangle
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import quantise
from phaseface_hw.haar.plan import Plan


def tiny_plan(lanes=3, size=(12, 9)):
    """Three stages on a window of 4x4, each of which passes windows that are brighter at right."""
    edge = Feature((Rectangle(0, 0, 4, 4, -1), Rectangle(2, 0, 2, 4, 2)))
    stage = CascadeStage((Tree((Node(edge, 0.01, 0, -1),), (-1.0, 1.0)),), 0.0)
    spec = quantise(Cascade("tiny", (4, 4), (stage,) * 3))
    return Plan(spec=spec, scan=Scan(scale_factor=2), size=size, lanes=lanes)


def simulate(block, bench):
    simulator = Simulator(block)
    simulator.add_clock(1e-6)
    simulator.add_testbench(bench)
    simulator.run()


def trace(block, clocks, drive=(), **watched):
    """Set each `(clock, port, value)` of `drive`, and give each watched value on every clock."""
    changes, seen = defaultdict(list), {name: [] for name in watched}
    for clock, *change in drive:
        changes[clock].append(change)

    async def bench(context):
        for clock in range(clocks):
            for port, value in changes[clock]:
                context.set(port, value)
            for name, value in watched.items():
                seen[name].append(context.get(value))
            await context.tick()

    simulate(block, bench)
    return seen


def pulse(port, *clocks, value=1):
    """The changes that give `port` its value on just those clocks."""
    return [(clock + 1, port, 0) for clock in clocks] + [(clock, port, value) for clock in clocks]


def beats(stream, payloads):
    """The changes that send each payload on its clock."""
    sent = [(clock, stream.payload, payload) for clock, payload in payloads.items()]
    return sent + pulse(stream.valid, *payloads)


def when(values):
    return [clock for clock, value in enumerate(values) if value]


def fires(message):
    return pytest.raises(AssertionError, match=f"Assertion violated: {message}")
