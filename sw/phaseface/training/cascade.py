"""Training a cascade, stage by stage, for the least work in the ``cascade`` core.

A stage that keeps shares h of held-out faces and f of non-faces gains ``ln h - loss * ln f``. Its
threshold is the one that gains most, and of the lengths that it could stop at, it takes the one
that gains most for each of the engine's clocks.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.checkpoints import Checkpoint
from phaseface.datasets.scenes import Scene
from phaseface.errors import InputError
from phaseface.haar import model
from phaseface.haar.cascade import Cascade, Node, Stage, Tree, parse_cascade
from phaseface.haar.features import Feature, Size
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import quantise
from phaseface.jobs.cluster import Cluster
from phaseface.learners import boosting, pool
from phaseface.learners.boosting import Split
from phaseface.learners.pool import Patches, Scales, Windows
from phaseface.learners.splitting import SplitFinder
from phaseface.media.grey import Grey
from phaseface.training.breeding import Stock
from phaseface.training.sampling import Marks, Sampler, lively

FEWEST_NEGATIVES = 50
HELD_OUT = 0.2
"""Of the non-faces."""
LEAST_CLOCKS = 28
"""The engine takes this long to load a batch, so a shorter stage saves nothing."""
STANDING_CLOCKS = 0.5
"""For every window of the frame: what any stage costs in passes and part-empty batches."""
STUMPS_ABOVE = 0.05
"""While more windows than this share are left, a node costs too much to spend on a tree."""
HASTE = 2
"""Early stages may lose this much more: they do most of the work, and lose the hopeless."""
PATIENCE = 1.5
NEAR_ENOUGH = 1.5
NODE_CLOCKS = 8
"""What a node is charged besides its reads, since software pays by the node."""
EARLY_EFFORT = 6
"""Times the generations, for the few nodes that nearly every window meets."""
MOST_KEPT, FEWEST_KEPT = 0.5, 0.7
"""Of the non-faces and of the faces, by one stage."""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    window: Size
    samples: int
    """Of each class, for a stage."""
    features: int
    """In a stage's pool. A node tries a sixth of them."""
    generations: int
    """Of breeding, from the best of those."""
    loss: float
    """The share of faces' windows to give up for each nat."""
    false_rate: float
    """The share of non-face windows to let through."""
    jitter: float
    """How far the boxes are moved and scaled, in units of what the scan's grid may miss by."""
    depth: int
    most_nodes: int
    """In a stage."""
    rounds: int
    """Of the pictures, in search of a stage's non-faces."""
    seed: int


class _Cut(NamedTuple):
    worth: float
    trees: int
    threshold: float
    faces_kept: float
    others_kept: float


