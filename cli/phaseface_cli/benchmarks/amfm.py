"""The annealer, the AM-FM model and its simulation."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import cv2

from phaseface.amfm import model, reference
from phaseface.amfm.annealing import OBJECTIVES, anneal
from phaseface.amfm.design import Design
from phaseface.media.images import resize, sample_photo
from phaseface.media.writing import write_picture
from phaseface.threads import processors
from phaseface_cli.benchmarks import BenchmarkSettings, Figure, best_seconds
from phaseface_hw.cores import amfm_cores
from phaseface_sim import rtl
from phaseface_sim.frames import frame
from phaseface_sim.native import NativeDriver
from phaseface_sim.trials import Trial
from phaseface_sim.verify import traffic, verify


def figures(settings: BenchmarkSettings) -> Iterator[Figure]:
    yield from _model()
    yield from _simulation()
    yield from _annealer()


def _model() -> Iterator[Figure]:
    cv2.setNumThreads(1)  # both sides share out strips of rows in the same way
    for size in [(320, 240), (640, 480), (1920, 1080)]:
        grey = resize(sample_photo(), size)
        for threads in sorted({1, processors()}):
            rivals = (
                partial(side.demodulate, grey, threads=threads) for side in (model, reference)
            )
            ours, theirs = (
                grey.size / seconds / 1e6 for seconds in best_seconds(*rivals, rounds=15)
            )
            name = f"demodulate {size[0]}x{size[1]}, threads: {threads}"
            yield Figure(name, ours, "Mpixel/s", "cv2.filter2D", theirs)


def _simulation() -> Iterator[Figure]:
    core = amfm_cores(Design.default())["amfm"]
    driver = NativeDriver(rtl.export_for(core, (1920, 1080)))
    grey = resize(sample_photo(), (640, 480))
    trial = Trial("photo", [frame("photo", core.takes, grey[None])])
    with TemporaryDirectory() as scratch:
        write_picture(path := Path(scratch, "photo.png"), grey)
        command = [sys.executable, "-m", "phaseface_cli", "verify", "amfm", str(path)]
        inside, whole = best_seconds(
            partial(verify, core, driver, [trial]),
            partial(subprocess.run, command, check=True, capture_output=True),
            rounds=3,
        )
    yield Figure("verify amfm 640x480, from Python", inside, "s")
    yield Figure("verify amfm 640x480, the whole command", whole, "s")

    full = frame("photo", core.takes, resize(grey, (1920, 1080))[None])
    [outcome] = driver.run([traffic(Trial("two frames", [full, full]), driver.exported)])
    first, second = outcome.beats["clock"][outcome.beats["user"] == 1]
    yield Figure(
        "amfm 1920x1080, back to back", len(full.beats) / int(second - first), "pixel/clock"
    )


def _annealer() -> Iterator[Figure]:
    for objective, cost in OBJECTIVES.items():
        for bits in (8, 6):
            start = perf_counter()
            result = anneal(bits=bits, cost=cost)
            seconds = perf_counter() - start
            name = f"anneal 51 taps, {bits} bits, in {seconds:.1f} s"
            yield Figure(
                name, result.cost, f"{objective} error", "plain rounding", result.rounded_cost
            )
