import pytest

from engine_blocks import fires, pulse, simulate, tiny_plan, trace, when
from phaseface_hw.haar.sieve import Sieve

PLAN = tiny_plan(lanes=5)


def batch(passes, *, x=0, y=0, flat=(), fresh=0, deepest=0, half=0):
    """A tile's whole row of windows, from column `x`, and its verdicts."""
    last = len(passes) - 1
    entries = [
        {"window": {"place": {"x": x + k, "y": y}}, "lane": k, "live": k not in flat}
        | {"opens_row": k == 0, "closes_row": k == last, "closes": k == last, "inherits": x > 0}
        for k in range(len(passes))
    ]
    flags = {"fresh": fresh, "deepest": deepest, "half": half}
    verdicts = sum(int(bit) << lane for lane, bit in enumerate(passes))
    return [{"entry": entry, **flags} for entry in entries], verdicts


def sift(*batches, room=lambda clock: 1):
    """Give the columns of the windows that are shelved, and of those that are found."""
    sieve, shelved, found = Sieve(PLAN), [], []
    queues = [
        (sieve.sent, [window for windows, _ in batches for window in windows]),
        (sieve.verdicts, [verdicts for _, verdicts in batches]),
    ]

    async def bench(context):
        for clock in range(50):
            context.set(sieve.room, room(clock))
            for stream, waiting in queues:
                context.set(stream.valid, bool(waiting))
                if waiting:
                    context.set(stream.payload, waiting[0])
            for stream, waiting in queues:
                del waiting[: context.get(stream.ready)]
            shelved.extend(
                [context.get(sieve.put.payload.window.place.x)] * context.get(sieve.put.valid)
            )
            found.extend([context.get(sieve.found.payload.x)] * context.get(sieve.found.valid))
            await context.tick()

    simulate(sieve, bench)
    return shelved, found


@pytest.mark.parametrize("room", [lambda clock: 1, lambda clock: clock % 3 == 0])
def test_live_survivors_are_shelved_or_after_the_last_stage_found(room):
    batches = batch("01101", flat=[2]), batch("10010", x=5, deepest=1)
    assert sift(*batches, room=room) == ([1, 4], [5, 8])


@pytest.mark.parametrize(
    ("passes", "flat", "shelved"),
    [("01111", [], [2, 3, 4]), ("00111", [], [2, 3, 4]), ("01011", [0], [1, 4])],
)
def test_a_first_stage_rejection_skips_the_next_window(passes, flat, shelved):
    """A window that is skipped, or flat, is never rejected, and so skips nothing itself."""
    assert sift(batch(passes, flat=flat, fresh=1)) == (shelved, [])


def test_a_skip_carries_to_the_same_row_of_the_next_tile():
    left = batch("11", fresh=1), batch("10", y=1, fresh=1)
    right = batch("11", x=2, y=1, fresh=1), batch("11", x=4, fresh=1)
    assert sift(*left, *right)[0] == [0, 1, 0, 3, 4, 5]


def offer_for_ever(sieve, **options):
    [window], verdicts = batch("1", **options)
    offers = [(0, sieve.sent.payload, window), (0, sieve.verdicts.payload, verdicts)]
    return [*offers, (0, sieve.sent.valid, 1), (0, sieve.room, 1)]


def test_it_takes_the_stated_clocks():
    sieve = Sieve(PLAN)
    drive = [*offer_for_ever(sieve, half=1), (0, sieve.verdicts.valid, 1)]
    seen = trace(sieve, 9, drive, takes=sieve.sent.ready, put=sieve.put.valid, done=sieve.retired)
    first, second, *_ = when(seen["takes"])
    assert (first, second - first) == (Sieve.START_CLOCKS, Sieve.TURNAROUND)
    assert seen["put"].index(1) == first + Sieve.LATENCY
    assert seen["done"].index(0b10) == first + Sieve.RETIRE_CLOCKS


def test_a_withdrawn_verdict_is_caught():
    sieve = Sieve(PLAN)
    with fires("a window has no verdict"):
        trace(sieve, 5, offer_for_ever(sieve) + pulse(sieve.verdicts.valid, 0))


def test_too_short_a_rest_between_batches_is_caught(monkeypatch):
    monkeypatch.setattr(Sieve, "TURNAROUND", Sieve.TURNAROUND - 1)
    with fires("a skip is read as it is written"):
        sift(batch("10", fresh=1), batch("11", x=2, fresh=1))
