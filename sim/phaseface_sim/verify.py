"""Comparing what the Verilog gives with what the golden model gives."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.words import Planes
from phaseface_hw.cores import Core
from phaseface_hw.export.verilog import Export
from phaseface_sim import registers
from phaseface_sim.frames import SentFrame, frame
from phaseface_sim.traffic import ACCESS, Beats, Driver, Outcome, Traffic, sent_beat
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
        core.model(each.planes, **each.thresholds)[:, : each.lines_due]
        for each in trial.frames
        if each.lines_due != 0
    ]


def traffic(trial: Trial, exported: Export) -> Traffic:
    ports, early = exported.ports, trial.before_reset
    early = np.zeros(0, sent_beat(exported.source.bytes)) if early is None else early
    words = sum(each.planes[0].size for each in trial.frames)
    if not exported.sink.has_user:  # a list for each frame
        words = len(trial.frames) * (ports["most_windows"] + 1)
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
    if sent.lines_due is not None:
        return sent.lines_due
    return sent.planes.shape[1] if exported.sink.has_user else 1


class Comparison(NamedTuple):
    """Of one frame."""

    used: int
    """How many of the Verilog's words belong to it."""
    compared: int
    mismatches: int
    message: str = ""
    position: int = 0
    """Of the first wrong word."""
    difference: NDArray[np.uint8] | None = None


def judge(
    core: Core, trial: Trial, outcome: Outcome, answers: list[Planes] | None = None
) -> Verdict:
    compare = _compare_lists if core.lists else _compare_pixels
    start = compared = mismatches = 0
    notes, clock, difference = [], None, None
    for each, answer in zip(trial.frames, answers or golden(core, trial), strict=False):
        found = compare(core, each.planes, answer, outcome.beats[start:])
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


def _compare_pixels(core: Core, planes: Planes, answer: Planes, given: Beats) -> Comparison:
    expected = frame("", core.gives, answer).beats
    size, actual = len(expected), given[: len(expected)]
    wrong = np.ones(size, bool)
    wrong[: len(actual)] = _differ(expected[: len(actual)], actual)
    if not wrong.any():
        return Comparison(size, size, 0)
    index = int(wrong.argmax())
    lane, contrast = _contrast(core, expected[index:][:1], actual[index:][:1])
    y, x = divmod(index * core.gives.pixels + lane, planes.shape[2])
    message = f"pixel x={x} y={y}: {contrast}"
    difference = wrong.repeat(core.gives.pixels).reshape(answer.shape[1:]) * np.uint8(255)
    return Comparison(size, size, int(wrong.sum()), message, index, difference)


def _compare_lists(core: Core, planes: Planes, answer: Planes, given: Beats) -> Comparison:
    """Boxes in any order. ``tlast`` counts as a fifth field, set only on the closing word."""
    boxes = answer[:, 0].T.tolist()
    expected = Counter((*box, box is boxes[-1]) for box in boxes)
    given = given[: int(given["last"].argmax()) + 1 if given["last"].any() else len(given)]
    actual = list(
        zip(*core.gives.unpack(given["data"]).tolist(), given["last"].tolist(), strict=True)
    )
    surplus, missing = Counter(actual) - expected, expected - Counter(actual)
    if not surplus and not missing:
        return Comparison(len(given), len(boxes), 0)
    difference = np.zeros(planes.shape[1:], np.uint8)
    for x, y, w, h, _ in surplus + missing:
        difference[y : y + h, x : x + w] = 255
    wrong = next(iter(surplus + missing))
    side = "Verilog" if surplus else "model"
    message = "window x={} y={} w={} h={}".format(*wrong) + f" comes only from the {side}"
    index = actual.index(wrong) if surplus else max(len(given) - 1, 0)
    return Comparison(
        len(given), len(boxes), (surplus + missing).total(), message, index, difference
    )


def _differ(expected: Beats, actual: Beats) -> NDArray[np.bool_]:
    flags = (expected["user"] != actual["user"]) | (expected["last"] != actual["last"])
    return flags | (expected["data"] != actual["data"]).any(axis=1)


def _contrast(core: Core, expected: Beats, actual: Beats) -> tuple[int, str]:
    """Which pixel of a word is the first wrong one, and how."""
    if not len(actual):
        return 0, "the Verilog gave no word"
    lane = int((expected["data"] != actual["data"]).argmax()) // core.gives.pixel_bytes

    def values(beat: Beats) -> dict[str, int]:
        names = [field.name for field in core.gives.fields]
        fields = dict(zip(names, core.gives.unpack(beat["data"])[:, lane].tolist(), strict=True))
        return fields | {"tuser": int(beat["user"][0]), "tlast": int(beat["last"][0])}

    model, verilog = values(expected), values(actual)
    differing = [name for name in model if model[name] != verilog[name]]
    said = [
        f"{name} is {verilog[name]} in Verilog, {model[name]} in the model" for name in differing
    ]
    return lane, "; ".join(said[:4]) or "the padding bits of tdata are not zero"
