"""Choosing the trials for a core, running them, and reporting the first mismatch."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from phaseface.media.grey import Grey
from phaseface.media.images import resize, sample_photo
from phaseface.media.writing import write_picture
from phaseface_hw.core import Core
from phaseface_hw.export.verilog import Export, export
from phaseface_sim import rtl
from phaseface_sim.frames import frame
from phaseface_sim.native import NativeDriver
from phaseface_sim.port_trials import live_frames, port_trials
from phaseface_sim.settings import SimulationSettings
from phaseface_sim.traffic import TRACE_CLOCKS, Driver
from phaseface_sim.trials import Trial, hard_trials, pauses
from phaseface_sim.verify import Verdict, traffic, verify

_SMALL_PHOTO = (44, 36)
"""cocotb runs a few thousand clocks a second, so it gets the sample photograph small."""
_SMALL_FRAME = (160, 160)
"""In words and lines: the largest that it is sent, when nothing says which."""
_FIXED_SIZE = (80, 60)
"""For a core that is built for one size, when nothing says which."""
_MOST_TILED_PIXELS = 10_000


@dataclass(frozen=True, kw_only=True)
class VerifyReport:
    """The totals of a run, and the verdict that best explains it: the first wrong one, if any."""

    core: str
    mismatches: int
    compared: int
    clocks: int
    shown: Verdict
    driver: Driver | None
    """Which gave that verdict. A board has none."""
    difference: Path | None = None
    waves: Path | None = None
    """The picture of the wrong pixels, and the waveform, where they have been written."""

    @classmethod
    def of(cls, core: Core, verdicts: Iterable[tuple[Driver | None, Verdict]]) -> "VerifyReport":
        mismatches = compared = clocks = 0
        first = None
        for driver, verdict in verdicts:
            if first is None or (verdict.mismatches and not mismatches):
                first = driver, verdict
            mismatches += verdict.mismatches
            compared += verdict.compared
            clocks += verdict.outcome.clocks
        assert first
        return cls(
            core=core.name,
            mismatches=mismatches,
            compared=compared,
            clocks=clocks,
            driver=first[0],
            shown=first[1],
        )

    def totals(self) -> dict[str, object]:
        """The figures that ``--json`` prints. A board's clocks are not counted."""
        clocks = self.clocks if self.driver else None
        wrong = {"trial": self.shown.trial.name, "first_mismatch": self.shown.message}
        counts = {"mismatches": self.mismatches, "compared": self.compared, "clocks": clocks}
        files = {key: str(path) for key in ("difference", "waves") if (path := getattr(self, key))}
        return {"core": self.core, **counts, **(wrong if self.mismatches else {}), **files}

    def __str__(self) -> str:
        text = f"{self.core}: {self.mismatches:,} mismatches in {self.compared:,} words"
        text += f", {self.clocks:,} clocks" * bool(self.driver)
        trial = self.shown.trial.name
        text += f"\nFirst mismatch, in the trial '{trial}': {self.shown.message}" * bool(
            self.mismatches
        )
        text += f"\nWrong pixels are white in {self.difference}" * bool(self.difference)
        return text + f"\nWrote a trace of '{trial}' to {self.waves}" * bool(self.waves)

    def write_difference(self, path: Path) -> Path | None:
        """Draw any frame that is the first wrong one, white where it is wrong."""
        if self.shown.difference is None:
            return None
        write_picture(path, self.shown.difference)
        return path

    def write_waves(self, path: Path) -> Path:
        """Trace the clocks up to the first mismatch, or else the first ones."""
        assert self.driver
        until = TRACE_CLOCKS if self.shown.clock is None else self.shown.clock + 100
        self.driver.trace(traffic(self.shown.trial, self.driver.exported), path, until=until)
        return path


