"""Which face in a crowd stands out, after Kumar and others (2015)."""

import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from phaseface.faces import Boxes
from phaseface.media.grey import Grey
from phaseface.media.images import resize

SIGMA = 0.15
"""Of the picture's width."""
SIDE = 64
"""Faces are segmented at one size, so that their counts compare."""
SPATIAL_BANDWIDTH, COLOUR_BANDWIDTH = 6, 16
SMALLEST_SEGMENT = 12


def saliencies(means: NDArray[Any], boxes: Boxes, sigma: float) -> NDArray[np.float64]:
    """Exactly rounded sums, so that the order of the faces changes nothing."""
    centres = (boxes[:, :2] + boxes[:, 2:] / 2) @ (1, 1j)
    floor = 1 / (sigma * math.sqrt(2 * math.pi))

    def one(k: int) -> float:
        nearness = np.exp(-0.5 * np.square(np.abs(centres - centres[k]) / sigma))
        return math.fsum(np.delete((np.abs(means - means[k]) + floor) * nearness, k))

    return np.array([one(k) for k in range(len(boxes))])


def segments(grey: Grey) -> int:
    """Mean shift, then the regions of nearly one level that are more than specks."""
    face = np.dstack([resize(grey, (SIDE, SIDE))] * 3)  # OpenCV filters only three channels
    modes = cv2.pyrMeanShiftFiltering(face, SPATIAL_BANDWIDTH, COLOUR_BANDWIDTH, maxLevel=0)
    flat, index = modes.reshape(-1, 3).astype(float), np.arange(SIDE**2).reshape(SIDE, SIDE)
    first, second = np.append(index[:-1], index[:, :-1]), np.append(index[1:], index[:, 1:])
    alike = np.linalg.norm(flat[first] - flat[second], axis=1) <= COLOUR_BANDWIDTH / 4
    links = coo_array((alike[alike], (first[alike], second[alike])), (SIDE**2, SIDE**2))
    sizes = np.bincount(connected_components(links, directed=False)[1])
    return max(int((sizes >= SMALLEST_SEGMENT).sum()), 1)


def assess(
    grey: Grey, boxes: NDArray[np.int64], sigma: float | None = None
) -> list[dict[str, Any]]:
    """For each box, which must be inside the picture: its figures, its rank, and the verdicts."""
    if not len(boxes):
        return []
    faces = [grey[y : y + h, x : x + w] for x, y, w, h in boxes]
    means, counts = np.array([face.mean() for face in faces]), list(map(segments, faces))
    scores = saliencies(means, boxes * 1.0, sigma or SIGMA * grey.shape[1])
    ranks = np.lexsort((*boxes.T[[3, 2, 0, 1]], -scores)).argsort() + 1
    found, usual_score, usual_count = [], np.median(scores), np.median(counts)
    for mean, count, score, rank in zip(means, counts, scores, ranks, strict=True):
        salient, detailed = score >= usual_score, count >= usual_count
        recognised = ("better" if salient else "average") if detailed else "less"  # their table 5
        found.append(
            {"mean": float(mean), "segments": count, "saliency": float(score), "rank": int(rank)}
            | {"attention": "more" if salient else "less"}
            | {"recognition": recognised, "identification": recognised}
        )
    return found
