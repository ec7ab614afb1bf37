"""The cascade's spec: its thresholds and leaves as integers, and every rounding.

A window passes a cascade if it passes every stage:

    passes  if stage.bias + the gains of the nodes that were reached and went left >= 0

For Haar features, with ``N`` a window's variance term and ``A`` its inner area:

    flat    if N <= 100 A**2, and then it is rejected
    norm    = isqrt(N * 4**norm_fraction_bits)
    left    if feature + (node.threshold * norm >> shift) < 0      (the threshold is negated)

For local binary patterns there is no variance, and no window is flat. Each of the nine cells is
the sum of its pixels:

    code    = the sum of these values, for the cells that      128  64  32
              are at least as large as the centre                1   .  16
                                                                 2   4   8
    left    if feature.subset >> code & 1

A node's gain is what going left adds over going right, with every later choice taken as right.
The bias holds the all-right leaves, less the stage's threshold.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from phaseface.errors import InputError, naming
from phaseface.haar import cascade as real
from phaseface.haar.features import (
    Feature,
    Pattern,
    Size,
    flat_variance,
    inner_area,
    largest_variance,
)
from phaseface.words import bits_for

NORM_BITS = 17
THRESHOLD_BITS = 18
"""With the norm's, these fill one 18 by 18 signed multiplier."""
TILTED_THRESHOLD_BITS = 24
"""Tilted cascades run only in software, where bits are free."""
LEAST_THRESHOLD_FRACTION_BITS = 16
MAX_THRESHOLD = 1000
FEATURE_BITS = 18
"""A feature may grow to this at no cost: it is the width of a block RAM and of a multiplier."""
COARSE_ERROR = 2**-9
COARSE_SHARE = 1 / 20
"""Nodes are magnified if rounding moves more than this share of thresholds by more than that."""
GAIN_BITS = 18
STAGE_MARGIN = 1e-5
"""OpenCV lowers every stage's threshold by this."""


class Node(NamedTuple):
    feature: Feature
    threshold: int
    gain: int
    place: int
    """Its number in its tree. The root, number 0, is always reached."""
    left: int
    right: int
    """The place to go on to, or 0 at a leaf."""


class StageSpec(NamedTuple):
    nodes: tuple[Node, ...]
    bias: int


@dataclass(frozen=True, eq=False, kw_only=True)
class CascadeSpec:
    name: str
    notice: str
    window: Size
    stages: tuple[StageSpec, ...]
    flat_variance: int
    norm_fraction_bits: int
    shift: int

    @cached_property
    def nodes(self) -> list[Node]:
        return [node for stage in self.stages for node in stage.nodes]

    @cached_property
    def tilted(self) -> bool:
        return any(node.feature.tilted for node in self.nodes)

    @cached_property
    def lbp(self) -> bool:
        """Its features are local binary patterns, and its thresholds and norm are unused."""
        return isinstance(self.nodes[0].feature, Pattern)

    @cached_property
    def sum_bits(self) -> int:
        """The signed width of any stage's running sum."""
        lows = [s.bias + sum(min(node.gain, 0) for node in s.nodes) for s in self.stages]
        highs = [s.bias + sum(max(node.gain, 0) for node in s.nodes) for s in self.stages]
        return bits_for(min(*lows, -1), max(highs))


@lru_cache(maxsize=8)
def quantise(cascade: real.Cascade) -> CascadeSpec:
    """Turn a cascade's real numbers into the integers that the model and the core share."""
    with naming(cascade.name):
        if cascade.lbp:
            norm_fraction_bits = fraction_bits = 0
        else:
            _check_range(cascade)
            largest_norm = math.isqrt(largest_variance(cascade.window))
            norm_fraction_bits = NORM_BITS - largest_norm.bit_length()
            fraction_bits = min(_threshold_fraction_bits(cascade), 30 - norm_fraction_bits)
        stages = _magnified(cascade, 2**fraction_bits)
        return CascadeSpec(
            name=cascade.name,
            notice=cascade.notice,
            window=cascade.window,
            stages=tuple(_stage(stage, 2**fraction_bits) for stage in stages),
            flat_variance=flat_variance(cascade.window),
            norm_fraction_bits=norm_fraction_bits,
            shift=fraction_bits + norm_fraction_bits,
        )


