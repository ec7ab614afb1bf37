"""Training each kind of model from labelled pictures."""

from importlib import import_module
from pathlib import Path
from typing import Any

from phaseface.errors import InputError
from phaseface.heartbeat import Progress, logged
from phaseface.outs import out_file
from phaseface.training.recipes import (
    BlocksRecipe,
    CascadeRecipe,
    EyesRecipe,
    GenderRecipe,
    NeighboursRecipe,
    Recipe,
    Result,
    SkinRecipe,
    SvmRecipe,
)

__all__ = [
    "BlocksRecipe",
    "CascadeRecipe",
    "EyesRecipe",
    "GenderRecipe",
    "NeighboursRecipe",
    "SkinRecipe",
    "SvmRecipe",
    "train",
]

RECIPES: tuple[type[Recipe[Any]], ...] = (
    BlocksRecipe,
    CascadeRecipe,
    SvmRecipe,
    NeighboursRecipe,
    SkinRecipe,
    EyesRecipe,
    GenderRecipe,
)


def train(
    data: str | Path, out: str | Path, recipe: Recipe[Result], *, progress: Progress = logged
) -> Result:
    """Train a model and write it, as ``phaseface train`` does.

    Parameters
    ----------
    data
        The annotation file or folder: photos with boxes, or for ``SkinRecipe``, ``EyesRecipe`` and
        ``GenderRecipe``, face crops.
    out
        The model's file. A cascade or a CNN keeps a checkpoint beside it, and the same call
        resumes from that.
    recipe
        The kind of model, the splits to use, and the hyperparameters.
    progress
        A function that is told of each step. By default they go to the ``phaseface`` logger.

    Returns
    -------
    Trained
        The model's path and figures, in the class of ``training.results`` that suits the recipe.

    Examples
    --------
    >>> from phaseface.datasets.samples import sample_data
    >>> with sample_data() as folder:
    ...     small = CascadeRecipe(stages=1, samples=100, features=100, stage_nodes=2, generations=0)
    ...     cascade = train(folder / "faces.csv", folder / "face.xml", small)
    ...     masks = train(folder / "crops.csv", folder / "mask.npz", GenderRecipe(column="mask"))
    >>> cascade.stages, masks.faces
    (1, {'no': 15, 'yes': 15})
    """
    from phaseface.files import require_apart, reserved

    read = (value for value in recipe.given().values() if isinstance(value, Path))
    require_apart([Path(out)], [data, *read])
    # A file that exists is checked once the labels are read, as it may be one of the inputs.
    out = Path(out) if Path(out).is_file() else out_file(out, recipe.suffix)
    if out.is_dir():
        raise InputError(f"{out}: --out names the model's file, and this is a folder")
    trainer = import_module(f"{__name__}.{recipe.kind}")
    with reserved(out):
        trained: Result = trainer.train(Path(data), out, recipe, progress)
    return trained
