import pytest

from engine_blocks import beats, fires, pulse, tiny_plan, trace, when
from phaseface_hw.haar.shelves import Shelves

PLAN = tiny_plan()


def puts(shelves, start, lanes, half=0, apart=Shelves.PUT_CLOCKS):
    """Each window's address is the clock on which it is put."""
    clocks = range(start, start + apart * len(lanes), apart)
    sent = {
        clock: {"window": {"address": clock}, "lane": lane, "half": half}
        for clock, lane in zip(clocks, lanes, strict=True)
    }
    return beats(shelves.put, sent)


def read_row(shelves, start, row):
    lanes = {start + lane: lane for lane in range(PLAN.lanes)}
    return [(start, shelves.row, row), *beats(shelves.get, lanes)]


def rows_read(shelves, clocks, drive):
    seen = trace(shelves, clocks, drive, valid=shelves.got.valid, entry=shelves.got.payload)
    entries = [seen["entry"][clock] for clock in when(seen["valid"])]
    assert [(each.lane, each.closes) for each in entries[:3]] == [(0, 0), (1, 0), (2, 1)]
    return [each.window.address if each.live else None for each in entries]


def test_puts_and_gets_take_the_stated_clocks():
    shelves = Shelves(PLAN)
    drive = [*puts(shelves, 0, [1], half=1), *beats(shelves.get, {0: 0})]
    seen = trace(shelves, 6, drive, height=shelves.heights[1], got=shelves.got.valid)
    assert seen["height"].index(1) == Shelves.PUT_CLOCKS
    assert when(seen["got"]) == [Shelves.GET_CLOCKS]


def test_a_row_has_gaps_where_stacks_are_short_and_nothing_of_the_other_half():
    shelves = Shelves(PLAN)
    drive = [*puts(shelves, 1, [0, 2, 2]), *puts(shelves, 10, [1], half=1)]
    drive += [*pulse(shelves.begin, 14), *read_row(shelves, 15, 0), *read_row(shelves, 20, 1)]
    assert rows_read(shelves, 26, drive) == [1, None, 4, None, None, 7]


def test_a_pass_packs_its_survivors_for_the_next():
    shelves = Shelves(PLAN)
    drive = [*puts(shelves, 1, [0, 1, 1]), *pulse(shelves.begin, 10, 24)]
    drive += [*read_row(shelves, 11, 0), *puts(shelves, 15, [1]), *read_row(shelves, 19, 1)]
    drive += [*read_row(shelves, 25, 0), *read_row(shelves, 30, 1)]
    first_pass, second_pass = [1, 4, None, None, 7, None], [None, 15, None, None, None, None]
    assert rows_read(shelves, 36, drive) == first_pass + second_pass


@pytest.mark.parametrize(
    ("message", "misuse"),
    [
        ("two puts to a stack are too close", lambda s: puts(s, 0, [1, 1], 0, s.PUT_CLOCKS - 1)),
        ("a stack overflows", lambda s: puts(s, 0, [1] * (PLAN.shelf_depth + 1))),
        (
            "a pass begins during a put",
            lambda s: puts(s, 0, [1]) + pulse(s.begin, s.PUT_CLOCKS - 1),
        ),
        (
            "an unread window is overwritten",
            lambda s: pulse(s.begin, 0) + read_row(s, 1, 0) + puts(s, 6, [1, 1]),
        ),
    ],
)
def test_misuse_is_caught(message, misuse):
    shelves = Shelves(PLAN)
    with fires(message):
        trace(shelves, 110, misuse(shelves))
