"""The thesis's experiment, with fair baselines, and again with the test frames relit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from phaseface.amfm.design import Design
from phaseface.amfm.model import demodulate
from phaseface.checkpoints import Checkpoint
from phaseface.datasets.scenes import Scene, fingerprint
from phaseface.errors import InputError
from phaseface.evaluation.blocks import Framing
from phaseface.evaluation.plots import plot_rocs
from phaseface.evaluation.roc import roc
from phaseface.evaluation.tables import write_table
from phaseface.learners.descent import History, fit, predict
from phaseface.media.grey import Grey
from phaseface.training import networks, tiles
from phaseface.training.tiles import Blocks, Shares

Run = dict[str, Any]

RATES = np.linspace(0, 1, 101)
POSITION_BINS = 10


def _levels(values: Any) -> Grey:
    return np.asarray(np.rint(values).clip(0, 255), np.uint8)


def _shadow(grey: Grey) -> Grey:
    """Soft diagonal bands, 200 pixels apart, that leave 30% of the light."""
    diagonal = np.add.outer(np.arange(len(grey)), np.arange(grey.shape[1])) / np.sqrt(2)
    return _levels(grey * (0.65 + 0.35 * np.tanh(5 * np.sin(2 * np.pi * diagonal / 200))))


LIGHTS: dict[str, Callable[[Grey], Grey]] = {
    "auc": lambda grey: grey,
    "dimmed": lambda grey: _levels(0.35 * grey),
    "brightened": lambda grey: _levels(grey + 60.0),
    "gamma": lambda grey: _levels(255 * (grey / 255) ** 2.2),
    "shadow": _shadow,
}


@dataclass(frozen=True, kw_only=True)
class Plan:
    inputs: tuple[str, ...]
    pools: tuple[int, ...]
    seeds: int
    epochs: int
    mobilenet_epochs: int
    size: tuple[int, int] | None


def conduct(
    plan: Plan,
    design: Design,
    training: Sequence[Scene],
    testing: Sequence[Scene],
    out: Path,
    progress: Callable[[str], None],
) -> list[Run]:
    """One run for each input, network, pooling and seed. A rerun keeps the inputs that are done."""
    data = {"design": design.digest, "data": [fingerprint(training), fingerprint(testing)]}
    checkpoint = Checkpoint(out / "study", asdict(plan) | data)
    runs: list[Run] = saved[0] if (saved := checkpoint.load()) else []
    cut = partial(
        Blocks.of,
        framing=Framing(plan.size),
        demodulator=partial(demodulate, design=design, threads=1),
    )
    for kind in plan.inputs:
        if any(run["input"] == kind for run in runs):
            continue
        progress(f"Cutting blocks of {kind}")
        known = cut(training, kind=kind)
        tests = {name: cut(testing, kind=kind, relight=light) for name, light in LIGHTS.items()}
        if tests["auc"].targets.auc(tests["auc"].targets.shares) is None:
            raise InputError("no test block is more than half face, or all are; try another --size")
        if not runs:
            position = _by_position(known, tests["auc"])
            runs.append({"input": "position", "network": "none"} | _score(tests, {"auc": position}))
        for run in _runs(plan, known, tests):
            runs.append({"input": kind} | run)
            progress(f"{kind}, {run['network']}, pool {run['pool']}: AUC {run['auc']:.3f}")
        checkpoint.save(runs, {})
    checkpoint.discard()
    return runs


def publish(runs: list[Run], out: Path) -> tuple[list[dict[str, Any]], str]:
    """Write the table and the plot. Give the table's rows, and its text."""

    def kind(run: Run) -> tuple[str, str, int]:
        return run["network"], run["input"], run.get("pool") or 0

    rows, panels = [], dict[str, dict[str, Any]]()
    for (network, shown, pool), group in groupby(sorted(runs, key=kind), kind):
        seeds = list(group)
        row: Run = {"network": network, "input": shown, "pool": pool or None, "seeds": len(seeds)}
        row["parameters"] = seeds[0].get("parameters")
        for key in ("seconds_an_epoch", *LIGHTS):
            row[key] = float(np.mean([run[key] for run in seeds])) if key in seeds[0] else None
            if key == "auc":
                row["spread"] = (
                    float(np.std([run[key] for run in seeds], ddof=1)) if seeds[1:] else None
                )
        rows.append(row)
        curve = RATES, np.mean([run["roc"] for run in seeds], 0)
        panels.setdefault(network + f", pool {pool}" * bool(pool), {})[shown] = curve
    position = panels.pop("none")
    plot_rocs({title: curves | position for title, curves in panels.items()}, out / "roc.png")
    return rows, write_table(out / "table", rows)


def _runs(plan: Plan, known: Blocks, tests: dict[str, Blocks]) -> Iterator[Run]:
    grid = tiles.grid_for(known, tests["auc"])
    trials = [
        ("single", pool, seed, plan.epochs) for pool in plan.pools for seed in range(plan.seeds)
    ]
    trials += [("mobilenet", 0, 0, plan.mobilenet_epochs)] * bool(plan.mobilenet_epochs)
    for name, pool, seed, epochs in trials:
        network, history = fit(*tiles.block_lesson(known, name, pool, epochs), seed)
        shares = {light: blocks.predict(network) for light, blocks in tests.items()}
        cost = {"parameters": networks.parameters(network), "seconds_an_epoch": _seconds(history)}
        yield {"network": name, "pool": pool} | cost | _score(tests, shares)
        if name == "single":
            second, history = tiles.fit_multi(known, known.predict(network), grid, seed)
            places = tests["auc"].places(grid)
            refined = {
                light: predict(second, tests[light].by_frame(each, grid))[places]
                for light, each in shares.items()
            }
            cost["parameters"] += networks.parameters(second)
            cost["seconds_an_epoch"] += _seconds(history)
            yield {"network": "multi", "pool": pool} | cost | _score(tests, refined)


def _seconds(history: History) -> float:
    return float(np.median([epoch["seconds"] for epoch in history]))


def _score(tests: dict[str, Blocks], shares: dict[str, Shares]) -> Run:
    targets = tests["auc"].targets
    false, true = roc(targets.is_face, shares["auc"][targets.counted])
    curve = np.interp(RATES, false, true)
    return {light: targets.auc(each) for light, each in shares.items()} | {"roc": curve.tolist()}


def _by_position(known: Blocks, test: Blocks) -> Shares:
    """The mean training share at each place in the frame. It sees no pixels."""

    def bins(blocks: Blocks) -> Any:
        places = [(np.indices(grid).reshape(2, -1).T + 0.5) / grid for grid in blocks.grids]
        return (np.vstack(places) * POSITION_BINS).astype(int) @ (POSITION_BINS, 1)

    totals = np.bincount(bins(known), known.targets.shares, POSITION_BINS**2)
    return (totals / np.bincount(bins(known), minlength=len(totals)).clip(1))[bins(test)]
