"""The cascade's spec: its thresholds and leaves as integers, and every rounding.

With ``N`` a window's variance term and ``A`` its inner area:

    flat    if N <= 100 A**2, and then it is rejected
    norm    = isqrt(N * 4**norm_fraction_bits)
    left    if feature + (node.threshold * norm >> shift) < 0      (the threshold is negated)
    passes  if stage.bias + the gains of the nodes that were reached and went left >= 0

A node's gain is what going left adds over going right, with every later choice taken as right.
The bias holds the all-right leaves, less the stage's threshold.
"""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from phaseface.errors import InputError
from phaseface.haar import cascade as real
from phaseface.haar.features import Feature, Size, flat_variance, largest_variance
from phaseface.words import bits_for

NORM_BITS = 17
THRESHOLD_BITS = 18
"""With the norm's, these fill one 18 by 18 signed multiplier."""
TILTED_THRESHOLD_BITS = 24
"""Tilted cascades run only in software, where bits are free."""
LEAST_THRESHOLD_FRACTION_BITS = 16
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


class Stage(NamedTuple):
    nodes: tuple[Node, ...]
    bias: int


@dataclass(frozen=True, eq=False, kw_only=True)
class CascadeSpec:
    name: str
    notice: str
    window: Size
    stages: tuple[Stage, ...]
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
    def sum_bits(self) -> int:
        """The signed width of any stage's running sum."""
        lows = [s.bias + sum(min(node.gain, 0) for node in s.nodes) for s in self.stages]
        highs = [s.bias + sum(max(node.gain, 0) for node in s.nodes) for s in self.stages]
        return bits_for(min(*lows, -1), max(highs))


@lru_cache(maxsize=8)
def quantise(cascade: real.Cascade) -> CascadeSpec:
    norm_fraction_bits = NORM_BITS - math.isqrt(largest_variance(cascade.window)).bit_length()
    nodes = [node for stage in cascade.stages for tree in stage.trees for node in tree.nodes]
    largest = max(abs(node.threshold) for node in nodes)
    if largest > 1000:
        raise InputError(f"{cascade.name}: a node's threshold of {largest} is out of range")
    bits = TILTED_THRESHOLD_BITS if any(n.feature.tilted for n in nodes) else THRESHOLD_BITS
    fitting = bits - 1 - math.frexp(largest * 1.0001)[1]
    fraction_bits = min(max(fitting, LEAST_THRESHOLD_FRACTION_BITS), 30 - norm_fraction_bits)
    return CascadeSpec(
        name=cascade.name,
        notice=cascade.notice,
        window=cascade.window,
        stages=tuple(_stage(stage, 2**fraction_bits) for stage in cascade.stages),
        flat_variance=flat_variance(cascade.window),
        norm_fraction_bits=norm_fraction_bits,
        shift=fraction_bits + norm_fraction_bits,
    )


def _stage(stage: real.Stage, threshold_scale: int) -> Stage:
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

    return Stage(
        tuple(
            Node(n.feature, threshold(n), int(gain), place, max(n.left, 0), max(n.right, 0))
            for (_, place, n), gain in zip(nodes, rounded, strict=True)
        ),
        math.floor(np.clip(bias * scale + slack, -reach, reach)),
    )
