"""Choosing what a model learns from, and recording that in the model."""

from collections.abc import Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path

from phaseface.datasets import splits
from phaseface.datasets.crops import Crop, read_crops, where
from phaseface.datasets.scenes import Scene, boxed, present, read_backgrounds, read_scenes
from phaseface.datasets.settings import BoxLabelSettings
from phaseface.errors import InputError
from phaseface.files import require_apart
from phaseface.media.folders import find
from phaseface.outs import out_file
from phaseface.training.recipes import (
    BlocksRecipe,
    EyesRecipe,
    GenderRecipe,
    PhotoSettings,
    Recipe,
    Result,
    SkinRecipe,
    TwoPassSettings,
)

TUNING_SHARE = 0.1


def training_scenes(
    data: Path, out: Path, recipe: PhotoSettings[Result]
) -> tuple[list[Scene], list[Scene]]:
    """Give the scenes to learn from, with any backgrounds last, and the others to tune on."""
    scenes = recipe.scenes(data)
    training = splits.for_training(scenes, recipe.split)
    if recipe.tune_split:
        tuning = splits.select(scenes, recipe.tune_split)
    else:
        labelled = [scene for scene in training if len(scene.faces)] or training
        drawn = splits.set_aside(labelled, TUNING_SHARE, "tune")
        tuning = [scene for scene, aside in zip(labelled, drawn, strict=True) if aside]
    found = find(list(map(str, recipe.backgrounds)), videos=False)
    backgrounds = read_backgrounds(path for path, _ in found)
    _protect(out, recipe.suffix, scenes + backgrounds)
    checked = partial(boxed, data, skip_missing=recipe.skip_missing)
    training = checked(splits.apart(data, training, tuning, recipe.exclude))
    return training + backgrounds, tuning and checked(tuning)


def negative_scenes(
    out: Path, recipe: TwoPassSettings | BlocksRecipe | SkinRecipe, taken: Sequence[Scene] = ()
) -> list[Scene]:
    """Give the recipe's ``negatives``, less the ``taken`` photos, which the detector has seen."""
    if not recipe.negatives:
        return []
    labels = BoxLabelSettings() if isinstance(recipe, SkinRecipe) else recipe
    # Their boxes only say where a detector is right to fire, so they are those of its own object.
    _protect(
        out, recipe.suffix, every := read_scenes(recipe.negatives, categories=labels.category or ())
    )
    seen = {scene.path.resolve() for scene in taken}
    new = [scene for scene in splits.for_training(every) if scene.path.resolve() not in seen]
    if not new:
        raise InputError(f"{recipe.negatives}: all its photos are in the training data already")
    return present(new, skip_missing=labels.skip_missing)


def training_crops(
    data: Path, out: Path, recipe: EyesRecipe | SkinRecipe | GenderRecipe
) -> list[Crop]:
    """Give the crops to learn from."""
    _protect(out, recipe.suffix, everyone := read_crops(data))
    return splits.for_training(where(everyone, recipe.where), recipe.split)


def notice(recipe: Recipe[Result], samples: Sequence[Scene | Crop]) -> str:
    """Say what a model was trained on, and under which terms."""
    boxes = [len(each.faces) for each in samples if isinstance(each, Scene)]
    seen = f"{sum(boxes)} boxes in {len(boxes)} pictures" if boxes else f"{len(samples)} faces"
    return f"Trained by phaseface {version('phaseface')} on {seen}. {recipe.terms}".strip()


def splits_of(samples: Sequence[Scene | Crop]) -> list[str]:
    """Name the splits that the labels give."""
    return sorted({each.split for each in samples} - {""})


def _protect(out: Path, suffix: str, samples: Sequence[Scene | Crop]) -> None:
    require_apart([out], {each.origin.rpartition(": ")[0] for each in samples})
    require_apart([out], (each.path for each in samples))
    out_file(out, suffix)
