"""A clock-count model of the cascade engine, batch by batch, for weighing designs in seconds."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from amaranth.hdl import Fragment

from phaseface.haar.model import Depths
from phaseface_hw.haar.batches import MOST_PENDING
from phaseface_hw.haar.drain import Drain
from phaseface_hw.haar.lanes import Lanes
from phaseface_hw.haar.loader import Loader
from phaseface_hw.haar.plan import Plan
from phaseface_hw.haar.pyramid import RING_SLACK
from phaseface_hw.haar.sieve import Sieve
from phaseface_hw.stream.fifo import CreditFifo

Batch = tuple[int, int, int, list[tuple[int, int]]]
"""Its first word, last word, size, and first-stage survivors by lane and depth."""

_IDLE_STEP = 8
"""The model's own resolution, in clocks, while the engine has nothing to do."""


@lru_cache(maxsize=16)
def retire_clocks(plan: Plan) -> int:
    """Give the clocks from a full batch's last read until the ledger has counted it as retired."""
    lanes = Lanes(plan)
    Fragment.get(lanes, platform=None)  # Amaranth warns of a block that is never elaborated
    sifting = Sieve.START_CLOCKS + plan.lanes + Sieve.RETIRE_CLOCKS
    return lanes.latency + CreditFifo.latency() + sifting


def frame_clocks(plan: Plan, depths: Sequence[Depths]) -> int:
    """Estimate the clocks from a frame's first pixel to its last window."""
    lanes, costs = plan.lanes, [len(stage) for stage in plan.program]
    fresh = _fresh_batches(plan, depths)
    ring = (plan.bank_words - RING_SLACK) * lanes
    retiring = retire_clocks(plan)
    usable_rows = plan.shelf_depth - min(retiring // (lanes + Loader.FRESH_OVERHEAD), MOST_PENDING)
    collected: list[list[int]] = [[] for _ in range(lanes)]
    draining: deque[int] = deque()  # the clocks of each batch to come; zero ends a pass
    now = busy_until = pass_ready = 0.0
    written = frontier = collected_from = draining_from = 0.0

    def wait(until: float) -> None:
        nonlocal now, written
        if until > now:
            oldest = draining_from if draining else collected_from
            written = min(written + until - now, oldest + ring)
        now = max(now, until)

    def run(reads: int, loading: int) -> None:
        nonlocal busy_until
        wait(max(now + loading, busy_until))
        busy_until = now + 1 + reads * (1 + 0.5 / lanes)  # the start, and writes among the reads

    while fresh or draining or any(collected):
        ready = fresh and fresh[0][1] <= written and max(map(len, collected)) < usable_rows
        if not draining and now >= pass_ready:
            draining_from, collected_from = collected_from, frontier
            for stage, cost in enumerate(costs[1:], 1):
                if batches := max(sum(depth >= stage for depth in lane) for lane in collected):
                    draining += [cost] * batches + [0]
            collected = [[] for _ in range(lanes)]
        if ready:
            frontier, _, size, survivors = fresh.popleft()
            run(costs[0], size + Loader.FRESH_OVERHEAD)
            for lane, depth in survivors:
                collected[lane].append(depth)
        elif draining and now >= pass_ready:
            if cost := draining.popleft():
                run(cost, lanes + Loader.ROW_OVERHEAD)
            else:
                pass_ready = busy_until + retiring + Drain.TURNAROUND
        else:
            wait(now + _IDLE_STEP)
    return round(plan.size[0] * plan.size[1] + now)


def _fresh_batches(plan: Plan, depths: Sequence[Depths]) -> deque[Batch]:
    (width, height), pitch, lanes = plan.spec.window, plan.pitch, plan.lanes
    batches: deque[Batch] = deque()
    base = 0
    for tile in plan.tiles:
        level = plan.levels[tile.level]
        for row, line in enumerate(depths[tile.level][:, tile.column :][:, : tile.columns]):
            words = base + level.step * (row * pitch + np.arange(tile.columns))
            for start in range(0, tile.columns, lanes):
                at, depth = words[start : start + lanes], line[start : start + lanes]
                survivors = list(
                    zip((at[depth > 0] % lanes).tolist(), depth[depth > 0].tolist(), strict=True)
                )
                batches.append(
                    (int(at[0]), int(at[-1]) + height * pitch + width, len(at), survivors)
                )
        base += plan.tile_rows(level) * pitch
    return batches