def train(
    recipe: Recipe,
    scenes: Sequence[Scene],
    tuning: Sequence[Scene],
    *,
    stages: int,
    checkpoint: Checkpoint,
    progress: Callable[[str], None],
    doing: Callable[[str], None] = lambda step: None,
    threads: int | None = None,
    cluster: Cluster | None = None,
) -> tuple[Cascade, str]:
    """The cascade, and why it has no more stages. Each has its own seed, so resuming is exact.

    ``progress`` is told of each finished stage, and ``doing`` of every step towards the next.
    """
    cascade = Cascade("trained", recipe.window, ())
    if saved := checkpoint.load():
        cascade = parse_cascade("trained", saved[0].encode()).cut(stages)
    doing(f"reading {len(scenes)} pictures")
    sampler = Sampler(scenes, recipe.window, threads=threads)
    sampler.require_faces()
    held_out = Sampler(tuning, recipe.window)
    held_out.require_faces(1)
    everywhere = pool.placements(recipe.window, max(recipe.window) // 32 + 1)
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
        faces = _surviving(cascade, sampler, count, recipe.jitter, random)
        checks = _surviving(
            cascade, held_out, min(count, max(10 * len(held_out), 500)), recipe.jitter, random
        )
        if min(len(faces), len(checks)) == 0:
            raise InputError("too few samples: every box is flat, or lost to an earlier stage")

        features = list(map(pool.feature, random.permutation(everywhere)[: recipe.features]))
        others, other_checks = np.split(others, [round(len(others) * (1 - HELD_OUT))])
        spare = recipe.most_nodes + 2**recipe.depth
        stock = Stock(Windows.of(np.vstack([others, faces])), features, spare, threads)
        stage, cut = _stage(
            recipe,
            stock,
            SplitFinder(stock.levels, threads=threads, cluster=cluster),
            np.arange(len(others) + len(faces)) >= len(others),
            _Judge(stock.features, stock.scales, checks, other_checks),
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
        passes &= sum(_outputs(tree, windows) for tree in stage.trees) >= stage.threshold
    return patches[passes]


def _outputs(tree: Tree, windows: Windows) -> NDArray[np.float64]:
    values = windows.values([node.feature for node in tree.nodes])

    def below(child: int, root: bool = False) -> NDArray[np.float64]:
        if child <= 0 and not root:
            return np.array(tree.leaves[-child])
        node = tree.nodes[child]
        return np.where(values[child] < node.threshold, below(node.left), below(node.right))

    return below(0, root=True)


class _Judge:
    """Follows a growing stage on samples that it does not learn from."""

    def __init__(self, features: list[Feature], scales: Scales, faces: Patches, others: Patches):
        self.features, self._scales = features, scales
        self._windows, self._faces = Windows.of(np.vstack([faces, others])), len(faces)
        self._sums = np.zeros(len(faces) + len(others))
        self.trees: list[Tree] = []

    def add(self, split: Split) -> None:
        """As OpenCV stores a tree. Thresholds are on a grid that the core holds exactly."""
        splits, leaves = boosting.splits(split), list[float]()

        def child(each: Split | float) -> int:
            if isinstance(each, Split):
                return next(k for k, other in enumerate(splits) if other is each)
            leaves.append(round(each, 4))
            return 1 - len(leaves)

        def node(each: Split) -> Node:
            low, gain = (float(scale[each.feature]) for scale in self._scales)
            threshold = (math.floor((low + (each.cut + 1) / gain) * 2**14) + 0.5) / 2**14
            return Node(self.features[each.feature], threshold, child(each.low), child(each.high))

        self.trees.append(Tree(tuple(map(node, splits)), tuple(leaves)))
        self._sums += _outputs(self.trees[-1], self._windows)

    def cut(self, loss: float, enough: float, clocks: float) -> _Cut:
        """Raise the threshold until one more nat of non-faces would cost ``loss`` nats of faces.

        Keeping a smaller share of them than ``enough`` gains nothing.
        """
        faces, others = map(np.sort, np.split(self._sums.round(4), [self._faces]))
        sums = np.unique(np.hstack([faces, others]))
        thresholds = np.append(sums[0] - 1, (sums[1:] + sums[:-1]) / 2)
        lost = np.searchsorted(faces, thresholds) / len(faces)
        kept = 1 - np.searchsorted(others, thresholds) / (len(others) + 1)
        # Below a fiftieth, too few non-faces are left to measure.
        gains = np.log((1 - lost).clip(1e-9)) - loss * np.log(kept.clip(max(enough, 0.02)))
        gains[kept > max(MOST_KEPT, enough, kept.min())] = -np.inf
        best = np.flatnonzero(gains == gains.max())
        at = best[len(best) // 2]
        threshold = float(thresholds[at].round(5))
        worth = max(gains[at] / clocks, 0) or gains[at]  # of losses, the least, however slow
        return _Cut(worth, len(self.trees), threshold, 1 - lost[at], kept[at])


def _clocks(feature: Feature) -> int:
    return (len(feature.corners) + 1) // 2


def _stage(
    recipe: Recipe,
    stock: Stock,
    search: SplitFinder,
    labels: NDArray[np.bool_],
    judge: _Judge,
    reach: float,
    random: np.random.Generator,
    grew: Callable[[int], None],
) -> tuple[Stage, _Cut]:
    """``reach`` is the share of windows that get this far."""
    loss = recipe.loss * (1 + HASTE * math.sqrt(reach))
    early, pooled = reach > STUMPS_ABOVE, len(stock.features)
    cost = (lambda each: _clocks(each) + NODE_CLOCKS) if early else (lambda each: 1)
    generations = recipe.generations * (EARLY_EFFORT if early else 1)
    grown = boosting.trees(
        search,
        labels,
        random,
        depth=1 if early else recipe.depth,
        candidates=pooled if early else -(-pooled // 6),
        costs=np.array(list(map(cost, stock.features))),
        refine=partial(
            stock.breed, window=recipe.window, generations=generations, cost=cost, random=random
        ),
        rate=1 if early else 0.5,
    )
    cuts, clocks, nodes = list[_Cut](), 0, 0
    for tree in grown:
        judge.add(tree)
        clocks += sum(_clocks(node.feature) for node in judge.trees[-1].nodes)
        nodes += len(judge.trees[-1].nodes)
        grew(nodes)
        cuts.append(
            judge.cut(
                loss, recipe.false_rate / reach, reach * max(clocks, LEAST_CLOCKS) + STANDING_CLOCKS
            )
        )
        best = max(cuts, key=lambda cut: cut.worth)
        settled = best.worth > 0 and len(cuts) > PATIENCE * best.trees + 10
        if settled or nodes >= recipe.most_nodes:
            break
    return Stage(tuple(judge.trees[: best.trees]), best.threshold), best
