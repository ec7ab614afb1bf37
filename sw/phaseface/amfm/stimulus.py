"""Frames that are hard for the AM-FM cores, worked out from the design."""

import numpy as np

from phaseface.amfm import reference
from phaseface.amfm.design import Design
from phaseface.words import Planes

Stimuli = dict[str, Planes]


def grey_frames(design: Design) -> Stimuli:
    """For ``hilbert``."""
    length = design.dc_length
    spike = np.arange(2 * length + 1) == length
    edge = np.arange(2 * length + 1) > length
    frames = {
        "flat 0": np.zeros((3, 12)),
        "flat 255": np.full((3, 12), 255),
        "DC blocker extremes": 255 * np.array([spike, ~spike, edge, ~edge]),
    }
    # Borders weigh some pixels more, so the worst row may be a short one.
    widest = len(design.dc_block) + len(design.hilbert) - 1
    matrices = [design.row_weights(width)[1] for width in range(1, widest + 1)]
    worst = max(matrices, key=lambda matrix: np.abs(matrix).sum(1).max())
    for name, weights in [
        ("Hilbert extremes", matrices[-1][widest // 2]),
        ("Hilbert extremes at a border", worst[np.abs(worst).sum(1).argmax()]),
    ]:
        frames[name] = 255 * np.array([weights > 0, weights < 0])
    return {name: frame[None].astype(np.int32) for name, frame in frames.items()}


def picture_frames(design: Design) -> Stimuli:
    """For ``amfm``."""
    return {**grey_frames(design), "gratings": gratings(design)}


def gratings(design: Design, width: int = 24) -> Planes:
    """A band for each channel, at the frequency where that channel leads the rest by most."""
    across, down = np.linspace(0, 0.9, 37) * np.pi, np.linspace(-1, 1, 65) * np.pi
    gains = reference.gains(design, across, down)
    y, x = np.indices((design.bank.shape[2], width))
    bands = []
    for channel, gain in enumerate(gains):
        lead = gain - np.delete(gains, channel, 0).max(0, initial=0)
        row, column = np.unravel_index(lead.argmax(), lead.shape)
        bands.append(np.rint(127.5 + 127.5 * np.cos(across[column] * x + down[row] * y)))
    return np.vstack(bands)[None].astype(np.int32)


def analytic_frames(design: Design) -> Stimuli:
    """For ``gabor``: a tile for each end of each response's range."""
    low, high = (ends[None, :, None, None] for ends in design.analytic.ends)
    tiles = np.vstack([np.where(design.bank > 0, high, low), np.where(design.bank > 0, low, high)])
    across = np.concatenate(np.array_split(tiles, 4), axis=3)
    return {"bank extremes": np.concatenate(list(across), axis=1)}


def response_frames(design: Design) -> Stimuli:
    """For ``dca``."""
    channels, largest = design.channels, design.polar.largest
    random = np.random.default_rng(0)
    # In row k every channel from k on has the same size, in an octant of its own.
    sizes = random.integers(0, largest + 1, (1, 2, channels, 8)).repeat(channels, 0)
    sizes = np.where(random.random((channels, 1, channels, 8)) < 0.5, sizes, sizes[:, ::-1])
    ties = sizes ^ -random.integers(0, 2, sizes.shape)
    ties *= np.tri(channels, dtype=int)[:, None, :, None]
    angle = np.linspace(0, 2 * np.pi, 512, endpoint=False).reshape(8, -1)
    radius = np.geomspace(2, largest, angle.shape[1])
    spiral = np.zeros((2 * channels, *angle.shape))
    spiral[-2:] = np.rint([radius * np.cos(angle), radius * np.sin(angle)])
    return {
        "ties": ties.reshape(2 * channels, channels, 8),
        "every phase": spiral.astype(np.int32),
        "near silence": random.integers(-2, 2, (2 * channels, 4, 16))
        * (random.random((4, 16)) < 0.7),
        "silence": -random.integers(0, 2, (2 * channels, 2, 16)),
    }
