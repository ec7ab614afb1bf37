"""How the time to group grows with ten times the windows, over more area or more densely."""

from collections.abc import Iterator
from functools import partial
from time import process_time

import numpy as np

from phaseface.faces import suppress
from phaseface.haar import model
from phaseface.haar.agreement import misgrouped
from phaseface.haar.cascade import Cascade
from phaseface.haar.detector import group
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import quantise
from phaseface.media.images import resize
from phaseface_cli.benchmarks import BenchmarkSettings, Figure, best_seconds

SIZE = 1024, 1024
STAGES = 3
"""So few let through a flood of windows."""
NEIGHBOURS = 3


def figures(settings: BenchmarkSettings) -> Iterator[Figure]:
    grey, random = resize(next(settings.pictures()), SIZE), np.random.default_rng(0)
    dense = model.windows(grey, quantise(Cascade.load().cut(STAGES)), Scan())
    base = dense[np.sort(random.permutation(len(dense))[: len(dense) // 10])]
    tiles = [(k % 5 * SIZE[0], k // 5 * SIZE[1], 0, 0) for k in range(10)]
    wide = np.concatenate([base + tile for tile in tiles])
    shape, weights = (2 * SIZE[1], 5 * SIZE[0]), random.uniform(0.1, 1, len(dense))
    for name, merge in {
        "group": lambda windows: group(windows, shape, NEIGHBOURS),
        "suppress": lambda windows: suppress(windows * 1.0, weights[: len(windows)]),
    }.items():
        runs = (partial(merge, windows) for windows in (base, wide, dense))
        least, *longer = best_seconds(*runs, rounds=3, clock=process_time)
        yield Figure(f"{name} {len(base):,} windows", 1e3 * least, "ms")
        for kind, seconds in zip(["area", "density"], longer, strict=True):
            yield Figure(f"{name} ten times the {kind}", seconds / least, "times as long")
    yield Figure("group beside cv2.groupRectangles", misgrouped(base, NEIGHBOURS), "mismatches")
