"""The cascade core in simulation: its clocks, its work, and its equality with the model."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from phaseface.haar import model
from phaseface.haar.settings import CascadeSettings
from phaseface.media.grey import Grey
from phaseface.media.images import resize, sample_face
from phaseface.settings import hints
from phaseface.threads import processors
from phaseface_cli.benchmarks import BenchmarkSettings, Figure
from phaseface_hw.catalogue import make_core
from phaseface_hw.core import Core
from phaseface_hw.haar.clocks import frame_clocks
from phaseface_hw.haar.plan import USUAL_LANES, Plan
from phaseface_hw.settings import CoreOptions
from phaseface_sim import rtl
from phaseface_sim.frames import frame
from phaseface_sim.native import NativeDriver
from phaseface_sim.trials import Trial
from phaseface_sim.verify import verify

CANDIDATE_LANES = (7, 13, 21, 31)
CANDIDATE_PHOTOS = 12


def figures(settings: BenchmarkSettings) -> Iterator[Figure]:
    core = make_core("cascade", CoreOptions(**settings.given(*hints(CascadeSettings), "lanes")))
    spec, scan = settings.spec(), settings.scan()
    plan = Plan(spec=spec, scan=scan, size=settings.size, lanes=settings.lanes or USUAL_LANES)
    photos = [resize(grey, plan.size) for grey in settings.pictures()]
    name = "{} {}x{}".format(spec.name, *plan.size)

    def depths(grey: Grey) -> list[model.Depths]:
        return [depth for _, depth in model.depths(grey, spec, scan)]

    clocks, mismatches = _simulate(core, photos)
    yield Figure(f"{name}, {len(photos)} photos against the model", mismatches, "mismatches")
    yield Figure(f"{name}, mean", float(clocks.mean()), "clocks/frame")
    yield Figure(f"{name}, slowest photo", int(clocks.max()), "clocks/frame")
    yield Figure(f"{name}, grid", plan.windows, "windows/frame")
    sizes = np.cumsum([len(stage.nodes) for stage in spec.stages])
    reached = (
        depth[depth >= 0].clip(max=len(sizes) - 1) for grey in photos for depth in depths(grey)
    )
    yield Figure(
        f"{name}, mean work",
        sum(int(sizes[each].sum()) for each in reached) / len(photos),
        "nodes/frame",
    )

    mosaics = [_mosaic(side, plan.size) for side in range(16, 40)]
    worst = max(mosaics, key=lambda grey: frame_clocks(plan, depths(grey)))
    yield Figure(
        f"{name}, slowest mosaic of faces", int(_simulate(core, [worst])[0][0]), "clocks/frame"
    )

    known = [depths(grey) for grey in photos[:CANDIDATE_PHOTOS]]
    for lanes in CANDIDATE_LANES:
        for deep in (False, True):
            candidate = replace(plan, lanes=lanes, deep_memories=deep)
            estimate = float(np.mean([frame_clocks(candidate, each) for each in known]))
            label = f"clock model, {lanes} lanes, {'deep' if deep else 'shallow'} memories"
            built = (lanes, deep) == (plan.lanes, plan.is_deep)
            simulated = (
                ("simulated", float(clocks[:CANDIDATE_PHOTOS].mean())) if built else (None, None)
            )
            yield Figure(label, estimate, "clocks/frame", *simulated)


def _simulate(core: Core, photos: list[Grey]) -> tuple[NDArray[np.int64], int]:
    """Each frame's clocks, from the end of the one before, in one unbroken run a processor."""
    frames = [frame("photo", core.takes, grey[None]) for grey in photos]
    length = -(-len(frames) // processors())
    trials = [Trial("photos", frames[start:][:length]) for start in range(0, len(frames), length)]
    height, width = photos[0].shape
    verdicts = verify(core, NativeDriver(rtl.export_for(core, (width, height))), trials)
    ends = [
        each.outcome.beats["clock"][each.outcome.beats["last"] == 1].astype(int)
        for each in verdicts
    ]
    return np.hstack([np.diff(each, prepend=-1) for each in ends]), sum(
        each.mismatches for each in verdicts
    )


def _mosaic(side: int, size: tuple[int, int]) -> Grey:
    tile = resize(sample_face(), (side, side))
    return np.pad(tile, [(0, size[1]), (0, size[0])], mode="wrap")[: size[1], : size[0]].copy()
