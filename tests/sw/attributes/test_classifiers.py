import numpy as np
import pytest
from skimage import exposure, feature
from sklearn.base import clone
from sklearn.model_selection import cross_val_score
from sklearn.svm import SVC

import made_up
import samples
from phaseface.attributes.classifiers import CLASSIFIERS, Svm, lbp_codes
from phaseface.attributes.preparation import Preparation, without_gradient
from phaseface.datasets.alignment import error_of, eyes_of_crop
from phaseface.detectors.eyes import EyeFinder
from phaseface.media.images import to_grey

RANDOM = np.random.default_rng(0)
PORTRAITS = [made_up.portrait(RANDOM, k % 2) for k in range(24)]
PREPARE = Preparation(size=(24, 24), crop="face")
FACES = np.array([PREPARE(to_grey(colour), points[:2]) for colour, points in PORTRAITS])
LABELS = np.array(["bare", "moustache"] * 12)


@pytest.mark.parametrize("kind", ["svm", "lbp", "threshold", "mean", "table"])
def test_classifiers_work_in_scikit_learn(kind):
    classifier = clone(CLASSIFIERS[kind]())
    if "rounds" in classifier.get_params():
        classifier.set_params(rounds=10, features=300)
    assert cross_val_score(classifier, FACES, LABELS, cv=2, error_score="raise").mean() > 0.85


def test_the_stored_svm_decides_as_scikit_learn_does():
    both = np.vstack([FACES, FACES[..., ::-1]]).reshape(48, -1) / 127.5 - 1
    theirs = SVC(C=2, gamma=1 / both.var(0).sum()).fit(both, np.tile(LABELS, 2))
    ours = Svm().fit(FACES, LABELS).decision_function(FACES)
    np.testing.assert_allclose(ours, theirs.decision_function(both[:24]), atol=0.01)


def test_patterns_agree_with_scikit_image_where_it_does_not_interpolate():
    grey = samples.noise(20, 20)
    ours, theirs = lbp_codes(grey[None])[0], feature.local_binary_pattern(grey, 4, 1).astype(int)
    for our_bit, their_bit in {3: 0, 1: 1, 7: 2, 5: 3}.items():
        assert np.array_equal(ours >> our_bit & 1, theirs[1:-1, 1:-1] >> their_bit & 1)


def test_light_is_evened():
    face = FACES[0] // 2
    tilted = (face + np.add.outer(2 * np.arange(24), 3 * np.arange(24))).astype(np.uint8)
    assert np.abs(without_gradient(tilted).astype(int) - without_gradient(face)).max() <= 1
    grey, eyes = to_grey(PORTRAITS[0][0]), PORTRAITS[0][1][:2]
    plain = Preparation(size=(24, 24), crop="face", even_light=False)(grey, eyes)
    expected = 255 * exposure.equalize_hist(without_gradient(plain))
    np.testing.assert_allclose(FACES[0], expected, atol=3)


def test_alignment_undoes_a_turn_and_is_sharper_before_resizing():
    grey, eyes = to_grey(PORTRAITS[0][0]), PORTRAITS[0][1][:2]
    turned = PREPARE(np.rot90(grey).copy(), eyes * -1j + 96j)
    assert np.abs(turned.astype(int) - FACES[0]).mean() < 2
    after = PREPARE(grey, eyes, first_by=eyes + 1.2 + 1.2j)
    assert np.corrcoef(after.ravel(), FACES[0].ravel())[0, 1] > 0.9
    assert np.abs(np.diff(after * 1.0)).mean() < np.abs(np.diff(FACES[0] * 1.0)).mean()


def test_the_shipped_finder_mends_a_bad_guess():
    finder = EyeFinder.load()
    for colour, points in PORTRAITS[::2]:
        guess = eyes_of_crop(colour.shape) + 5 + 9j
        assert error_of(guess, points[:2]) > 0.2
        assert error_of(finder(to_grey(colour), guess), points[:2]) < 0.12
