"""Training a ``blocks`` detector: its data, its checkpoint and its threshold."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from importlib.metadata import version
from pathlib import Path

from phaseface.amfm.design import Design
from phaseface.checkpoints import Checkpoint, begun_with
from phaseface.datasets.scenes import Scene, fingerprint
from phaseface.detectors.blocks.model import BlockModel, plain_threshold
from phaseface.evaluation.plots import plot_history
from phaseface.evaluation.thresholds import threshold_for
from phaseface.files import require_ours
from phaseface.heartbeat import Progress
from phaseface.learners import using_torch
from phaseface.training.data import negative_scenes, splits_of, training_scenes
from phaseface.training.recipes import BlocksRecipe
from phaseface.training.results import ModelCard, TrainedBlocks


def train(data: Path, out: Path, recipe: BlocksRecipe, progress: Progress) -> TrainedBlocks:
    """Fit the CNN, set its threshold, and write it with a plot of its learning curves."""
    require_ours([curves := out.with_name(f"{out.stem}-curves.png")])
    design = (
        Design.load(recipe.design) if recipe.design else Design.to_resume(begun_with(out, "design"))
    )
    scenes, tuning = training_scenes(data, out, recipe)
    unseen = tuning + negative_scenes(out, recipe, scenes + tuning)
    with using_torch(recipe.threads):
        from phaseface.training.cnn import Hyperparameters, fit_cnn

        chosen = Hyperparameters.of(recipe)
        sources = {"design": design.digest, "data": fingerprint(scenes)}
        checkpoint = Checkpoint(out, asdict(chosen) | sources)
        checkpoint.load()  # a refusal should come before the pictures are read
        model, history = fit_cnn(chosen, design, scenes, tuning, checkpoint, progress)
    progress("setting the threshold")
    model = with_threshold(model, unseen, recipe.threads)
    card = ModelCard(
        parameters=model.card["parameters"],
        phaseface=version("phaseface"),
        pictures=len(scenes),
        boxes=sum(len(scene.faces) for scene in scenes),
        splits=splits_of(scenes),
        seed=recipe.seed,
        terms=recipe.terms,
        epochs=chosen.epochs,
    )
    replace(model, card=asdict(card)).save(out)
    plot_history(history, curves)
    checkpoint.discard()
    return TrainedBlocks(
        out=out, curves=curves, **vars(card), history=history, min_score=model.least
    )


def with_threshold(
    model: BlockModel, unseen: Sequence[Scene], threads: int | None = None
) -> BlockModel:
    """The same network, with its default threshold set on pictures that it has not learnt from."""
    lowest = plain_threshold(model.network)
    detect = partial(model.detect, least=lowest)
    return replace(model, least=threshold_for(detect, unseen, lowest=lowest, threads=threads))
