"""Frames cut into blocks, each with the share of it that is face, and the CNNs that learn them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray
from torch import nn

from phaseface.amfm.result import Demodulator
from phaseface.arrays import spooled
from phaseface.datasets.scenes import Scene
from phaseface.detectors.blocks import inputs
from phaseface.evaluation.blocks import BlockScaling, Targets
from phaseface.faces import BLOCK
from phaseface.learners.descent import Batch, History, Lesson, fit, predict
from phaseface.media.grey import Grey
from phaseface.training import networks

BLOCKS_A_STEP = 64
BLOCKS_AN_EPOCH = 16_384
"""Drawn at random, so that an epoch's time compares between data sets."""

RARE = 0.1
"""With less of the frames than this being face, a network that started at a half would rush to
zero and stay there."""

Grid = tuple[int, int]
Shares = NDArray[np.float32]


@dataclass(frozen=True)
class Blocks:
    """The 50x50 blocks of a set of frames, with their targets."""

    pixels: NDArray[np.float16]
    """``[block][plane][row][column]``, frame after frame."""
    targets: Targets
    grids: list[Grid]

    @classmethod
    def of(
        cls,
        scenes: Sequence[Scene],
        scaling: BlockScaling,
        kind: str,
        demodulator: Demodulator,
        relight: Callable[[Grey], Grey] = lambda grey: grey,
    ) -> "Blocks":
        """Cut that ``kind`` of input from each scene."""
        targets = []

        def cut(grey: Grey, own: Targets) -> NDArray[np.float16]:
            targets.append(own)
            padded = inputs.planes(relight(grey), kind, demodulator, BLOCK)
            return inputs.cut(padded).astype(np.float16)

        pixels, shapes = spooled((cut(*each) for each in scaling.frames(scenes)), np.float16)
        grids = [(len(each.shares), each.shares.shape[1]) for each in targets]
        return cls(pixels.reshape(-1, *shapes[0][1:]), Targets.joined(targets), grids)

    def predict(self, network: nn.Module) -> Shares:
        """Give the network's share for each block."""
        return predict(network, self.pixels).ravel()

    def places(self, grid: Grid) -> NDArray[np.bool_]:
        """``[frame][place in the grid]``: whether the frame has a block there."""
        rows, columns = np.indices(grid).reshape(2, -1)
        return np.array([(rows < height) & (columns < width) for height, width in self.grids])

    def by_frame(self, values: Shares, grid: Grid) -> Shares:
        """Lay a value for each block out as ``[frame][place in the grid]``, padded with zeros."""
        places = self.places(grid)
        out = np.zeros(places.shape, np.float32)
        out[places] = values
        return out


def grid_for(*sets: Blocks) -> Grid:
    """The smallest that holds every frame."""
    rows, columns = np.max([grid for blocks in sets for grid in blocks.grids], 0).tolist()
    return rows, columns


def block_lesson(
    blocks: Blocks, network: str, pool: int, epochs: int
) -> tuple[Callable[[], nn.Module], Lesson]:
    """Give the maker of a CNN for single blocks, and the lesson that fits it."""
    usable, depth = np.flatnonzero(blocks.targets.counted), blocks.pixels.shape[1]

    def batch(random: np.random.Generator) -> Batch:
        drawn = random.choice(usable, BLOCKS_A_STEP)
        return blocks.pixels[drawn], blocks.targets.shares[drawn, None]

    steps = max(min(len(usable), BLOCKS_AN_EPOCH) // BLOCKS_A_STEP, 4)
    lesson = Lesson(batch=batch, epochs=epochs, steps=steps, rate=2e-3)
    if network == "mobilenet":
        return partial(_started, blocks, networks.mobilenet, depth), lesson
    # With nothing to normalise it, a fast start can drive the output to zero for good.
    return partial(_started, blocks, networks.single_block, depth, pool), replace(
        lesson, warm_up=46
    )


def _started(blocks: Blocks, build: Callable[..., nn.Module], *sizes: int) -> nn.Module:
    network = build(*sizes)
    if 0 < (usual := float(blocks.targets.shares.mean())) < RARE:
        *_, last_bias = network.parameters()
        nn.init.constant_(last_bias, math.log(usual))
    return network


def fit_multi(blocks: Blocks, single: Shares, grid: Grid, seed: int) -> tuple[nn.Module, History]:
    """Fit the network that refines a whole frame's ``single`` shares."""
    given, wanted = blocks.by_frame(single, grid), blocks.by_frame(blocks.targets.shares, grid)

    def batch(random: np.random.Generator) -> Batch:
        drawn = random.integers(len(given), size=32)
        return given[drawn], wanted[drawn]

    lesson = Lesson(batch=batch, epochs=30, steps=max(len(given) // 32, 4), rate=1e-2)
    return fit(partial(_started, blocks, networks.multi_block, given.shape[1]), lesson, seed)
