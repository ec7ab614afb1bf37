"""Training and scoring each CNN of the phase study, with PyTorch."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phaseface.amfm.design import Design
from phaseface.amfm.model import demodulate
from phaseface.checkpoints import Checkpoint
from phaseface.datasets.scenes import Scene, fingerprint
from phaseface.errors import InputError
from phaseface.evaluation.blocks import BlockScaling
from phaseface.evaluation.roc import roc
from phaseface.heartbeat import Progress
from phaseface.learners.descent import History, fit, predict
from phaseface.studies.lighting import LIGHTS
from phaseface.studies.settings import PhaseStudySettings
from phaseface.training import networks, tiles
from phaseface.training.tiles import Blocks, Shares

Run = dict[str, Any]
"""One network's figures, as the checkpoint holds them in JSON."""

RATES = np.linspace(0, 1, 101)
POSITION_BINS = 10
_SAME_TO_RESUME = "inputs", "pools", "seeds", "epochs", "mobilenet_epochs", "size"


def conduct(
    settings: PhaseStudySettings,
    design: Design,
    training: Sequence[Scene],
    testing: Sequence[Scene],
    out: Path,
    progress: Progress,
) -> list[Run]:
    """One run for each input, network, pooling and seed. A rerun keeps the inputs that are done."""
    data = {"design": design.digest, "data": [fingerprint(training), fingerprint(testing)]}
    checkpoint = Checkpoint(
        out / "study", {name: getattr(settings, name) for name in _SAME_TO_RESUME} | data
    )
    runs: list[Run] = saved[0] if (saved := checkpoint.load()) else []
    cut = partial(
        Blocks.of,
        scaling=BlockScaling(settings.size),
        demodulator=partial(demodulate, design=design, threads=1),
    )
    for kind in settings.inputs:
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
        for run in _runs(settings, known, tests):
            runs.append({"input": kind} | run)
            progress(f"{kind}, {run['network']}, pool {run['pool']}: AUC {run['auc']:.3f}")
        checkpoint.save(runs, {})
    checkpoint.discard()
    return runs


def _runs(settings: PhaseStudySettings, known: Blocks, tests: dict[str, Blocks]) -> Iterator[Run]:
    grid = tiles.grid_for(known, tests["auc"])
    trials = [
        ("single", pool, seed, settings.epochs)
        for pool in settings.pools
        for seed in range(settings.seeds)
    ]
    trials += [("mobilenet", 0, 0, settings.mobilenet_epochs)] * bool(settings.mobilenet_epochs)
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

    def bins(blocks: Blocks) -> NDArray[np.int64]:
        places = [(np.indices(grid).reshape(2, -1).T + 0.5) / grid for grid in blocks.grids]
        return (np.vstack(places) * POSITION_BINS).astype(int) @ (POSITION_BINS, 1)

    totals = np.bincount(bins(known), known.targets.shares, POSITION_BINS**2)
    return (totals / np.bincount(bins(known), minlength=len(totals)).clip(1))[bins(test)]
