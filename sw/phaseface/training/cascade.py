"""Training a cascade, stage by stage, each on the hard negatives of those before it."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import numpy as np

from phaseface.checkpoints import Checkpoint
from phaseface.datasets.scenes import Scene, common_style, fingerprint
from phaseface.errors import InputError
from phaseface.files import write_text
from phaseface.haar import model
from phaseface.haar.cascade import Cascade, parse_cascade
from phaseface.haar.features import Size
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import quantise
from phaseface.heartbeat import Progress, heartbeat
from phaseface.jobs.cluster import Cluster, connect
from phaseface.learners import pool
from phaseface.learners.pool import Patches, Windows
from phaseface.learners.splitting import SplitFinder
from phaseface.media.grey import Grey
from phaseface.training.breeding import Stock
from phaseface.training.data import notice, training_scenes
from phaseface.training.recipes import CascadeRecipe
from phaseface.training.results import TrainedCascade
from phaseface.training.sampling import Marks, Sampler, lively, window_for
from phaseface.training.stages import (
    Judge,
    grow_stage,
    tree_outputs,
)

FEWEST_NEGATIVES = 50
HELD_OUT = 0.2
"""Of the non-faces."""
NEAR_ENOUGH = 1.5
FEWEST_KEPT = 0.7
"""Of the faces, by one stage."""


_SAME_TO_RESUME = [
    "samples",
    "features",
    "generations",
    "loss",
    "false_rate",
    "depth",
    "rounds",
    "seed",
]


def train(data: Path, out: Path, recipe: CascadeRecipe, progress: Progress) -> TrainedCascade:
    """Train a cascade, or go on from its checkpoint, and write it as OpenCV's XML."""
    with heartbeat(progress) as doing:
        doing("reading the labels")
        scenes, tuning = training_scenes(data, out, recipe)
        window = window_for(scenes, recipe.window)
        # Several windows must fire on an object. Loosely boxed faces see to that themselves.
        jitter = recipe.jitter or (1 if common_style(scenes) in ("head", "face") else 2.2)
        settings = {name: getattr(recipe, name) for name in _SAME_TO_RESUME}
        settings |= {"window": window, "jitter": jitter, "most_nodes": recipe.stage_nodes}
        checkpoint = Checkpoint(out, settings | {"data": fingerprint(scenes + tuning)})
        with connect(recipe.scheduler) if recipe.scheduler else nullcontext() as cluster:
            cascade, reason = _add_stages(
                recipe,
                scenes,
                tuning or scenes,
                window=window,
                jitter=jitter,
                checkpoint=checkpoint,
                progress=progress,
                doing=doing,
                cluster=cluster,
            )
    write_text(out, replace(cascade, notice=notice(recipe, scenes)).to_xml())
    checkpoint.discard()
    nodes = [sum(len(tree.nodes) for tree in stage.trees) for stage in cascade.stages]
    return TrainedCascade(out=out, stages=len(nodes), nodes=nodes, stopped=reason)


