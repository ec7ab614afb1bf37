import json
from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import LinearSVC

import samples
from phaseface.detectors import gradients, neighbours, svm
from phaseface.errors import InputError
from phaseface.files import SHIPPED
from phaseface.haar.feature_set import FeatureSet
from phaseface.learners.margins import fit_svm


@pytest.fixture(scope="module")
def described():
    return gradients.histograms(samples.photos()[0][:560, :480].reshape(20, 28, 20, 24)[:, :, 9])


def test_newtons_method_finds_liblinears_svm():
    random = np.random.default_rng(0)
    labels, shares = random.random(5000) < 0.3, random.uniform(0.5, 2, 5000) / 5000
    vectors = random.normal(labels[:, None] * np.linspace(0, 1.5, 12)).astype(np.float32)
    theirs = LinearSVC(C=50, dual=False, tol=1e-8, intercept_scaling=1000)
    theirs.fit(vectors, labels, shares)
    weights, bias = fit_svm(vectors, np.where(labels, shares, -shares), np.eye(12) / 100, 1e-6)
    np.testing.assert_allclose([*weights, bias], [*theirs.coef_[0], *theirs.intercept_], atol=1e-3)


def test_each_direction_of_a_ramp_has_its_own_bin():
    y, x = np.indices((28, 24))
    slopes = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)]
    ramps = np.array([128 + 2 * (dx * x + dy * y) for dx, dy in slopes], np.uint8)
    inner = gradients.histograms(ramps).reshape(8, 7, 6, 8)[:, 3, 3]
    # Every cell has the window's mean, of which half is added to its sum.
    np.testing.assert_allclose(inner, np.eye(8) * np.sqrt(1 / 1.5), atol=0.02)


def test_the_gaussian_svm_sums_scikit_learns_kernels(described):
    second = svm.load().second
    near = rbf_kernel(described.astype(float) @ second.projection, second.centres, gamma=1)
    np.testing.assert_allclose(second(described), near @ second.weights + second.bias, atol=2e-3)


def test_neighbours_compare_the_nearest_of_each_class(described):
    second = neighbours.load().second
    faces, others = (
        np.sort(cdist(described @ second.projection, each, "sqeuclidean"))[:, :8].mean(1)
        for each in (second.faces, second.others)
    )
    np.testing.assert_allclose(second(described), others - faces, atol=1e-4)


@pytest.mark.parametrize("name", samples.FEATURE_SETS)
@pytest.mark.parametrize("step", [2, 3])
def test_a_coarser_grid_has_the_cores_scores(name, step):
    features, grey = samples.feature_set(name), samples.noise(71, 90)
    width, height = features.window
    expected = features.evaluate(grey[None])[1, height - 1 :: step, width - 1 :: step]
    assert np.array_equal(features.scores(grey, step), expected)


@pytest.mark.parametrize("method", [svm, neighbours])
def test_a_saved_model_gives_the_same_faces(method, tmp_path):
    model, grey = replace(method.load(), least=-0.1), samples.photos()[1][:240:2, 80:390:2]
    method.save(model, tmp_path / "model")
    found = method.load(tmp_path / "model").detector()(grey)
    assert found.faces and found == model.detector()(grey)


def test_the_haar_core_takes_the_first_pass_of_an_svm():
    assert FeatureSet.load(SHIPPED / "svm.json").to_dict() == svm.load().first.to_dict()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"least": None}, "least must be a number"),
        ({"weights": [1, 2]}, "weights must be 1024 numbers"),
        ({"centres": [[1], [2, 3]]}, "centres must be any by 64"),
        ({"projection": "none"}, "projection must be 336 by any"),
    ],
)
def test_damage_to_a_second_pass_is_named(change, cause, tmp_path):
    stored = json.loads((SHIPPED / "svm.json").read_text())
    stored["second_pass"] |= change
    (tmp_path / "svm.json").write_text(json.dumps(stored))
    with pytest.raises(InputError, match=cause):
        svm.load(tmp_path / "svm.json")
