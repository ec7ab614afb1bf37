"""Fitting any of the CNNs to scenes, with PyTorch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from phaseface.amfm.design import Design
from phaseface.amfm.model import demodulate
from phaseface.checkpoints import Checkpoint
from phaseface.datasets.scenes import Scene, common_style
from phaseface.detectors.blocks import coding, inputs
from phaseface.detectors.blocks.model import FAINTEST_SCORE, BlockModel, plain_threshold
from phaseface.evaluation.blocks import BlockScaling, block_auc
from phaseface.faces import BLOCK
from phaseface.heartbeat import Progress
from phaseface.learners.descent import Batch, History, Lesson, fit, to_onnx
from phaseface.training import crops, networks, tiles
from phaseface.training.recipes import (
    BlocksRecipe,
)

CROPS_A_STEP = 32
CROPS_A_FACE = 2
"""In an epoch."""


@dataclass(frozen=True, kw_only=True)
class Hyperparameters:
    """What the weights depend on, with the defaults that suit the network filled in."""

    network: str
    input: str
    epochs: int
    seed: int
    pool: int
    size: tuple[int, int] | None

    @classmethod
    def of(cls, recipe: BlocksRecipe) -> "Hyperparameters":
        """Take them from a recipe."""
        shown, epochs = ("polar", 60) if recipe.network == "frame" else ("fm", 10)
        return cls(
            network=recipe.network,
            input=recipe.input or shown,
            epochs=recipe.epochs or epochs,
            seed=recipe.seed,
            pool=recipe.pool,
            size=recipe.size,
        )


def fit_cnn(
    recipe: Hyperparameters,
    design: Design,
    scenes: Sequence[Scene],
    tuning: Sequence[Scene],
    checkpoint: Checkpoint,
    progress: Progress,
) -> tuple[BlockModel, History]:
    """Fit the CNN. ``tuning`` gives each epoch's AUC, and has no effect on the weights."""
    demodulator = partial(demodulate, design=design, threads=1)
    blank = BlockModel(
        network=recipe.network,
        input=recipe.input,
        design=design,
        graphs=(),
        least=plain_threshold(recipe.network),
        style=common_style(scenes),
    )
    depth = len(inputs.planes(np.zeros((1, 1), np.uint8), recipe.input, demodulator, 1))
    whole, scaling = recipe.network == "frame", BlockScaling(recipe.size)
    shape, free = ((1, depth, 64, 64), [2, 3]) if whole else ((1, depth, BLOCK, BLOCK), [0])

    def stored(network: nn.Module) -> BlockModel:
        return replace(blank, graphs=(to_onnx(network, shape, free),))

    def watch(network: nn.Module, history: History) -> None:
        last = history[-1]
        detect = partial(stored(network).detect, least=1 - FAINTEST_SCORE)
        if (auc := block_auc(detect, tuning, scaling)) is not None:
            last["auc"] = auc
        figures = ", ".join(f"{name} {value:.4g}" for name, value in last.items())
        progress(f"epoch {len(history)} of {recipe.epochs}: {figures}")

    if whole:
        source = crops.Crops(scenes)

        def batch(random: np.random.Generator) -> Batch:
            drawn = [source.draw(random) for _ in range(CROPS_A_STEP)]
            shown = [inputs.planes(grey, recipe.input, demodulator, 1) for grey, _ in drawn]
            return np.stack(shown), np.stack([targets for _, targets in drawn])

        faces = sum(len(scene.faces) for scene in scenes)
        steps = max(CROPS_A_FACE * faces // CROPS_A_STEP, 8)
        build: Callable[[], nn.Module] = partial(networks.whole_frame, depth)
        lesson = Lesson(
            batch=batch, loss=_frame_loss, epochs=recipe.epochs, steps=steps, rate=1e-2, decay=0.05
        )
    else:
        blocks = tiles.Blocks.of(scenes, scaling, recipe.input, demodulator)
        build, lesson = tiles.block_lesson(blocks, recipe.network, recipe.pool, recipe.epochs)
    network, history = fit(build, lesson, recipe.seed, watch=watch, checkpoint=checkpoint)
    model, count = stored(network), networks.parameters(network)
    if recipe.network == "multi":
        grid = tiles.grid_for(blocks)
        second, _ = tiles.fit_multi(blocks, blocks.predict(network), grid, recipe.seed)
        graphs = *model.graphs, to_onnx(second, (1, grid[0] * grid[1]), [0])
        model, count = replace(model, graphs=graphs, grid=grid), count + networks.parameters(second)
    return replace(model, card={"parameters": count}), history


def _frame_loss(outputs: Tensor, targets: Tensor) -> Tensor:
    heat, heat_weight, share_weight = targets[:, 0], *targets[:, coding.OUTPUTS :].unbind(1)
    entropy = binary_cross_entropy_with_logits(outputs[:, :2], targets[:, :2], reduction="none")
    # Nearly every cell is easy background, so each counts by how wrong it is.
    focus = (torch.sigmoid(outputs[:, 0]) - heat).square()
    box_error = (outputs[:, 2:] - targets[:, 2 : coding.OUTPUTS]).abs().sum(1)
    per_face = (4 * focus * entropy[:, 0] * heat_weight + box_error * heat**2).sum()
    return per_face / heat.sum().clamp(min=8) + 2 * (entropy[:, 1] * share_weight).mean()
