"""Comparing what the Verilog gives with what the golden model gives."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from phaseface.words import Planes
from phaseface_hw.core import Core
from phaseface_hw.export.verilog import Export
from phaseface_sim import registers
from phaseface_sim.frames import SentFrame
from phaseface_sim.traffic import ACCESS, Driver, Outcome, Traffic, sent_beat
from phaseface_sim.trials import LONGEST_PAUSE, Trial


@dataclass(frozen=True, eq=False, kw_only=True)
class Verdict:
    trial: Trial
    outcome: Outcome
    compared: int
    mismatches: int
    """Words or replies that are wrong, missing or surplus. A fault with none counts as one."""
    message: str = ""
    clock: int | None = None
    """When the first wrong word came out."""
    difference: NDArray[np.uint8] | None = None
    """The first wrong frame: white where it is wrong."""


def verify(core: Core, driver: Driver, trials: Sequence[Trial]) -> list[Verdict]:
    trials = [with_accesses(trial, driver.exported) for trial in trials]
    with ThreadPoolExecutor(1) as pool:  # the model runs while the simulator does
        answers = pool.map(partial(golden, core), trials)
        outcomes = driver.run([traffic(trial, driver.exported) for trial in trials])
    return [judge(core, *each) for each in zip(trials, outcomes, answers, strict=True)]


def with_accesses(trial: Trial, exported: Export) -> Trial:
    """The trial, with the accesses that its frames need if the export has registers."""
    if trial.accesses is not None or not exported.ports["registers"]:
        return trial
    packets = [_packets(each, exported) for each in trial.frames]
    return replace(trial, accesses=registers.around(trial.frames, packets, exported))


def golden(core: Core, trial: Trial) -> list[Planes]:
    """What the model gives for each frame that gives anything."""
    return [
        np.array(core.model(each.planes, **each.thresholds), ndmin=3, copy=None)[
            :, : each.lines_due
        ]
        for each in trial.frames
        if each.lines_due != 0
    ]


def traffic(trial: Trial, exported: Export) -> Traffic:
    ports, early = exported.ports, trial.before_reset
    early = np.zeros(0, sent_beat(exported.source.word.bytes)) if early is None else early
    words = sum(exported.sink.most_words(each.planes[0].size, ports) for each in trial.frames)
    return Traffic(
        beats=np.concatenate([early, *(each.beats for each in trial.frames)]),
        reset_after=len(early),
        reset_delay=trial.reset_delay,
        packets=sum(_packets(each, exported) for each in trial.frames),
        most_beats=words + 100,
        patience=ports["longest_silence"] + LONGEST_PAUSE,
        pauses=trial.pauses,
        accesses=np.zeros(0, ACCESS) if trial.accesses is None else trial.accesses,
        closed_in_reset=exported.takes_live_source,
    )


def _packets(sent: SentFrame, exported: Export) -> int:
    return exported.sink.packets(sent.planes.shape[1]) if sent.lines_due is None else sent.lines_due


def judge(
    core: Core, trial: Trial, outcome: Outcome, answers: list[Planes] | None = None
) -> Verdict:
    start = compared = mismatches = 0
    notes, clock, difference = [], None, None
    for each, answer in zip(trial.frames, answers or golden(core, trial), strict=False):
        found = core.output.compare(answer, outcome.beats[start:], each.planes.shape[1:])
        if found.mismatches and not mismatches:
            notes.append(f"{each.name}, {found.message}")
            clocks = outcome.beats["clock"][start + found.position :]
            clock, difference = int(clocks[0]) if len(clocks) else outcome.clocks, found.difference
        start += found.used
        compared += found.compared
        mismatches += found.mismatches
    if surplus := max(len(outcome.beats) - start, 0):
        notes.append(f"{surplus} words too many")
    if trial.accesses is not None:
        wrong = registers.wrong_replies(trial.accesses, outcome.replies)
        compared, mismatches = compared + len(outcome.replies), mismatches + len(wrong)
        notes += wrong[:1]
    return Verdict(
        trial=trial,
        outcome=outcome,
        compared=compared,
        mismatches=mismatches + surplus or int(bool(outcome.fault)),
        message="; ".join(filter(None, [outcome.fault, *notes])),
        clock=clock,
        difference=difference,
    )