def verify_core(
    core: Core,
    pictures: Mapping[str, Grey] | None = None,
    *,
    exported: Export | None = None,
    settings: SimulationSettings | None = None,
) -> VerifyReport:
    """Simulate a core and compare every word with its model, as ``phaseface verify`` does.

    Parameters
    ----------
    core
        From the catalogue, or your own.
    pictures
        Grey pictures, by name. With none, a photograph and the hard frames are sent.
    exported
        The Verilog, from ``export`` or ``read_verilog``. Every port of it is exercised, and a
        picture that it cannot take is resized. By default, an export that suits the pictures.
    settings
        The simulator, and any gaps and stalls.

    Returns
    -------
    VerifyReport
        Its ``mismatches`` are zero if the Verilog is right.

    Examples
    --------
    >>> from phaseface_hw.catalogue import make_core
    >>> report = verify_core(make_core("integral"), {"ramp": np.uint8([[1, 2], [3, 4]])})
    >>> report.mismatches, report.compared
    (0, 4)
    """
    settings = settings or SimulationSettings()
    if pictures:
        report = verify_pictures(core, exported, pictures, settings)
        if not exported or report.mismatches:
            return report
        # The totals stay those of the user's pictures, unless a port is at fault.
        trials = port_trials(core, exported, seed=settings.seed, whole=True)
        ports = VerifyReport.of(core, _tried(core, exported, trials, settings))
        return ports if ports.mismatches else report
    exported = exported or _usual_export(core, settings)
    size, trials = exported.size, port_trials(core, exported, seed=settings.seed, whole=True)
    if exported.resizable:
        trials += hard_trials(core, largest=size, seed=settings.seed)
    elif size[0] * size[1] <= _MOST_TILED_PIXELS:
        trials += hard_trials(core, size, seed=settings.seed)
    photo = resize(sample_photo(), _SMALL_PHOTO) if settings.uses_cocotb else sample_photo()
    trials.insert(0, _picture_trial(core, exported, "photograph", photo, settings))
    return VerifyReport.of(core, _tried(core, exported, trials, settings))


def verify_pictures(
    core: Core,
    exported: Export | None,
    pictures: Mapping[str, Grey],
    settings: SimulationSettings | None = None,
) -> VerifyReport:
    """As :func:`verify_core`, but nothing is sent besides the pictures."""
    settings = settings or SimulationSettings()

    def verdicts() -> Iterator[tuple[Driver, Verdict]]:
        for name, grey in pictures.items():
            width = grey.shape[1] + -grey.shape[1] % core.takes.pixels
            own = exported or rtl.export_for(core, (width, len(grey)))
            yield from _tried(
                core, own, [_picture_trial(core, own, name, grey, settings)], settings
            )

    return VerifyReport.of(core, verdicts())


def _usual_export(core: Core, settings: SimulationSettings) -> Export:
    if not core.input.resizable:
        return export(core, _SMALL_PHOTO if settings.uses_cocotb else _FIXED_SIZE)
    if settings.uses_cocotb:
        return export(core, (_SMALL_FRAME[0] * core.takes.pixels, _SMALL_FRAME[1]), size_ports=True)
    return rtl.export_for(core)


def _picture_trial(
    core: Core, exported: Export, name: str, grey: Grey, settings: SimulationSettings
) -> Trial:
    fits = exported.resizable and np.less_equal(grey.shape[::-1], exported.size).all()
    sent = [
        frame(name, core.takes, core.from_picture(grey if fits else resize(grey, exported.size)))
    ]
    paused = pauses(
        np.random.default_rng(settings.seed), gaps=settings.gaps, stalls=settings.stalls
    )
    return Trial(name, sent if paused.any() else live_frames(core, exported, sent), pauses=paused)


def _tried(
    core: Core, exported: Export, trials: list[Trial], settings: SimulationSettings
) -> list[tuple[Driver, Verdict]]:
    driver: Driver = NativeDriver(exported)
    if settings.uses_cocotb:
        from phaseface_sim.cocotb_driver import CocotbDriver

        driver = CocotbDriver(exported, settings.simulator)
    return [(driver, verdict) for verdict in verify(core, driver, trials)]
