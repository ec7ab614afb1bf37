"""Growing one stage of a cascade, for the least work in the ``cascade`` core.

A stage that keeps shares h of held-out faces and f of non-faces gains ``ln h - loss * ln f``. Its
threshold is the one that gains most, and of the lengths that it could stop at, it takes the one
that gains most for each of the engine's clocks.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.haar.cascade import CascadeStage, Node, Tree
from phaseface.haar.features import Feature, Size
from phaseface.learners import boosting
from phaseface.learners.boosting import Split
from phaseface.learners.pool import Patches, Scales, Windows
from phaseface.learners.splitting import SplitFinder
from phaseface.training.breeding import Stock
from phaseface.training.recipes import (
    CascadeRecipe,
)

LEAST_CLOCKS = 28
"""The engine takes this long to load a batch, so a shorter stage saves nothing."""
STANDING_CLOCKS = 0.5
"""For every window of the frame: what any stage costs in passes and part-empty batches."""
STUMPS_ABOVE = 0.05
"""While more windows than this share are left, a node costs too much to spend on a tree."""
HASTE = 2
"""Early stages may lose this much more: they do most of the work, and lose the hopeless."""
PATIENCE = 1.5
NODE_CLOCKS = 8
"""What a node is charged besides its reads, since software pays by the node."""
EARLY_EFFORT = 6
"""Times the generations, for the few nodes that nearly every window meets."""
MOST_KEPT = 0.5
"""Of the non-faces, by one stage."""


class Cut(NamedTuple):
    """A length and a threshold at which a stage could end."""

    worth: float
    trees: int
    threshold: float
    faces_kept: float
    others_kept: float


def tree_outputs(tree: Tree, windows: Windows) -> NDArray[np.float64]:
    """Give the leaf value that each window reaches."""
    values = windows.values([node.feature for node in tree.nodes])

    def below(child: int, root: bool = False) -> NDArray[np.float64]:
        if child <= 0 and not root:
            return np.array(tree.leaves[-child])
        node = tree.nodes[child]
        return np.where(values[child] < node.threshold, below(node.left), below(node.right))

    return below(0, root=True)


class Judge:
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
        self._sums += tree_outputs(self.trees[-1], self._windows)

    def cut(self, loss: float, enough: float, clocks: float) -> Cut:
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
        return Cut(worth, len(self.trees), threshold, 1 - lost[at], kept[at])


def _clocks(feature: Feature) -> int:
    return (len(feature.corners) + 1) // 2


def grow_stage(
    recipe: CascadeRecipe,
    window: Size,
    stock: Stock,
    search: SplitFinder,
    labels: NDArray[np.bool_],
    judge: Judge,
    reach: float,
    random: np.random.Generator,
    grew: Callable[[int], None],
) -> tuple[CascadeStage, Cut]:
    """Boost a stage, and cut it. ``reach`` is the share of windows that get this far."""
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
            stock.breed, window=window, generations=generations, cost=cost, random=random
        ),
        rate=1 if early else 0.5,
    )
    cuts, clocks, nodes = list[Cut](), 0, 0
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
        if settled or nodes >= recipe.stage_nodes:
            break
    return CascadeStage(tuple(judge.trees[: best.trees]), best.threshold), best
