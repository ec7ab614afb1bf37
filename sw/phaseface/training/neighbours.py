"""Training the ``neighbours`` detector, whose second pass is k-NN."""

from functools import partial
from pathlib import Path

import numpy as np

from phaseface.detectors import gradients
from phaseface.detectors.neighbours import Neighbours, save
from phaseface.heartbeat import Progress
from phaseface.learners.pool import Vectors
from phaseface.training.recipes import NeighboursRecipe
from phaseface.training.results import TrainedTwoPasses
from phaseface.training.second_pass import condensed, train_two_passes

NEAREST = 8


def train(data: Path, out: Path, recipe: NeighboursRecipe, progress: Progress) -> TrainedTwoPasses:
    """Fit both passes, set the threshold, and write the detector."""
    fit = partial(fit_neighbours, stored=recipe.stored)
    return train_two_passes(data, out, recipe, progress, fit=fit, save=save)


def fit_neighbours(
    faces: Vectors, others: Vectors, random: np.random.Generator, *, stored: int
) -> Neighbours:
    """Fit to the histograms of each class, which is condensed to half of the ``stored``."""
    projection = gradients.axes(faces, others)
    faces, others = (condensed(v @ projection, stored // 2, random) for v in (faces, others))
    return Neighbours(
        projection, faces, others, min(NEAREST, len(faces) // 4, len(others) // 4) or 1
    )
