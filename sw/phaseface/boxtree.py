"""A k-d tree of boxes by their four edges, for finding a box's neighbours among very many."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.simd import inlined, kernel

Edges = NDArray[np.float64]
"""Rows of left, top, right and bottom."""
Numbers = NDArray[np.int64]
Bound = tuple[float, float, float, float]

LEAF = 32
"""A node with no more boxes than this is not split."""

# The columns of BoxTree.nodes. Nodes are in depth-first order, so a first child follows its parent.
START, STOP, PARENT, AFTER, REMAINING = range(5)


class BoxTree(NamedTuple):
    edges: Edges
    """In the tree's order. ``remove`` blanks a row."""
    order: Numbers
    """The number that each had in the input."""
    leaves: Numbers
    """The node that holds each."""
    nodes: Numbers
    """AFTER is the next that is no descendant. REMAINING counts children, or a leaf's boxes."""
    bounds: NDArray[np.float64]
    """For each node, the least of each edge, then the greatest."""


def box_tree(boxes: NDArray[np.number]) -> BoxTree:
    """Index rows of x, y, w and h."""
    edges = np.array(boxes, np.float64, order="C")
    edges[:, 2:] += edges[:, :2]
    return _grow(edges)


def touching(tree: BoxTree, box: NDArray[np.number]) -> Numbers:
    """Return the numbers of the boxes that overlap or touch this one, in no particular order."""
    (x, y, w, h), far = map(float, box), np.inf
    places = np.empty(len(tree.order), np.int64)
    return tree.order[places[: within(tree, (-far, -far, x, y), (x + w, y + h, far, far), places)]]


@kernel
def within(tree: BoxTree, low: Bound, high: Bound, places: Numbers) -> int:
    """Fill ``places`` with the rows whose every edge is in that range, and return how many."""
    edges, nodes, bounds = tree.edges, tree.nodes, tree.bounds
    node = found = 0
    while node < len(nodes):
        meets = nodes[node, REMAINING] > 0
        for side in range(4):
            meets &= (bounds[node, side] <= high[side]) & (bounds[node, side + 4] >= low[side])
        if meets and nodes[node, AFTER] == node + 1:
            for place in range(nodes[node, START], nodes[node, STOP]):
                inside = True
                for side in range(4):
                    inside &= (low[side] <= edges[place, side]) & (edges[place, side] <= high[side])
                places[found] = place
                found += inside
        node = node + 1 if meets else nodes[node, AFTER]
    return found


@inlined
def remove(tree: BoxTree, place: int) -> None:
    """Hide a row from later searches. They then pass over any branch that is left empty."""
    tree.edges[place, 0] = np.nan
    node = tree.leaves[place]
    while node >= 0:
        tree.nodes[node, REMAINING] -= 1
        node = -1 if tree.nodes[node, REMAINING] else tree.nodes[node, PARENT]


@kernel
def _grow(edges: Edges) -> BoxTree:
    order, leaves = np.arange(len(edges)), np.empty(len(edges), np.int64)
    nodes, bounds = np.empty((2 * len(edges) + 1, 5), np.int64), np.empty((2 * len(edges) + 1, 8))
    pending, size = [(0, len(edges), -1)], 0
    while pending:
        start, stop, parent = pending.pop()
        side, middle = _measure(edges, start, stop, bounds[size])
        split = _split(edges, order, start, stop, side, middle) if stop - start > LEAF else start
        node = nodes[size]
        node[START], node[STOP], node[PARENT], node[AFTER] = start, stop, parent, size + 1
        if start < split < stop:
            node[REMAINING] = 2
            pending.append((split, stop, size))
            pending.append((start, split, size))
        else:
            node[REMAINING] = stop - start
            leaves[start:stop] = size
        size += 1
    for child in range(size - 1, 0, -1):
        parent = nodes[child, PARENT]
        nodes[parent, AFTER] = max(nodes[parent, AFTER], nodes[child, AFTER])
    return BoxTree(edges, order, leaves, nodes[:size], bounds[:size])


@inlined
def _measure(edges: Edges, start: int, stop: int, bound: NDArray[np.float64]) -> tuple[int, float]:
    """Fill ``bound``, and return the edge that varies most and the middle of its range."""
    widest = 0
    for side in range(4):
        least, most = np.inf, -np.inf
        for place in range(start, stop):
            least, most = min(least, edges[place, side]), max(most, edges[place, side])
        bound[side], bound[side + 4] = least, most
        if most - least > bound[widest + 4] - bound[widest]:
            widest = side
    return widest, (bound[widest] + bound[widest + 4]) / 2


@inlined
def _split(edges: Edges, order: Numbers, start: int, stop: int, side: int, middle: float) -> int:
    """Move the rows whose edge is below the middle to the front, and return where they end."""
    for place in range(start, stop):
        below = edges[place, side] < middle
        for k in range(4):
            edges[start, k], edges[place, k] = edges[place, k], edges[start, k]
        order[start], order[place] = order[place], order[start]
        start += below
    return start
