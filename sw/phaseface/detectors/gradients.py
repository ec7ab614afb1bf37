"""What the second pass sees of a window: histograms of its gradients, along a few axes."""

import numpy as np
from numpy.typing import NDArray

from phaseface.haar.features import Size
from phaseface.learners.pool import Patches, Vectors
from phaseface.simd import kernel

DIRECTIONS = 8
MAIN_AXES = 63
DISCRIMINANT = 0.3
"""The spread along Fisher's discriminant, where that of all the main axes together is 1."""


def histograms(patches: Patches) -> Vectors:
    """``[sample][cell and direction]``: the root of each direction's share of a cell's gradient."""
    count, height, width = patches.shape
    across, down = _cells((width, height))
    out = np.zeros((count, down * across, DIRECTIONS), np.float32)
    cells = np.add.outer(
        np.arange(height) * down // height * across, np.arange(width) * across // width
    )
    _count(np.ascontiguousarray(patches), cells, out)
    return out.reshape(count, down * across * DIRECTIONS)


def length(window: Size) -> int:
    """How many numbers the histograms of a window have."""
    across, down = _cells(window)
    return across * down * DIRECTIONS


def axes(faces: Vectors, others: Vectors) -> Vectors:
    """A projection onto the main axes, whitened, and onto Fisher's discriminant."""
    scatter = (np.cov(faces, rowvar=False) + np.cov(others, rowvar=False)) / 2
    # Without a floor, the axes along which a few samples happen to agree would count the most.
    scatter += (0.3 * scatter.diagonal().mean() + 1e-6) * np.eye(len(scatter))
    spreads, main = (each[..., -MAIN_AXES:] for each in np.linalg.eigh(scatter))
    apart = np.linalg.solve(scatter, faces.mean(0) - others.mean(0))
    apart *= DISCRIMINANT / np.sqrt(apart @ scatter @ apart + 1e-12)
    return np.column_stack([main / np.sqrt(spreads * len(spreads)), apart]).astype(np.float32)


def _cells(window: Size) -> Size:
    side = max(round(max(window) / 7), 2)
    return max(window[0] // side, 1), max(window[1] // side, 1)


@kernel
def _count(patches: Patches, cells: NDArray[np.int64], out: Vectors) -> None:
    """A gradient is the sum of a part along an axis and a part along a diagonal."""
    _, height, width = patches.shape
    for n in range(len(patches)):
        patch, bins, total = patches[n], out[n], np.float32(0)
        for y in range(height):
            above, row, below = patch[max(y - 1, 0)], patch[y], patch[min(y + 1, height - 1)]
            for x in range(width):
                dx = np.int32(row[min(x + 1, width - 1)]) - np.int32(row[max(x - 1, 0)])
                dy = np.int32(below[x]) - np.int32(above[x])
                straight = np.float32(abs(abs(dx) - abs(dy)))
                slanting = np.float32(2**0.5) * np.float32(min(abs(dx), abs(dy)))
                right, down, steep = int(dx > 0), int(dy > 0), int(abs(dy) > abs(dx))
                cell = np.uint64(cells[y, x])
                bins[cell, np.uint64(steep * (2 + down - right) + right)] += straight
                bins[cell, np.uint64(4 + 2 * down + right)] += slanting
                total += straight + slanting
        for shares in bins:
            # A share of the window's mean keeps the noise of a smooth cell small.
            gain = np.float32(1 / (shares.sum() + total / (2 * len(bins)) + 1))
            for direction in range(DIRECTIONS):
                shares[direction] = np.sqrt(shares[direction] * gain)
