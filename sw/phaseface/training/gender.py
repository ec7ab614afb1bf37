"""Training a classifier of faces on any label with two values."""

from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from phaseface.attributes.classifiers import CLASSIFIERS, Classifier
from phaseface.attributes.model import AttributeModel, prepare_crops, usual_preparation
from phaseface.datasets.crops import labelled
from phaseface.detectors.eyes import EyeFinder
from phaseface.errors import InputError
from phaseface.heartbeat import Progress
from phaseface.learners import using_torch
from phaseface.training.data import notice, splits_of, training_crops
from phaseface.training.recipes import GenderRecipe
from phaseface.training.results import TrainedClassifier

_PARAMETERS = {"epochs": "epochs", "rounds": "rounds", "input": "inputs"}
"""The classifiers' own names for a recipe's fields."""


def train(data: Path, out: Path, recipe: GenderRecipe, progress: Progress) -> TrainedClassifier:
    """Align the faces, fit the classifier, and write it with its eye finder."""
    kind, classifier = recipe.classifier, _unfitted(recipe)
    preparation = replace(usual_preparation(kind), **recipe.given("size", "crop"))
    column, crops, labels = labelled(training_crops(data, out, recipe), recipe.column)
    if len(values := sorted(set(labels))) != 2:
        raise InputError(
            f"{column} must have two values, not {len(values)}: {', '.join(values):.99}"
        )
    with using_torch(recipe.threads) if kind == "network" else nullcontext():
        finder = EyeFinder.load(recipe.eyes)
        progress(f"Preparing {len(crops)} faces")
        faces = prepare_crops(crops, preparation, finder, recipe.align)
        progress(f"Training the {kind} classifier")
        classifier.fit(faces, labels)
    AttributeModel(
        kind=kind,
        classifier=classifier,
        column=column,
        preparation=preparation,
        finder=finder,
        card={"notice": notice(recipe, crops), "seed": recipe.seed, "splits": splits_of(crops)},
    ).save(out)
    counts = {value: labels.count(value) for value in values}
    return TrainedClassifier(out=out, classifier=kind, column=column, faces=counts)


def _unfitted(recipe: GenderRecipe) -> Classifier:
    classifier = CLASSIFIERS[recipe.classifier](seed=recipe.seed)
    for name, value in recipe.given(*_PARAMETERS).items():
        if _PARAMETERS[name] not in classifier.get_params():
            raise InputError(f"--{name} does not apply to the {recipe.classifier} classifier")
        classifier.set_params(**{_PARAMETERS[name]: value})
    return classifier
