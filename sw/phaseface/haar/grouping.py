"""The spec of grouping: from raw windows to faces, as ``cv2.groupRectangles`` with an eps of 0.2.

Every rule is on whole numbers, and none depends on the order of the windows.

    similar  two windows, if no edge of one is further from the same edge of the other than
             (the lesser w + the lesser h) // 10
    cluster  the windows that a chain of similar ones joins; n is their number
    box      each of x, y, w and h is R(S(S(its sum) * S(1 / n))), where S rounds to 24 significant
             bits and R to a whole number, both half to even
    strong   a cluster with n > min_neighbors
    nested   a box inside another strong cluster's, when that is grown by (w + 2) // 5 to the left
             and right and by (h + 2) // 5 above and below, and n < 3 or the other's n > max(n, 3)

The faces are the strong clusters that are not nested. A nested cluster still hides others.
"""

import numpy as np
from numpy.typing import NDArray

from phaseface.boxtree import BoxTree, Numbers, box_tree, remove, within
from phaseface.errors import require_integer
from phaseface.haar.model import Windows
from phaseface.simd import inlined, kernel

SIMILAR_DIVISOR = 10
MARGIN_DIVISOR = 5
FIRM = 3
"""A cluster of fewer windows is hidden by any around it. To hide another takes more."""


def group_windows(windows: Windows, min_neighbors: int) -> tuple[Windows, Numbers]:
    """Return the faces' boxes and their counts of windows, most first, then by y, x, w and h.

    With no neighbours needed, each window stands alone.
    """
    require_integer("min_neighbors", min_neighbors, 0, 10**6)
    boxes, counts = np.asarray(windows, np.int64).reshape(-1, 4), np.ones(len(windows), np.int64)
    if min_neighbors and len(boxes):
        sums, counts = _clusters(box_tree(boxes))
        sums, counts = sums[counts > min_neighbors], counts[counts > min_neighbors]
        # Single precision is S, exactly.
        shares = 1 / counts.astype(np.float32)
        boxes = np.rint(sums.astype(np.float32) * shares[:, None]).astype(np.int64)
        margins = (boxes[:, 2:] + MARGIN_DIVISOR // 2) // MARGIN_DIVISOR
        nested = _nested(boxes, counts, box_tree(boxes + np.hstack([-margins, 2 * margins])))
        boxes, counts = boxes[~nested], counts[~nested]
    x, y, w, h = boxes.T
    order = np.lexsort((h, w, x, y, -counts))
    return boxes[order], counts[order]


@inlined
def _window(edges: NDArray[np.float64], place: int) -> tuple[int, int, int, int]:
    x, y = int(edges[place, 0]), int(edges[place, 1])
    return x, y, int(edges[place, 2]) - x, int(edges[place, 3]) - y


@inlined
def _similar(first: tuple[int, ...], second: tuple[int, ...]) -> bool:
    (x, y, w, h), (x2, y2, w2, h2) = first, second
    apart = max(abs(x - x2), abs(y - y2), abs(x + w - x2 - w2), abs(y + h - y2 - h2))
    return apart <= (min(w, w2) + min(h, h2)) // SIMILAR_DIVISOR


@kernel
def _clusters(tree: BoxTree) -> tuple[Windows, Numbers]:
    """Each cluster's sums and count.

    A window leaves the tree as soon as it joins, so a crowd is not searched again by each member.
    """
    edges, size = tree.edges, 0
    sums, counts = np.zeros((len(edges), 4), np.int64), np.zeros(len(edges), np.int64)
    near = np.empty(len(edges), np.int64)
    for seed in range(len(edges)):
        if np.isnan(edges[seed, 0]):
            continue
        joined = [_window(edges, seed)]
        remove(tree, seed)
        while joined:
            x, y, w, h = window = joined.pop()
            counts[size] += 1
            for k in range(4):
                sums[size, k] += window[k]
            reach = float((w + h) // SIMILAR_DIVISOR)
            low = x - reach, y - reach, x + w - reach, y + h - reach
            high = x + reach, y + reach, x + w + reach, y + h + reach
            for k in range(within(tree, low, high, near)):
                other = _window(edges, near[k])
                if _similar(window, other):
                    joined.append(other)
                    remove(tree, near[k])
        size += 1
    return sums[:size], counts[:size]


@kernel
def _nested(boxes: Windows, counts: Numbers, grown: BoxTree) -> NDArray[np.bool_]:
    nested, around = np.zeros(len(boxes), np.bool_), np.empty(len(boxes), np.int64)
    for own in grown.order:
        x, y, w, h = boxes[own]
        low, high = (
            (-np.inf, -np.inf, float(x + w), float(y + h)),
            (float(x), float(y), np.inf, np.inf),
        )
        for k in range(within(grown, low, high, around)):
            other = grown.order[around[k]]
            if other != own and (counts[own] < FIRM or counts[other] > max(counts[own], FIRM)):
                nested[own] = True
    return nested
