"""What every detector returns, and the geometry of boxes."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Boxes = NDArray[np.floating[Any]]
"""Rows of x, y, w and h."""
Shape = tuple[int, ...]

BLOCK = 50
MARKED = 0.15
"""The thesis marks a block whose share of face is above this."""


class Face(NamedTuple):
    x: int
    y: int
    w: int
    h: int
    score: float
    """Higher is surer. A cascade's is how many raw windows agree on it."""


class Cover(NamedTuple):
    """How much of each cell of a grid is face."""

    shares: NDArray[np.floating[Any]]
    cell: tuple[float, ...]
    """Its width and height, in pixels."""

    def blocks(self, shape: Shape) -> NDArray[np.float64]:
        """The same for the 50x50 blocks of a picture, from its top left."""

        def overlap(axis: int) -> NDArray[np.float64]:
            blocks = np.minimum(np.arange(0, shape[axis] + BLOCK, BLOCK), shape[axis])
            cells = np.arange(self.shares.shape[axis] + 1) * self.cell[1 - axis]
            starts = np.maximum.outer(blocks[:-1], cells[:-1])
            return (np.minimum.outer(blocks[1:], cells[1:]) - starts).clip(0) / BLOCK

        return overlap(0) @ self.shares @ overlap(1).T


class Detection(NamedTuple):
    faces: list[Face]
    """Best first."""
    cover: Cover | None = None
    landmarks: NDArray[np.float64] | None = None
    """``[face][left eye, right eye, nose, mouth][x, y]``, left as the viewer sees it."""

    def rescaled(self, seen: Shape, given: Shape) -> "Detection":
        """What was found in a picture of shape ``seen``, in the pixels of one of ``given``."""
        if seen[:2] == given[:2]:
            return self
        ratio = np.divide(given[:2], seen[:2])[::-1]
        boxes = clipped(boxes_of(self.faces) * np.tile(ratio, 2), given).tolist()
        return Detection(
            [Face._make([*box, face.score]) for box, face in zip(boxes, self.faces, strict=True)],
            self.cover and Cover(self.cover.shares, tuple(self.cover.cell * ratio)),
            None if self.landmarks is None else (self.landmarks + 0.5) * ratio - 0.5,
        )


Find = Callable[[NDArray[np.uint8]], Detection]
"""Any function from pixels to faces. A :class:`phaseface.detectors.Detector` is one."""


def boxes_of(faces: list[Face]) -> Boxes:
    return np.array([face[:4] for face in faces], float).reshape(-1, 4)


def clipped(boxes: Boxes, shape: Shape) -> NDArray[np.int64]:
    """In whole pixels, inside the picture, and not empty."""
    size = np.array(shape[1::-1])
    starts = np.rint(boxes[:, :2]).clip(0, size - 1)
    ends = np.rint(boxes[:, :2] + boxes[:, 2:]).clip(starts + 1, size)
    return np.hstack([starts, ends - starts]).astype(np.int64)


def ranked(boxes: Boxes, scores: NDArray[Any], shape: Shape) -> list[Face]:
    rows = zip(clipped(boxes, shape).tolist(), scores.tolist(), strict=True)
    faces = [Face._make([*box, round(score, 4)]) for box, score in rows]
    return sorted(faces, key=lambda face: (-face.score, face.y, face.x, face.w, face.h))


def intersections(first: Boxes, second: Boxes) -> NDArray[np.float64]:
    """``[first][second]`` areas."""
    a, b = first[:, None], second[None]
    ends = np.minimum(a[..., :2] + a[..., 2:], b[..., :2] + b[..., 2:])
    return (ends - np.maximum(a[..., :2], b[..., :2])).clip(0).prod(2, dtype=np.float64)


def overlaps(first: Boxes, second: Boxes) -> NDArray[np.float64]:
    """``[first][second]`` intersection over union."""
    shared = intersections(first, second)
    return shared / (np.add.outer(first[:, 2:].prod(1), second[:, 2:].prod(1)) - shared).clip(1e-9)


def suppress(boxes: Boxes, weights: NDArray[Any]) -> tuple[Boxes, list[NDArray[np.int64]]]:
    """The heaviest box absorbs those that it overlaps, and so on with the rest.

    Gives each cluster's weighted mean box, and its members with the heaviest first.
    """
    from phaseface.boxtree import box_tree, touching  # late, since it loads Numba

    tree = box_tree(boxes)
    free, merged, clusters = np.ones(len(boxes), bool), [], []
    for best in np.lexsort((*boxes.T, -weights)):
        if not free[best]:
            continue
        _, _, w, h = box = boxes[best]
        near = touching(tree, box)
        near = near[free[near] & (near != best)]
        near = near[np.lexsort((near, boxes[near, 0]))]
        overlap = overlaps(box[None], boxes[near])[0]
        inside = intersections(box[None], boxes[near])[0] / boxes[near, 2:].prod(1).clip(max=w * h)
        free[near[(overlap > 0.3) | (inside > 0.7)]] = free[best] = False
        clusters.append(members := np.append(best, near[overlap > 0.5]))
        merged.append(np.average(boxes[members], 0, weights[members]))
    return np.reshape(merged, (-1, 4)), clusters
