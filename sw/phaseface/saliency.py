"""Which face in a crowd stands out, after Kumar and others (2015)."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from phaseface.backends import Backend
from phaseface.detectors import DetectorSettings, load
from phaseface.detectors.loading import require_unused
from phaseface.errors import InputError
from phaseface.faces import Boxes, Face, clipped, intersections
from phaseface.media.grey import Grey
from phaseface.media.images import resize, to_grey
from phaseface.media.pictures import Picture, Pixels, pixels_of

SIGMA = 0.15
"""Of the picture's width."""
SIDE = 64
"""Faces are segmented at one size, so that their counts compare."""
SPATIAL_BANDWIDTH, COLOUR_BANDWIDTH = 6, 16
SMALLEST_SEGMENT = 12


class RankedFace(NamedTuple):
    x: int
    y: int
    w: int
    h: int
    score: float
    mean: float
    """Its mean grey level."""
    segments: int
    saliency: float
    rank: int
    """The most salient face has 1."""
    attention: str
    recognition: str
    identification: str
    """The three verdicts of the paper's table 5."""


def rank_faces(
    picture: Picture,
    boxes: ArrayLike | None = None,
    *,
    sigma: float | None = None,
    backend: Backend | None = None,
    threads: int | None = None,
    **settings: Any,
) -> list[RankedFace]:
    """Rank the faces in a crowd by how much each stands out, as ``phaseface saliency`` does.

    Parameters
    ----------
    picture
        A path, a 2-D array of grey levels, an 8-bit RGB array, or a frame of a video.
    boxes
        Rows of x, y, w, h and any score, or faces from :func:`phaseface.detect`. Without them, a
        detector finds the faces.
    sigma
        How far a face's influence reaches, in pixels. The default is 0.15 of the picture's width.
    backend, threads, **settings
        As for :func:`phaseface.detect`.

    Returns
    -------
    list of RankedFace
        The faces in their own order. Each has its ``saliency`` and ``rank`` beside its box.

    Examples
    --------
    >>> crowd = np.zeros((20, 60), np.uint8)
    >>> crowd[:, 20:40] = 200
    >>> [face.rank for face in rank_faces(crowd, [(x, 0, 20, 20) for x in (0, 20, 40)])]
    [2, 1, 3]
    """
    finding = DetectorSettings(**settings)
    if sigma is not None and not 0 < sigma < math.inf:
        raise InputError(f"sigma must be a positive number of pixels, not {sigma}")
    if boxes is None:
        detector = load(finding, backend, threads=threads)
        pixels = pixels_of(picture, colour=detector.colour)
        return ranking(pixels, detector(pixels).faces, sigma)
    require_unused(finding, backend)
    grey = pixels_of(picture)
    return ranking(grey, _inside(np.asarray(boxes, float), grey), sigma)


def _inside(rows: Boxes, grey: Grey) -> list[Face]:
    if not rows.size:
        return []
    if rows.shape[1:] not in [(4,), (5,)]:
        raise InputError(f"boxes are rows of x, y, w, h and any score, not shape {rows.shape}")
    picture = np.array([[0, 0, *grey.shape[::-1]]], float)
    if not (intersections(rows[:, :4], picture) > 0).all():
        raise InputError("a box is empty, or outside the {1}x{0} picture".format(*grey.shape))
    scores = rows[:, 4].tolist() if rows.shape[1] == 5 else [1.0] * len(rows)
    boxes = clipped(rows[:, :4], grey.shape).tolist()
    return [Face._make([*box, score]) for box, score in zip(boxes, scores, strict=True)]


def saliencies(means: NDArray[np.float64], boxes: Boxes, sigma: float) -> NDArray[np.float64]:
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


def ranking(pixels: Pixels, faces: Sequence[Face], sigma: float | None = None) -> list[RankedFace]:
    """Give the figures, the rank and the verdicts of faces that are inside the picture."""
    if not faces:
        return []
    grey, boxes = to_grey(pixels), np.array([face[:4] for face in faces], int)
    crops = [grey[y : y + h, x : x + w] for x, y, w, h in boxes]
    means, counts = np.array([crop.mean() for crop in crops]), list(map(segments, crops))
    scores = saliencies(means, boxes * 1.0, sigma or SIGMA * grey.shape[1])
    ranks = np.lexsort((*boxes.T[[3, 2, 0, 1]], -scores)).argsort() + 1
    found, usual_score, usual_count = [], np.median(scores), np.median(counts)
    for face, mean, count, score, rank in zip(faces, means, counts, scores, ranks, strict=True):
        salient, detailed = score >= usual_score, count >= usual_count
        recognised = ("better" if salient else "average") if detailed else "less"  # their table 5
        figures = float(mean), count, float(score), int(rank)
        verdicts = "more" if salient else "less", recognised, recognised
        found.append(RankedFace(*face, *figures, *verdicts))
    return found
