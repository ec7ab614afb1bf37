"""Intensity profiles of an upright blob, and the eyes, noses and mouths that they suggest.

Points are x + iy in the blob's patch. A face's own frame has its origin between the eyes, and the
line from one to the other as its unit, so ``1j`` is about the mouth.
"""

import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.crops import Points
from phaseface.detectors.skin.blobs import PATCH, WIDTH
from phaseface.learners.margins import Reals
from phaseface.media.grey import Grey
from phaseface.simd import kernel

Profile = NDArray[np.float32]
Plane = NDArray[np.float32]
Mask = NDArray[np.uint8]

ROWS, SPOTS_A_ROW = 6, 3
MEASURES = (
    "eye distance", "off centre", "below the top", "tilt", "fainter eye", "darker eye", "bridge",
    "nose depth", "nose", "mouth depth", "mouth", "cheeks", "cheeks' skin", "forehead's skin",
    "eyes' skin", "eyes against cheeks", "brows", "under the eyes", "skin beside",
)  # fmt: skip
_MIDDLE = PATCH[0] // 2


@kernel
def vertical_profile(darkness: Plane, inside: Mask, start: int, stop: int) -> Profile:
    """Sum each row's squared darkness inside the blob, between two columns."""
    profile = np.zeros(len(darkness), np.float32)
    for y in range(len(darkness)):
        for x in range(start, stop):
            profile[y] += darkness[y, x] ** 2 * inside[y, x]
    return profile


@kernel
def _peaks(profile: Profile, most: int) -> NDArray[np.int64]:
    """The highest first."""
    places, heights, count = np.empty(most, np.int64), np.zeros(len(profile)), 0
    for k in range(1, len(profile) - 1):
        heights[k] = profile[k] * (profile[k - 1] < profile[k] >= profile[k + 1])
    while count < most and heights.max() > 0:
        places[count] = heights.argmax()
        heights[places[count]] = 0
        count += 1
    return places[:count]


@kernel
def dark_spots(darkness: Plane, inside: Mask, start: int, stop: int) -> Points:
    """Feature rows from the vertical profile, then places on each from its horizontal one."""
    spots = []
    for y in _peaks(vertical_profile(darkness, inside, start, stop), ROWS):
        across = np.empty(stop - start, np.float32)
        for x in range(start, stop):
            across[x - start] = darkness[y - 1 : y + 2, x].sum() * inside[y, x]
        for x in _peaks(across, SPOTS_A_ROW):
            row = y - 1 + darkness[y - 1 : y + 2, start + x].argmax()
            spots.append(complex(start + x + 0.5, row + 0.5))
    return np.array(spots, np.complex128)


@kernel
def eye_pairs(darkness: Plane, inside: Mask) -> Points:
    """Each half has its own rows, since a face is seldom quite as upright as its blob."""
    rights, pairs = dark_spots(darkness, inside, _MIDDLE - 3, PATCH[0]), []
    for left in dark_spots(darkness, inside, 0, _MIDDLE + 3):
        for right in rights:
            axis = right - left
            if 0.2 * WIDTH < abs(axis) < 0.8 * WIDTH and abs(axis.imag) < 0.7 * axis.real:
                pairs.extend([left, right])
    return np.array(pairs, np.complex128).reshape(-1, 2)


@kernel
def _level(plane: Plane | Grey, eyes: Points, across: float, down: float) -> float:
    point = (eyes[0] + eyes[1]) / 2 + complex(across, down) * (eyes[1] - eyes[0])
    x, y = min(max(point.real, 0), PATCH[0] - 1), min(max(point.imag, 0), PATCH[1] - 1)
    return np.float64(plane[int(y), int(x)])


@kernel
def _both(plane: Plane | Grey, eyes: Points, across: float, down: float) -> float:
    return (_level(plane, eyes, -across, down) + _level(plane, eyes, across, down)) / 2


@kernel
def _darkest_row(darkness: Plane, eyes: Points, reach: float, usual: Reals) -> tuple[float, float]:
    """Its depth and darkness, down the midline, weighed by the ``usual`` mean and deviation."""
    best, found = -1.0, (usual[0], 0.0)
    for step in range(-5, 6):
        depth = usual[0] + 0.4 * step * usual[1]
        dark = _both(darkness, eyes, reach, depth) + _both(darkness, eyes, reach / 3, depth)
        likely = (dark + 0.02) * np.exp(-0.5 * (0.4 * step) ** 2)
        if likely > best:
            best, found = likely, (depth, dark)
    return found


@kernel
def measure(
    pairs: Points, grey: Grey, darkness: Plane, odds: Plane, inside: Mask, depths: Reals
) -> Reals:
    """``[pair][measure]``. ``depths`` is ``[nose, mouth][mean, deviation]``."""
    out, top = np.empty((len(pairs), len(MEASURES))), inside.argmax() // PATCH[0]
    for k in range(len(pairs)):
        eyes = pairs[k]
        centre, axis = (eyes[0] + eyes[1]) / 2, eyes[1] - eyes[0]
        left, right = _level(darkness, eyes, -0.5, 0), _level(darkness, eyes, 0.5, 0)
        nose_depth, nose = _darkest_row(darkness, eyes, 0.15, depths[0])
        mouth_depth, mouth = _darkest_row(darkness, eyes, 0.3, depths[1])
        out[k] = (
            abs(axis) / WIDTH,
            abs(centre.real - _MIDDLE) / WIDTH,
            (centre.imag - top) / abs(axis),
            abs(axis.imag) / abs(axis),
            min(left, right),
            max(left, right),
            _both(darkness, eyes, 0.05, 0.05),
            nose_depth,
            nose,
            mouth_depth,
            mouth,
            _both(darkness, eyes, 0.5, 0.45) + _both(darkness, eyes, 0.6, 0.6),
            _both(odds, eyes, 0.5, 0.5) + _both(odds, eyes, 0.05, 0.35),
            _both(odds, eyes, 0.2, -0.55),
            _both(odds, eyes, 0.5, 0) - _both(odds, eyes, 0.5, 0.5),
            (_both(grey, eyes, 0.5, 0) + 8) / (_both(grey, eyes, 0.5, 0.45) + 8),
            max(_both(darkness, eyes, 0.5, -0.24), _both(darkness, eyes, 0.5, -0.34)),
            _both(darkness, eyes, 0.5, 0.28),
            _both(odds, eyes, 1.5, 0.5),
        )
    return out