def _check_range(cascade: real.Cascade) -> None:
    """Sums of squares, and each feature with its threshold, must fit 32 bits."""
    if inner_area(cascade.window) * 255**2 >= 1 << 32:
        raise InputError("a Haar window of {}x{} is too large".format(*cascade.window))
    largest_norm = math.isqrt(largest_variance(cascade.window))
    for feature, threshold, _, _ in cascade.nodes:
        area = sum(w * h * abs(weight) for _, _, w, h, weight in feature.rectangles)
        reach = (255 * area << feature.tilted) + abs(threshold) * largest_norm
        if abs(threshold) > MAX_THRESHOLD or reach >= 1 << 31:
            raise InputError(f"a node with a threshold of {threshold} is out of range")


def _threshold_fraction_bits(cascade: real.Cascade) -> int:
    nodes = cascade.nodes
    bits = TILTED_THRESHOLD_BITS if any(n.feature.tilted for n in nodes) else THRESHOLD_BITS
    return max(_room(max(abs(n.threshold) for n in nodes), bits), LEAST_THRESHOLD_FRACTION_BITS)


def _room(number: float, bits: int) -> int:
    """How often a number can be doubled, and still fit that signed width when it is rounded."""
    return bits - 1 - math.frexp(number * 1.0001)[1]


def _magnified(cascade: real.Cascade, threshold_scale: int) -> Sequence[real.CascadeStage]:
    """If rounding would spoil many thresholds, double each node as often as its widths allow.

    Doubling both weights and threshold changes no decision, and gives the threshold another bit.
    """
    nodes = cascade.nodes
    exact = np.array([node.threshold * threshold_scale for node in nodes])
    coarse = np.abs(np.rint(exact) - exact) > COARSE_ERROR * np.abs(exact)
    if coarse.mean() <= COARSE_SHARE or any(node.feature.tilted for node in nodes):
        return cascade.stages
    feature_bits = max(FEATURE_BITS, *(node.feature.bits for node in nodes))

    def node(each: real.Node) -> real.Node:
        room = _room(each.threshold * threshold_scale, THRESHOLD_BITS)
        factor = 1 << max(min(room, feature_bits - each.feature.bits), 0)
        rectangles = tuple(r._replace(weight=r.weight * factor) for r in each.feature.rectangles)
        return each._replace(feature=Feature(rectangles), threshold=each.threshold * factor)

    def tree(each: real.Tree) -> real.Tree:
        return each._replace(nodes=tuple(map(node, each.nodes)))

    return [stage._replace(trees=tuple(map(tree, stage.trees))) for stage in cascade.stages]


def _stage(stage: real.CascadeStage, threshold_scale: int) -> StageSpec:
    def default(tree: real.Tree, child: int) -> float:
        return default(tree, tree.nodes[child].right) if child > 0 else tree.leaves[-child]

    nodes = [(tree, place, node) for tree in stage.trees for place, node in enumerate(tree.nodes)]
    gains = np.array([default(tree, n.left) - default(tree, n.right) for tree, _, n in nodes])
    bias = sum(default(tree, tree.nodes[0].right) for tree in stage.trees)
    bias -= stage.threshold - STAGE_MARGIN

    # Each stage has its own scale, the largest that its gains allow.
    scale = ((1 << GAIN_BITS - 1) - 1) / max(np.abs(gains).max(), 1e-30)
    rounded = np.rint(gains * scale)
    # A trainer sets the threshold at the sum of one of its faces, so sums land on it exactly and
    # must pass. This allows for the rounding of such a sum, to three standard deviations at most.
    errors = rounded - gains * scale
    slack = min(-errors.clip(max=0).sum(), (1.5 * np.linalg.norm(errors) - errors.sum() / 2))
    reach = int(np.abs(rounded).sum()) + 1
    if reach >= 1 << 30:
        raise InputError(f"a stage of {len(nodes)} nodes is too large")

    def threshold(node: real.Node) -> int:
        # Flat areas make features of exactly zero, so even a tiny threshold keeps its sign.
        return -(round(node.threshold * threshold_scale) or int(np.sign(node.threshold)))

    return StageSpec(
        tuple(
            Node(n.feature, threshold(n), int(gain), place, max(n.left, 0), max(n.right, 0))
            for (_, place, n), gain in zip(nodes, rounded, strict=True)
        ),
        math.floor(np.clip(bias * scale + slack, -reach, reach)),
    )
