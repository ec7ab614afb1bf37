"""Comparing what the Verilog gives with what the golden model gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phaseface_hw.cores import Core
from phaseface_sim.traffic import Beats, Driver, Outcome, Traffic
from phaseface_sim.trials import LONGEST_PAUSE, Trial, frame


@dataclass(frozen=True, eq=False, kw_only=True)
class Verdict:
    trial: Trial
    outcome: Outcome
    compared: int
    mismatches: int
    """Words that are wrong, missing or surplus. A fault with no wrong word counts as one."""
    message: str = ""
    clock: int | None = None
    """When the first wrong word came out."""
    difference: NDArray[np.uint8] | None = None
    """The first wrong frame: white where it is wrong."""


def verify(core: Core, driver: Driver, trials: Sequence[Trial]) -> list[Verdict]:
    outcomes = driver.run([traffic(trial) for trial in trials])
    return [judge(core, *each) for each in zip(trials, outcomes, strict=True)]


def traffic(trial: Trial) -> Traffic:
    early = [] if trial.before_reset is None else [trial.before_reset]
    _, heights, widths = np.array([each.planes.shape for each in trial.frames]).T
    return Traffic(
        beats=np.concatenate([*early, *(each.beats for each in trial.frames)]),
        reset_after=sum(map(len, early)),
        packets=int(heights.sum()),
        most_beats=int(heights @ widths) + 100,
        # The longest silence is a one-line frame's flush, under the tallest kernel.
        patience=16 * (int(widths.max()) + 128) + LONGEST_PAUSE,
        pauses=trial.pauses,
    )


def judge(core: Core, trial: Trial, outcome: Outcome) -> Verdict:
    given = outcome.beats
    start = mismatches = 0
    first: dict[str, Any] = {}
    for each in trial.frames:
        planes = core.model(each.planes)
        expected = frame(each.name, core.gives, planes).beats
        actual = given[start : start + len(expected)]
        wrong = np.ones(len(expected), bool)
        wrong[: len(actual)] = _differ(expected[: len(actual)], actual)
        mismatches += int(wrong.sum())
        if wrong.any() and not first:
            index = int(wrong.argmax())
            y, x = divmod(index, planes.shape[2])
            values = _contrast(core, expected[index : index + 1], actual[index : index + 1])
            first = {
                "message": f"{each.name}, pixel x={x} y={y}: {values}",
                "clock": int(actual["clock"][index]) if index < len(actual) else outcome.clocks,
                "difference": wrong.reshape(planes.shape[1:]) * np.uint8(255),
            }
        start += len(expected)
    surplus = max(len(given) - start, 0)
    notes = [first.pop("message", ""), f"{surplus} words too many" * bool(surplus), outcome.fault]
    return Verdict(
        trial=trial,
        outcome=outcome,
        compared=start,
        mismatches=mismatches + surplus or int(bool(outcome.fault)),
        message="; ".join(str(note) for note in notes if note),
        **first,
    )


def _differ(expected: Beats, actual: Beats) -> NDArray[np.bool_]:
    flags = (expected["user"] != actual["user"]) | (expected["last"] != actual["last"])
    return flags | (expected["data"] != actual["data"]).any(axis=1)


def _contrast(core: Core, expected: Beats, actual: Beats) -> str:
    def values(beat: Beats) -> dict[str, int]:
        names = [field.name for field in core.gives.fields]
        fields = dict(zip(names, core.gives.unpack(beat["data"])[:, 0].tolist(), strict=True))
        return fields | {"tuser": int(beat["user"][0]), "tlast": int(beat["last"][0])}

    if not len(actual):
        return "the Verilog gave no word"
    model, verilog = values(expected), values(actual)
    differing = [name for name in model if model[name] != verilog[name]]
    said = [
        f"{name} is {verilog[name]} in Verilog, {model[name]} in the model" for name in differing
    ]
    return "; ".join(said[:4]) or "the padding bits of tdata are not zero"
