import pytest

from engine_blocks import beats, fires, pulse, tiny_plan, trace, when
from phaseface_hw.haar.ledger import Ledger
from phaseface_hw.haar.loader import Loader
from phaseface_hw.haar.shelves import Shelves


@pytest.fixture
def loader():
    return Loader(tiny_plan())


def batch(stream, start, lanes):
    entries = [{"lane": lane, "closes": k == len(lanes) - 1} for k, lane in enumerate(lanes)]
    return beats(stream, dict(enumerate(entries, start)))


def sent(seen):
    windows = [seen["sent"][clock] for clock in when(seen["valid"])]
    return [(each.entry.lane, each.fresh, each.half, each.deepest) for each in windows]


def watch(loader, drive):
    ports = {"valid": loader.sent.valid, "sent": loader.sent.payload, "rows": loader.rows.ready}
    ports |= {"get": loader.get.valid, "lane": loader.get.payload}
    return trace(loader, 14, drive, start=loader.start, stage=loader.stage, row=loader.row, **ports)


def test_a_fresh_batch_goes_before_a_row_and_to_the_other_half(loader):
    drive = [*pulse(loader.may_take_fresh, 0), *beats(loader.rows, {0: {"stage": 2}})]
    seen = watch(loader, drive + batch(loader.fresh, 1, [2, 0]))
    assert sent(seen) == [(2, 1, 1, 0), (0, 1, 1, 0)]
    [start] = when(seen["start"])
    assert seen["stage"][start] == 0
    assert seen["rows"].index(1) == start + 1 == 2 + Loader.FRESH_OVERHEAD


def test_a_row_is_fetched_lane_by_lane(loader):
    drive = [(0, loader.drained, 1), *beats(loader.rows, {0: {"row": 5, "stage": 2}})]
    seen = watch(loader, drive + batch(loader.got, 1 + Shelves.GET_CLOCKS, [0, 1, 2]))
    asked = [(seen["row"][clock], seen["lane"][clock]) for clock in when(seen["get"])]
    assert asked == [(5, 0), (5, 1), (5, 2)]
    assert sent(seen) == [(lane, 0, 1, 1) for lane in range(3)]
    [start] = when(seen["start"])
    assert set(seen["stage"][1 : start + 1]) == {2}
    assert start + 1 == 3 + Loader.ROW_OVERHEAD


def test_a_batch_starts_only_when_the_lanes_are_idle(loader):
    drive = [*pulse(loader.may_take_fresh, 0), (0, loader.idle, 0), (11, loader.idle, 1)]
    assert when(watch(loader, drive + batch(loader.fresh, 1, [0]))["start"]) == [11]


def test_the_shortest_batch_outlasts_the_ledgers_latency():
    assert 1 + Loader.FRESH_OVERHEAD >= Ledger.LATENCY


def test_two_windows_for_one_lane_are_caught(loader):
    with fires("two windows share a lane"):
        watch(loader, pulse(loader.may_take_fresh, 0) + batch(loader.fresh, 1, [1, 0, 1]))


def test_an_unasked_answer_is_caught(loader):
    with fires("the shelves answer unasked"):
        watch(loader, batch(loader.got, 1, [0]))
