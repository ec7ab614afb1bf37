"""Connected regions of skin, each cut out upright and at one size."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from phaseface.detectors.skin.colour import Odds
from phaseface.media.grey import Grey
from phaseface.media.warping import Transform, transform, warp

Outline = NDArray[np.int32]

LEVELS = (-1.0, 0.5, 1.7, 2.6)
"""Log odds. No one cut both holds a shaded face together and parts a lit one from a wooden wall."""
SMALLEST_AREA = 150
"""In cells of the map of odds."""
MOST_BLOBS = 48
MOST_DEGREES = 20
WIDTH = 40
PATCH = (64, 88)
_CLOSING = np.ones((9, 9), np.uint8)


class Blob(NamedTuple):
    """A region of skin, with upright patches of the picture around it."""

    outline: Outline
    """On the map of odds."""
    by: Transform
    """From the picture to the patches."""
    grey: Grey
    darkness: NDArray[np.float32]
    """How much darker each pixel is than its surroundings, as a share of their level."""
    odds: Odds
    inside: NDArray[np.uint8]


def find_blobs(grey: Grey, odds: Odds) -> list[Blob]:
    """The largest first. ``odds`` may be coarser than the picture."""
    outlines = sorted(_outlines(odds), key=cv2.contourArea, reverse=True)
    return [_upright(grey, odds, outline) for outline in outlines[:MOST_BLOBS]]


def _outlines(odds: Odds) -> Iterator[Outline]:
    """Of the components at each level, less those that another level has already given."""
    seen: list[NDArray[np.int64]] = []
    for level in LEVELS:
        mask = cv2.morphologyEx((odds > level).view(np.uint8), cv2.MORPH_OPEN, _CLOSING[:3, :3])
        for contour in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            x, y, w, h = cv2.boundingRect(contour)
            if w * h < SMALLEST_AREA or w > 3 * h or h > 4 * w:
                continue
            edges = np.array([x, y, x + w, y + h])
            if not seen or np.abs(seen - edges).max(1).min() > 0.08 * min(w, h):
                seen.append(edges)
                yield np.asarray(contour, np.int32)


def _upright(grey: Grey, odds: Odds, outline: Outline) -> Blob:
    hull = cv2.convexHull(outline)  # takes in an eye that hair or shade joins to the outside
    moments = cv2.moments(hull)
    area = max(moments["m00"], 1)
    xx, xy, yy = (moments[name] / area for name in ("mu20", "mu11", "mu02"))
    # The long axis, trusted as far as the blob is tall. An ellipse is four deviations wide.
    degrees = min(max(-math.degrees(math.atan2(xy, yy)) * 1.5, -MOST_DEGREES), MOST_DEGREES)
    width = 4 * math.sqrt(max(xx - xy**2 / max(yy, 1), 4))
    centre = moments["m10"] / area + 0.5, moments["m01"] / area + 0.5
    from_map = transform(centre, WIDTH / width, degrees, PATCH)
    by = from_map * (*np.divide(odds.shape, grey.shape)[::-1], 1)

    patch = np.asarray(cv2.GaussianBlur(warp(grey, by, PATCH), (5, 3), 0), np.uint8)
    light = cv2.morphologyEx(patch, cv2.MORPH_CLOSE, _CLOSING).astype(np.float32)
    inside = np.zeros(PATCH[::-1], np.uint8)
    corners = (hull[:, 0] + 0.5) @ from_map[:, :2].T + from_map[:, 2]
    cv2.fillConvexPoly(inside, corners.astype(np.int32), (1,))
    own = np.asarray(warp(odds, from_map, PATCH, smooth=False), np.float32)  # type: ignore[arg-type]
    return Blob(outline, by, patch, (light - patch) / (light + 16), own, inside)
