import pytest

from engine_blocks import beats, fires, pulse, tiny_plan, trace, when
from phaseface_hw.haar.batches import MOST_PENDING
from phaseface_hw.haar.drain import Drain

# From reset, it swaps to half 1 on clock 0, and begins a pass over it on clock 2.


@pytest.fixture
def drain():
    return Drain(tiny_plan())


def test_each_pass_waits_for_the_last_and_offers_its_rows_to_the_next_stage(drain):
    height, pending = drain.heights[1], drain.pending[1]
    drive = [(0, drain.rows.ready, 1), (0, height, 3), (3, height, 0), (5, pending, 1)]
    drive += [(19, height, 1), (20, pending, 0), (22, height, 0)]
    seen = trace(drain, 32, drive, valid=drain.rows.valid, row=drain.rows.payload, half=drain.half)
    offers = [(seen["row"][clock].stage, seen["row"][clock].row) for clock in when(seen["valid"])]
    assert offers == [(1, 0), (1, 1), (1, 2), (2, 0)]
    assert when(seen["valid"])[-1] == 20 + Drain.TURNAROUND
    assert when(seen["half"]) == list(range(1, 29))


def test_no_row_is_offered_while_too_many_are_pending(drain):
    drive = [(0, drain.heights[1], 9), (3, drain.pending[1], MOST_PENDING)]
    drive.append((9, drain.pending[1], MOST_PENDING - 1))
    assert when(trace(drain, 11, drive, valid=drain.rows.valid)["valid"]) == [9, 10]


def test_the_ring_is_kept_until_a_windows_half_is_empty(drain):
    """The window collects in half 0, whose batch is pending until clock 20."""
    drive = [*beats(drain.loaded, {1: {"window": {"address": 40}}})]
    drive += [(1, drain.pending[0], 1), (20, drain.pending[0], 0)]
    oldest = trace(drain, 30, drive, oldest=drain.oldest)["oldest"]
    assert not any(oldest[:21]) and oldest[-1] == 40


def test_a_frame_finishes_once_and_after_its_final_window(drain):
    drive = [*beats(drain.loaded, {1: {"final": 1}}), *pulse(drain.finished.ready, 20)]
    drive += [(1, drain.pending[0], 1), (12, drain.pending[0], 0)]
    seen = trace(drain, 40, drive, finished=drain.finished.valid, closing=drain.closing)
    assert when(seen["finished"]) == list(range(15, 21))
    assert when(seen["closing"]) == list(range(2, 21))


@pytest.mark.parametrize(
    ("message", "misuse"),
    [
        ("the half to swap is not empty", lambda d: [(3, d.heights[1], 1)]),
        (
            "a window is shelved after the last stage",
            lambda d: [(0, d.heights[1], 1), (0, d.rows.ready, 1)],
        ),
        (
            "a window outlasts its frame",
            lambda d: [*beats(d.loaded, {1: {"final": 1}}), (6, d.heights[1], 1)],
        ),
    ],
)
def test_misuse_is_caught(drain, message, misuse):
    with fires(message):
        trace(drain, 30, misuse(drain))
