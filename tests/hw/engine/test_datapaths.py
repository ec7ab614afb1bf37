"""The blocks on either side of the engine's control: the pyramid, the lanes and the reporter."""

import numpy as np
import pytest

from engine_blocks import beats, fires, pulse, tiny_plan, trace, when
from phaseface_hw.haar import pyramid as pyramid_module
from phaseface_hw.haar.clocks import retire_clocks
from phaseface_hw.haar.drain import Drain
from phaseface_hw.haar.lanes import Lanes
from phaseface_hw.haar.loader import Loader
from phaseface_hw.haar.plan import LONGEST_ROUND_TRIP, MAX_LANES
from phaseface_hw.haar.pyramid import Pyramid
from phaseface_hw.haar.reporter import Reporter
from phaseface_hw.haar.scanner import TILE_PAUSE, Scanner


def frame(block, plan):
    """The changes that send a frame of noise, from clock 0."""
    width, height = plan.size
    drive = [(0, block.room, 1), *pulse(block.i.valid, *range(width * height))]
    for clock, grey in enumerate(np.random.default_rng(0).integers(0, 256, width * height)):
        tag = {"first": clock % width == 0, "last": clock % width == width - 1}
        drive += [(clock, block.i.data.grey, int(grey)), (clock, block.i.tag, tag)]
    return drive


def test_the_scanner_fills_whole_rows_of_banks_and_pauses_between_tiles():
    plan = tiny_plan(lanes=7)
    scanner = Scanner(plan)
    seen = trace(scanner, 400, frame(scanner, plan), valid=scanner.valid, loading=scanner.loading)
    words = when(seen["valid"])
    assert len(words) == -(-plan.words // 7) * 7 and seen["loading"][-1]
    assert [gap - 1 for gap in np.diff(words) if gap > 1] == [TILE_PAUSE] * (len(plan.tiles) - 1)
    assert len(plan.tiles) > 1


def test_a_pixel_during_the_scan_is_caught():
    plan = tiny_plan()
    scanner = Scanner(plan)
    with fires("a pixel comes during the scan"):
        trace(scanner, 130, frame(scanner, plan) + pulse(scanner.i.valid, 120))


def test_the_pyramid_gives_each_window_of_the_grid_once():
    plan = tiny_plan()
    pyramid = Pyramid(plan)
    ports = {"valid": pyramid.windows.valid, "entry": pyramid.windows.payload}
    seen = trace(pyramid, 200 + plan.words, frame(pyramid, plan), **ports)
    entries = [seen["entry"][clock] for clock in when(seen["valid"])]
    places = [each.window.place for each in entries]
    assert sorted((each.level, each.y, each.x) for each in places) == [
        (number, row * level.step, column * level.step)
        for number, level in enumerate(plan.levels)
        for row in range(level.rows)
        for column in range(level.columns)
    ]
    assert when(each.final for each in entries) == [len(entries) - 1]


def words_written_into_a_ring_with(free_rows):
    plan = tiny_plan(lanes=1)
    pyramid = Pyramid(plan)
    drive = [(0, pyramid.oldest, free_rows), *frame(pyramid, plan)]
    return sum(trace(pyramid, 180, drive, valid=pyramid.words.valid)["valid"])


def test_the_pyramid_stops_short_of_the_oldest_window():
    assert 20 - pyramid_module.RING_SLACK <= words_written_into_a_ring_with(20) < 20


def test_too_little_slack_in_the_ring_is_caught(monkeypatch):
    monkeypatch.setattr(pyramid_module, "RING_SLACK", 2)
    with fires("the ring overflows"):
        words_written_into_a_ring_with(20)


def test_a_window_that_does_not_wait_for_its_words_is_caught(monkeypatch):
    monkeypatch.setattr(pyramid_module, "TILE_PAUSE", -MAX_LANES)
    plan = tiny_plan(lanes=MAX_LANES, size=(6, 4))
    pyramid = Pyramid(plan)
    with fires("a window comes before its words"):
        trace(pyramid, 800, frame(pyramid, plan))


@pytest.mark.parametrize("count", [1, 7])
def test_the_lanes_take_their_stated_latency(count):
    lanes = Lanes(tiny_plan(lanes=count))
    seen = trace(lanes, 40, pulse(lanes.start, 2), idle=lanes.idle, done=lanes.verdicts.valid)
    last_read = when(not idle for idle in seen["idle"])[-1]
    assert when(seen["done"]) == [last_read + lanes.latency]


def test_the_longest_silence_allows_for_the_round_trip_of_the_most_lanes():
    control = retire_clocks(tiny_plan(lanes=MAX_LANES)) + Drain.TURNAROUND + Loader.ROW_OVERHEAD
    assert control - MAX_LANES < LONGEST_ROUND_TRIP


def test_the_reporter_scales_boxes_and_then_ends_the_frame():
    reporter = Reporter(tiny_plan())
    places = {2: {"x": 6, "y": 2, "level": 0}, 3: {"x": 2, "y": 0, "level": 1}}
    drive = [(0, reporter.o.ready, 1), *beats(reporter.found, places)]
    drive += pulse(reporter.finished.valid, 4)
    seen = trace(reporter, 25, drive, valid=reporter.o.valid, word=reporter.o.payload)
    words = [seen["word"][clock] for clock in when(seen["valid"])]
    boxes = [(*(each.data[name] for name in "xywh"), each.last) for each in words]
    assert boxes == [(6, 2, 4, 4, 0), (4, 0, 8, 8, 0), (0, 0, 0, 0, 1)]


def test_a_window_on_the_clock_of_the_frames_end_is_caught():
    reporter = Reporter(tiny_plan())
    with fires("a window meets the frame's end"):
        trace(reporter, 5, pulse(reporter.found.valid, 2) + pulse(reporter.finished.valid, 2))
