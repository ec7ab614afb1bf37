"""Learning the colour model from cheeks, and the rules from faces with landmarks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.alignment import error_of, upright, window_around
from phaseface.datasets.crops import Crop, Points, pictures
from phaseface.datasets.scenes import Scene
from phaseface.datasets.staging import read_backgrounds, stage
from phaseface.detectors.eyes import EyeFinder, with_eyes
from phaseface.detectors.skin.colour import BINS, SUREST, Colour, Odds, has_colour
from phaseface.detectors.skin.model import PLAIN_THRESHOLD, SkinModel, Survey, closer_look, survey
from phaseface.detectors.skin.rules import RANGES, Rules, ranges
from phaseface.errors import InputError, NoColour
from phaseface.evaluation.thresholds import false_scores, threshold_above, threshold_for
from phaseface.heartbeat import Progress
from phaseface.media.warping import warp
from phaseface.training.data import negative_scenes, notice, training_crops
from phaseface.training.recipes import SkinRecipe
from phaseface.training.results import TrainedSkin

FEWEST_FACES = 20
WRONG_PAIRS = 60
"""Kept from each scene."""


def train(data: Path, out: Path, recipe: SkinRecipe, progress: Progress) -> TrainedSkin:
    """Fit the colour model and the rules, set the threshold, and write the detector."""
    crops, finder = training_crops(data, out, recipe), EyeFinder.load(recipe.eyes)
    scenes = min(recipe.scenes, 10 * len(crops))
    model = _fit(
        crops,
        read_backgrounds(recipe.backgrounds),
        finder,
        unseen=negative_scenes(out, recipe),
        scenes=scenes,
        seed=recipe.seed,
        progress=progress,
    )
    replace(model, notice=notice(recipe, crops)).save(out)
    return TrainedSkin(out=out, faces=len(crops), scenes=scenes, min_score=model.least)


def _fit(
    crops: Sequence[Crop],
    backgrounds: Sequence[Colour],
    finder: EyeFinder,
    *,
    unseen: Sequence[Scene] = (),
    scenes: int,
    seed: int,
    progress: Progress,
) -> SkinModel:
    """Where a crop has no landmarks, the eye finder says where its cheeks are.

    The threshold is set on the ``unseen`` photos, or else on newly staged scenes.
    """
    random = np.random.default_rng(seed)
    marked = [crop for crop in crops if not np.isnan(crop.landmarks).any()]
    if len(marked) < FEWEST_FACES:
        raise InputError(
            f"too few samples: {len(marked)} pictures have eyes, nose and mouth labelled, and at "
            f"least {FEWEST_FACES} are needed"
        )
    progress("learning the colour of skin")
    crops, skin, corners = with_eyes(crops, finder), [], []
    for crop, pixels in zip(crops, pictures(crops, colour=True), strict=True):
        if has_colour(pixels):
            skin.append(cheeks(pixels, crop.landmarks[:2]))
            corners += [pixels[:8, :8].copy(), pixels[:8, -8:].copy()]
    if not skin:
        raise NoColour
    colours = learn_colours(skin, [each[::2, ::2] for each in backgrounds] or corners)

    points = np.array([crop.landmarks for crop in marked])
    below = ((points[:, 2:] - points[:, :2].mean(1)[:, None]) / np.diff(points[:, :2])).imag
    depths = np.column_stack([below.mean(0), below.std(0).clip(0.02)])

    def surveys(count: int) -> Iterator[tuple[Survey, Points]]:
        drawn = [crops[k] for k in np.resize(random.permutation(len(crops)), count)]
        for _, pixels, landmarks in stage(drawn, backgrounds, random):
            yield survey(pixels, colours, depths), landmarks[:2]

    progress("learning the rules for the profiles")
    examples: list[tuple[NDArray[np.generic], ...]] = []
    for seen, eyes in surveys(scenes // 2):
        error = error_of(seen.candidates.eyes, eyes)
        wrong = random.permutation(np.flatnonzero(error > 0.5))[:WRONG_PAIRS]
        kept = np.append(np.flatnonzero(error < 0.25), wrong)
        examples.append((error[kept] < 0.25, seen.candidates.measures[kept]))
    first = fit_rules(*map(np.concatenate, zip(*examples, strict=True)))

    progress("learning the rules for the closer look")
    examples = []
    for seen, eyes in surveys(scenes):
        candidates, appearance = closer_look(seen, first, finder, depths)
        error = error_of(candidates.eyes, eyes)
        kept = (error < 0.2) | (error > 0.3)
        examples.append((error[kept] < 0.2, candidates.measures[kept], appearance[kept]))
    second = fit_rules(*map(np.concatenate, zip(*examples, strict=True)))
    model = SkinModel(colours=colours, depths=depths, first=first, second=second, finder=finder)

    progress("setting the threshold")
    if unseen:
        return with_threshold(model, unseen)
    alarms = [
        false_scores(model.judge(seen, PLAIN_THRESHOLD).faces, np.array([window_around(eyes)]))
        for seen, eyes in surveys(scenes // 5)
    ]
    return replace(model, least=threshold_above(alarms, PLAIN_THRESHOLD))


def with_threshold(model: SkinModel, unseen: Sequence[Scene]) -> SkinModel:
    """The same detector, with its default threshold set on photos that it has not learnt from."""
    detect = partial(model.detect, least=PLAIN_THRESHOLD)
    least = threshold_for(detect, unseen, lowest=PLAIN_THRESHOLD, colour=True, threads=1)
    return replace(model, least=least)


def cheeks(colour: Colour, eyes: Points) -> Colour:
    """``[pixel][channel]``, from under each eye."""
    face = warp(colour, upright(eyes, (24, 24), "face"), (24, 24), smooth=False)
    return face[11:16, [4, 5, 6, 7, 16, 17, 18, 19]].reshape(-1, 3)


def learn_colours(skin: Iterable[Colour], others: Iterable[Colour]) -> Odds:
    """``[red][green][blue]``. Colours that neither side has shown count against skin."""
    ratio = (_density(skin) + 1e-8) / (_density(others) + 1e-5)
    return np.asarray(np.log(ratio).clip(-SUREST, SUREST), np.float32)


def _density(pictures: Iterable[Colour]) -> NDArray[np.float64]:
    from scipy.ndimage import gaussian_filter

    counts = np.zeros(BINS**3)
    for pixels in pictures:
        cells = pixels.reshape(-1, 3).T // (256 // BINS)
        np.add.at(counts, np.ravel_multi_index(tuple(cells), (BINS,) * 3), 1)
    return np.asarray(gaussian_filter(counts.reshape(BINS, BINS, BINS), 0.6) / counts.sum())


def fit_rules(
    right: NDArray[np.bool_],
    measures: NDArray[np.float64],
    appearance: NDArray[np.float32] | None = None,
) -> Rules:
    """Fit all the rules together by logistic regression, as the measures are correlated."""
    from sklearn.linear_model import LogisticRegression

    if min(right.sum(), (~right).sum()) < 5:
        raise InputError(f"too few samples: {right.sum()} of {len(right)} candidates are faces")
    edges = np.quantile(measures[right], np.linspace(0.02, 0.98, RANGES - 1), 0).T
    chosen = np.zeros((len(right), RANGES * len(edges)), np.float32)
    np.put_along_axis(chosen, ranges(edges, measures), 1, 1)
    seen = chosen if appearance is None else np.hstack([chosen, appearance])
    fitted = LogisticRegression(C=0.3, max_iter=500).fit(seen, right)
    return Rules(edges, np.append(fitted.coef_, fitted.intercept_))
