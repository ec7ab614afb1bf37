import pytest

from engine_blocks import fires, pulse, tiny_plan, trace
from phaseface_hw.haar.batches import MOST_PENDING
from phaseface_hw.haar.ledger import Ledger

PLAN = tiny_plan()


@pytest.fixture
def ledger():
    return Ledger(PLAN, queue_depth=64)


def test_each_half_counts_its_own_batches(ledger):
    drive = [*pulse(ledger.batch_queued, 0), *pulse(ledger.takes_fresh, 1)]
    drive += [*pulse(ledger.takes_row, 2, 3), (4, ledger.drained, 1)]
    drive += pulse(ledger.retired, 4, value=0b11)
    seen = trace(ledger, 6, drive, first=ledger.pending[0], second=ledger.pending[1])
    assert seen == {"first": [0, 0, 0, 1, 2, 1], "second": [0, 0, 1, 1, 1, 0]}


def test_the_last_row_is_reserved_within_the_stated_latency(ledger):
    drive = [(0, ledger.heights[1], PLAN.shelf_depth - 1), (0, ledger.batch_queued, 1)]
    drive += [*pulse(ledger.takes_fresh, 5), *pulse(ledger.retired, 10, value=0b10)]
    may = trace(ledger, 15, drive, may=ledger.may_take_fresh)["may"]
    assert may.index(0, 5) == 5 + Ledger.LATENCY
    assert may[-1]  # that batch left no survivor


@pytest.mark.parametrize(
    ("queued", "taken", "closing", "may"),
    [
        (0, 0, 0, 0),
        (1, 0, 0, 1),
        (1, 0, 1, 0),
        (1, 1, 0, 0),
        (9, MOST_PENDING - 1, 0, 1),
        (9, MOST_PENDING, 0, 0),
    ],
)
def test_when_a_fresh_batch_may_be_taken(ledger, queued, taken, closing, may):
    takes = [10 + Ledger.LATENCY * k for k in range(taken)]
    drive = [*pulse(ledger.batch_queued, *range(queued)), *pulse(ledger.takes_fresh, *takes)]
    drive.append((0, ledger.closing, closing))
    assert trace(ledger, 35, drive, may=ledger.may_take_fresh)["may"][-1] == may


@pytest.mark.parametrize(
    ("message", "pulses"),
    [
        ("too many batches are pending", {"takes_row": range(MOST_PENDING + 1)}),
        ("no batch is pending to retire", {"retired": [0]}),
        ("no fresh batch is queued", {"takes_fresh": [0]}),
        (
            "a batch is taken before the last is counted",
            {"batch_queued": [0, 1], "takes_fresh": [2, 1 + Ledger.LATENCY]},
        ),
        (
            "a frame begins before the last has finished",
            {"batch_queued": [0], "takes_fresh": [2], "closing": [2]},
        ),
    ],
)
def test_misuse_is_caught(ledger, message, pulses):
    drive = [each for name, at in pulses.items() for each in pulse(getattr(ledger, name), *at)]
    with fires(message):
        trace(ledger, 10, drive)
