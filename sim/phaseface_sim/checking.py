"""All of ``phaseface verify``: choosing the trials, running them, and explaining a failure."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from phaseface.errors import InputError
from phaseface.media.grey import Grey
from phaseface.media.images import resize, sample_photo
from phaseface.media.writing import write_picture
from phaseface_hw.catalogue import CoreOptions
from phaseface_hw.core import Core
from phaseface_hw.export.reading import read_export
from phaseface_hw.export.verilog import Export, export
from phaseface_hw.stream.video import Size
from phaseface_sim import rtl, tools
from phaseface_sim.frames import frame
from phaseface_sim.native import NativeDriver
from phaseface_sim.port_trials import live_frames, port_trials
from phaseface_sim.traffic import TRACE_CLOCKS, Driver
from phaseface_sim.trials import Trial, hard_trials, pauses
from phaseface_sim.verify import Verdict, traffic, verify

log = logging.getLogger("phaseface")

_SMALL_PHOTO = (44, 36)
"""cocotb runs a few thousand clocks a second, so it gets the sample photograph small."""
_SMALL_FRAME = (160, 160)
"""In words and lines: the largest that it is sent, when nothing says which."""
_FIXED_SIZE = (80, 60)
"""For a core that is built for one size, when nothing says which."""
_MOST_TILED_PIXELS = 10_000


@dataclass(frozen=True, kw_only=True)
class Simulation:
    """How to simulate. ``gaps`` and ``stalls`` are the shares of clocks when a picture's source
    and sink pause; with neither, pictures come from a source that never waits.
    """

    simulator: str = "verilator"
    cocotb: bool = False
    gaps: float = 0
    stalls: float = 0
    seed: int = 0

    @property
    def uses_cocotb(self) -> bool:
        return self.cocotb or self.simulator == "icarus"

    def driver(self, exported: Export) -> Driver:
        if not self.uses_cocotb:
            return NativeDriver(exported)
        from phaseface_sim.cocotb_driver import CocotbDriver

        return CocotbDriver(exported, self.simulator)


@dataclass(frozen=True, kw_only=True)
class Report:
    """The totals of a run, and the verdict that best explains it: the first wrong one, if any."""

    core: str
    mismatches: int
    compared: int
    clocks: int
    shown: Verdict
    driver: Driver | None
    """Which gave that verdict. A board has none."""

    @classmethod
    def of(cls, core: Core, verdicts: Iterable[tuple[Driver | None, Verdict]]) -> "Report":
        mismatches = compared = clocks = 0
        first = None
        for driver, verdict in verdicts:
            if first is None or (verdict.mismatches and not mismatches):
                first = driver, verdict
            mismatches += verdict.mismatches
            compared += verdict.compared
            clocks += verdict.outcome.clocks
        assert first
        totals = {"mismatches": mismatches, "compared": compared, "clocks": clocks}
        return cls(core=core.name, driver=first[0], shown=first[1], **totals)

    def write_difference(self, folder: Path) -> Path | None:
        """Draw the first wrong frame, white where it is wrong."""
        if self.shown.difference is None:
            return None
        write_picture(path := folder / f"{self.core}-difference.png", self.shown.difference)
        return path

    def write_waves(self, folder: Path) -> Path:
        """Trace the clocks up to the first mismatch, or else the first ones."""
        assert self.driver
        until = TRACE_CLOCKS if self.shown.clock is None else self.shown.clock + 100
        path = folder / f"{self.core}.fst"
        self.driver.trace(traffic(self.shown.trial, self.driver.exported), path, until=until)
        return path


def read_verilog(
    name: str,
    files: Sequence[Path],
    options: CoreOptions | None = None,
    simulator: str = "verilator",
) -> tuple[Core, Export]:
    """The core that these Verilog files were exported from, and the files as one export."""
    for file in files:
        if not file.is_file():
            raise InputError(f"{file}: no such file")
    core, exported = read_export(name, files, tools.preprocess(files, simulator), options)
    if not exported.takes_live_source:
        log.warning(
            "%s comes from version 0.1, which drops tready in each frame. It is not tried with a"
            " source that cannot wait: export it again for that.",
            files[0],
        )
    return core, exported


def check(
    core: Core,
    pictures: Mapping[str, Grey] | None = None,
    *,
    exported: Export | None = None,
    simulation: Simulation | None = None,
) -> Report:
    """Simulate the core's Verilog, and compare every word with the golden model.

    With no ``pictures``, a photograph and the hard frames are sent. Verilog that is ``exported``
    already has every port exercised too, and a picture that it cannot take is resized.
    """
    simulation = simulation or Simulation()
    if not pictures and not exported and not core.input.resizable:
        exported = export(core, _SMALL_PHOTO if simulation.uses_cocotb else _FIXED_SIZE)
    elif not pictures and not exported and simulation.uses_cocotb:
        largest = _SMALL_FRAME[0] * core.takes.pixels, _SMALL_FRAME[1]
        exported = export(core, largest, size_ports=True)
    return Report.of(core, _verdicts(core, pictures, exported, simulation))


def _verdicts(
    core: Core, pictures: Mapping[str, Grey] | None, stated: Export | None, simulation: Simulation
) -> Iterator[tuple[Driver, Verdict]]:
    seed = simulation.seed
    driver_of = cache(lambda size: simulation.driver(stated or rtl.export_for(core, size)))

    def tried(size: Size | None, trials: list[Trial]) -> list[tuple[Driver, Verdict]]:
        driver = driver_of(None if stated else size)
        return [(driver, verdict) for verdict in verify(core, driver, trials)]

    passed = True
    photo = resize(sample_photo(), _SMALL_PHOTO) if simulation.uses_cocotb else sample_photo()
    paused = pauses(np.random.default_rng(seed), gaps=simulation.gaps, stalls=simulation.stalls)
    for name, picture in (pictures or {"photograph": photo}).items():
        fits = not stated or (
            stated.resizable and np.less_equal(picture.shape[::-1], stated.size).all()
        )
        grey = resize(picture, stated.size) if stated and not fits else picture
        sent = [frame(name, core.takes, core.from_picture(grey))]
        size = sent[0].planes.shape[2], sent[0].planes.shape[1]
        if not paused.any():
            sent = live_frames(core, driver_of(None if stated else size).exported, sent)
        [(driver, verdict)] = tried(size, [Trial(name, sent, pauses=paused)])
        passed &= not verdict.mismatches
        yield driver, verdict

    exported = stated or (None if pictures else rtl.export_for(core))
    if exported and not pictures:
        size, trials = exported.size, []
        if exported.resizable:
            trials = hard_trials(core, largest=size, seed=seed)
        elif size[0] * size[1] <= _MOST_TILED_PIXELS:
            trials = hard_trials(core, size, seed=seed)
        trials += port_trials(core, exported, seed=seed)
        yield from tried(None, trials)
    elif exported and passed:
        # The totals are those of the user's pictures, unless a port is at fault.
        for driver, verdict in tried(None, port_trials(core, exported, seed=seed)):
            if verdict.mismatches:
                yield driver, verdict
