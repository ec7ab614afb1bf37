"""Training the eye finder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from phaseface.datasets.alignment import error_of
from phaseface.datasets.crops import Points, pictures
from phaseface.detectors.eyes import DESCRIPTOR, STEPS, EyeFinder, describe, moved
from phaseface.errors import InputError
from phaseface.heartbeat import Progress
from phaseface.media.grey import Grey
from phaseface.training.data import notice, training_crops
from phaseface.training.recipes import EyesRecipe
from phaseface.training.results import TrainedEyes

FEWEST_FACES = 20


def train(data: Path, out: Path, recipe: EyesRecipe, progress: Progress) -> TrainedEyes:
    """Fit the eye finder to the crops whose eyes are labelled, and write it."""
    marked = [crop for crop in training_crops(data, out, recipe) if crop.eyes is not None]
    if len(marked) < FEWEST_FACES:
        raise InputError(f"too few samples: {len(marked)} of the {FEWEST_FACES} needed have eyes")
    eyes, random = [crop.landmarks[:2] for crop in marked], np.random.default_rng(recipe.seed)
    finder = _fit(list(pictures(marked)), eyes, random, progress)
    replace(finder, notice=notice(recipe, marked)).save(out)
    return TrainedEyes(out=out, faces=len(marked))


def _fit(
    greys: Sequence[Grey],
    eyes: Sequence[Points],
    random: np.random.Generator,
    progress: Progress,
) -> EyeFinder:
    """Each step learns, by ridge regression, to undo what those before leave of a bad guess."""
    count = int(np.clip(4 * len(greys), 4000, 40_000))
    drawn, mirrored = np.resize(random.permutation(len(greys)), count), random.random(count) < 0.5
    shown = [
        greys[k][:, ::-1] if flip else greys[k]
        for k, flip in zip(drawn.tolist(), mirrored, strict=True)
    ]
    truth, widths = np.array(eyes)[drawn], np.array([[grey.shape[1]] for grey in shown])
    truth = np.where(mirrored[:, None], widths - truth[:, ::-1].conj(), truth)
    axes = np.diff(truth) * np.exp(random.normal(0, (0.16, 0.2), (count, 2)).view(complex))
    centres = truth.mean(1)[:, None] + np.diff(truth) * random.normal(0, 0.17, (count, 2)).view(
        complex
    )
    guesses, steps = centres + axes * (-0.5, 0.5), []
    for number in range(STEPS):
        seen = np.array(
            [np.append(describe(*each), np.float32(1)) for each in zip(shown, guesses, strict=True)]
        )
        wanted = ((truth - guesses) / np.diff(guesses)).view(float).clip(-0.7, 0.7)
        ridge = 5 * np.diag(np.arange(DESCRIPTOR + 1) < DESCRIPTOR)
        steps.append(np.linalg.solve(seen.T @ seen + ridge, seen.T @ wanted))
        guesses = moved(guesses, seen @ steps[-1])
        error = np.median(error_of(guesses, truth))
        progress(f"step {number + 1} of {STEPS}: the worse eye is {error:.3f} eye distances off")
    return EyeFinder(np.array(steps, np.float32))
