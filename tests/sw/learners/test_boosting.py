from itertools import islice

import numpy as np
import pytest
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import DecisionTreeRegressor

import samples
from phaseface.learners import boosting, pool
from phaseface.learners.splitting import Learner, SplitFinder

RANDOM = np.random.default_rng(0)
LABELS = np.arange(600) % 2 == 1
LEVELS = RANDOM.normal(110 + LABELS * RANDOM.normal(0, 15, (21, 1)), 30).clip(0, 255)
LEVELS = LEVELS.astype(np.uint8)


def margins(levels, labels, learner, rounds):
    voters = islice(boosting.voters(SplitFinder(levels), labels, learner), rounds)
    return sum(votes[levels[feature]] for feature, votes in voters)


def test_threshold_voters_are_those_of_a_search_by_brute_force():
    weights, signs = np.full(600, 1 / 600), np.where(LABELS, 1, -1)
    guesses = np.where(LEVELS[:, None] > np.arange(255)[:, None], 1, -1)
    for feature, votes in islice(
        boosting.voters(SplitFinder(LEVELS), LABELS, Learner.THRESHOLD), 10
    ):
        error = (1 - np.abs(guesses @ (weights * signs)).max()) / 2
        said = votes[LEVELS[feature]]
        assert weights[said * signs < 0].sum() == pytest.approx(error, abs=1e-5)
        assert np.abs(said) == pytest.approx(np.log((1 - error) / error) / 2, abs=1e-4)
        weights *= np.exp(-said * signs)
        weights /= weights.sum()


@pytest.mark.parametrize("learner", [Learner.THRESHOLD, Learner.TABLE])
def test_voters_learn_as_well_as_scikit_learn(learner):
    theirs = AdaBoostClassifier(n_estimators=30, random_state=0).fit(LEVELS.T, LABELS)
    ours = ((margins(LEVELS, LABELS, learner, 30) > 0) == LABELS).mean()
    assert ours > theirs.score(LEVELS.T, LABELS) - 0.04


def test_the_learners_differ_where_they_should():
    def accuracy(negatives, positives, learner):
        levels, labels = np.array([negatives + positives], np.uint8), np.arange(8) >= 4
        return ((margins(levels, labels, learner, 1) > 0) == labels).mean()

    skewed, nested = ([1, 2, 3, 4], [6, 7, 8, 250]), ([0, 9, 240, 250], [100, 110, 120, 130])
    assert [accuracy(*skewed, each) for each in (Learner.THRESHOLD, Learner.MEAN)] == [1, 5 / 8]
    assert [accuracy(*nested, each) for each in (Learner.THRESHOLD, Learner.TABLE)] == [6 / 8, 1]


def test_a_gentle_tree_is_the_one_of_least_squares():
    grown = boosting.trees(
        SplitFinder(LEVELS), LABELS, RANDOM, depth=2, candidates=21, costs=np.ones(21)
    )
    theirs = DecisionTreeRegressor(max_depth=2).fit(LEVELS.T, 2 * LABELS - 1).predict(LEVELS.T)
    np.testing.assert_allclose(boosting.outputs(next(grown), LEVELS), theirs, atol=0.03)


def test_pooled_features_are_sums_of_pixels_over_the_deviation():
    patches = samples.noise(50, 12).reshape(5, 10, 12)
    features = list(map(pool.feature, pool.placements((12, 10))[::37]))
    for patch, values in zip(patches, pool.Windows.of(patches).values(features).T, strict=True):
        sums = [
            sum(k * int(patch[y : y + h, x : x + w].sum()) for x, y, w, h, k in each.rectangles)
            for each in features
        ]
        np.testing.assert_allclose(values, sums / (80 * patch[1:-1, 1:-1].std()), rtol=1e-5)
