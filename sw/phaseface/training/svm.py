"""Training the ``svm`` detector, whose second pass is a Gaussian SVM."""

from functools import partial
from pathlib import Path

import numpy as np

from phaseface.detectors import gradients
from phaseface.detectors.svm import DECIMALS, GaussianSvm, kernels, save
from phaseface.heartbeat import Progress
from phaseface.learners.margins import fit_svm
from phaseface.learners.pool import Vectors
from phaseface.training.recipes import SvmRecipe
from phaseface.training.results import TrainedTwoPasses
from phaseface.training.second_pass import condensed, train_two_passes

PENALTY = 1e-5


def train(data: Path, out: Path, recipe: SvmRecipe, progress: Progress) -> TrainedTwoPasses:
    """Fit both passes, set the threshold, and write the detector."""
    fit = partial(fit_gaussian_svm, centres=recipe.centres)
    return train_two_passes(data, out, recipe, progress, fit=fit, save=save)


def fit_gaussian_svm(
    faces: Vectors, others: Vectors, random: np.random.Generator, *, centres: int
) -> GaussianSvm:
    """Fit to the histograms of each class, which gets half of the ``centres``."""
    projection = gradients.axes(faces, others).round(DECIMALS)
    points = [each @ projection for each in (faces, others)]
    chosen = np.vstack([condensed(each, centres // 2, random) for each in points])
    chosen = chosen.round(DECIMALS)
    pulls = np.repeat([1, -1], [len(faces), len(others)]) / (len(faces) + len(others))
    penalty = PENALTY * kernels(chosen, chosen).astype(float)
    weights, bias = fit_svm(kernels(np.vstack(points), chosen), pulls, penalty)
    return GaussianSvm(projection, chosen, weights.astype(np.float32).round(DECIMALS), bias)