def _add_stages(
    recipe: CascadeRecipe,
    scenes: Sequence[Scene],
    tuning: Sequence[Scene],
    *,
    window: Size,
    jitter: float,
    checkpoint: Checkpoint,
    progress: Progress,
    doing: Progress,
    cluster: Cluster | None,
) -> tuple[Cascade, str]:
    """The cascade, and why it has no more stages. Each has its own seed, so resuming is exact.

    ``progress`` is told of each finished stage, and ``doing`` of every step towards the next.
    """
    cascade, stages, threads = Cascade("trained", window, ()), recipe.stages, recipe.threads
    if saved := checkpoint.load():
        cascade = parse_cascade("trained", saved[0].encode()).cut(stages)
    doing(f"reading {len(scenes)} pictures")
    sampler = Sampler(scenes, window, threads=threads)
    sampler.require_faces()
    held_out = Sampler(tuning, window)
    held_out.require_faces(1)
    everywhere = pool.placements(window, max(window) // 32 + 1)
    count = min(recipe.samples, 40 * len(sampler))

    while (number := len(cascade.stages)) < stages:
        random = np.random.default_rng([recipe.seed, number])
        wanted = round(count / (1 - HELD_OUT))
        doing(f"stage {number + 1}: mining {wanted} hard negatives")
        others, rate = sampler.mine(_marker(cascade), wanted, random, rounds=recipe.rounds)
        if number and len(others) < max(FEWEST_NEGATIVES, wanted // 20):
            return cascade, f"the backgrounds ran out, with only {len(others)} false alarms left"
        if len(others) < FEWEST_NEGATIVES:
            raise InputError(
                f"the backgrounds ran out: only {len(others)} windows are neither flat nor on a "
                "box; add some pictures with --backgrounds"
            )
        if rate <= NEAR_ENOUGH * recipe.false_rate:
            return cascade, f"only {rate:.2g} of the non-face windows pass"
        doing(f"stage {number + 1}: measuring features")
        faces = _surviving(cascade, sampler, count, jitter, random)
        checks = _surviving(
            cascade, held_out, min(count, max(10 * len(held_out), 500)), jitter, random
        )
        if min(len(faces), len(checks)) == 0:
            raise InputError("too few samples: every box is flat, or lost to an earlier stage")

        features = list(map(pool.feature, random.permutation(everywhere)[: recipe.features]))
        others, other_checks = np.split(others, [round(len(others) * (1 - HELD_OUT))])
        spare = recipe.stage_nodes + 2**recipe.depth
        stock = Stock(Windows.of(np.vstack([others, faces])), features, spare, threads)
        stage, cut = grow_stage(
            recipe,
            window,
            stock,
            SplitFinder(stock.levels, threads=threads, cluster=cluster),
            np.arange(len(others) + len(faces)) >= len(others),
            Judge(stock.features, stock.scales, checks, other_checks),
            rate,
            random,
            lambda nodes: doing(f"stage {number + 1}: boosting, at {nodes} nodes"),
        )
        if cut.faces_kept < FEWEST_KEPT:
            if not number:
                raise InputError("nothing was found that tells the boxes from their backgrounds")
            return cascade, "no further stage rejects enough for the faces that it loses"
        cascade = replace(cascade, stages=(*cascade.stages, stage))
        checkpoint.save(cascade.to_xml(), {})
        progress(
            f"stage {number + 1}: {sum(len(tree.nodes) for tree in stage.trees)} nodes, reached by "
            f"{rate:.2g} of windows, keeps {cut.faces_kept:.3f} of {len(checks)} faces and "
            f"{cut.others_kept:.3f} of {len(other_checks)} others"
        )
    return cascade, f"it has the {stages} stages that were asked for"


def _marker(cascade: Cascade) -> Callable[[Grey], Marks]:
    if not cascade.stages:
        return lambda grey: lively(grey, cascade.window)
    spec = quantise(cascade)
    return lambda grey: [
        (level, depth == len(spec.stages))
        for level, depth in model.depths(grey, spec, Scan(), threads=1)
    ]


def _surviving(
    cascade: Cascade, sampler: Sampler, count: int, jitter: float, random: np.random.Generator
) -> Patches:
    """Faces' windows that pass so far. Labels are loose, so this also draws them into line."""
    found = _passing(cascade, sampler.livelier_faces(count, random, jitter))
    more = min(round(count * (count / max(len(found), 1) - 1)), 4 * count)
    return np.vstack([found, _passing(cascade, sampler.livelier_faces(more, random, jitter))])


def _passing(cascade: Cascade, patches: Patches) -> Patches:
    if not cascade.stages or not len(patches):
        return patches
    windows, passes = Windows.of(patches), np.ones(len(patches), bool)
    for stage in cascade.stages:
        passes &= sum(tree_outputs(tree, windows) for tree in stage.trees) >= stage.threshold
    return patches[passes]
