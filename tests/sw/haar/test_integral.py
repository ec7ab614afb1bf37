import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.lib.stride_tricks import sliding_window_view

import samples
from phaseface import InputError
from phaseface.haar.feature_set import FeatureSet
from phaseface.haar.features import Feature
from phaseface.haar.integral import feature_map, integral, squared_integral, tilted_integral


@given(st.integers(1, 30), st.integers(1, 30))
def test_all_three_tables_equal_opencv(height, width):
    grey = samples.noise(height, width)
    for table, expected in zip(
        (integral, squared_integral, tilted_integral), cv2.integral3(grey), strict=True
    ):
        assert np.array_equal(table(grey), expected)


def test_a_tilted_rectangle_holds_twice_w_times_h_pixels():
    feature = Feature.checked([[4, 1, 3, 2, 1]], (8, 8), tilted=True)
    table = tilted_integral(np.ones((10, 12), np.uint8))
    assert feature_map(feature.corners, table, (8, 8)).tolist() == [[12] * 5] * 3


def test_the_lectures_example():
    assert integral(samples.LECTURE_IMAGE)[1:, 1:].tolist() == samples.LECTURE_TABLE
    _, score, *features = samples.feature_set("lecture").evaluate(samples.LECTURE_IMAGE[None])[
        :, -1, -1
    ]
    assert (features, score) == ([1521, 64], 2 * 1521 - 3 * 64)


@pytest.mark.parametrize("name", samples.FEATURE_SETS)
def test_a_feature_set_equals_plain_sums_of_pixels(name):
    chosen, grey = samples.feature_set(name), samples.noise(30, 41)
    width, height = chosen.window
    windows = sliding_window_view(grey.astype(int), (height, width))
    features = [
        sum(
            weight * windows[..., y : y + h, x : x + w].sum((2, 3))
            for x, y, w, h, weight in each.rectangles
        )
        for each in chosen.features
    ]
    inside = windows[..., 1:-1, 1:-1]
    variance = np.rint(inside.var((2, 3)) * inside[0, 0].size ** 2)
    expected = [
        variance,
        sum(
            w * (abs(f) if n in chosen.absolute else f)
            for n, (w, f) in enumerate(zip(chosen.weights, features, strict=True))
        ),
        *features * chosen.report_features,
    ]
    assert np.array_equal(
        chosen.evaluate(grey[None]), np.pad(expected, [(0, 0), (height - 1, 0), (width - 1, 0)])
    )


@pytest.mark.parametrize("name", samples.FEATURE_SETS)
def test_a_saved_feature_set_loads_unchanged(name, tmp_path):
    samples.feature_set(name).save(tmp_path / "f.json")
    assert FeatureSet.load(tmp_path / "f.json").to_dict() == samples.feature_set(name).to_dict()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "version 2"),
        ({"window": [4, 4]}, "outside the 4x4 window"),
        ({"window": 24}, "expected a window"),
        ({"features": []}, "number of features"),
        ({"features": [{"rectangles": [[0, 0, 1, 1, 1]]}]}, "a weight"),
        (
            {"features": [{"weight": 0.5, "rectangles": [[0, 0, 1, 1, 1]]}]},
            "weight must be an integer",
        ),
        ({"features": [{"weight": 1, "rectangles": [[0, 0, 1, 1]]}]}, "x, y, w, h and weight"),
        ({"scale": "1"}, "scale"),
    ],
)
def test_damage_to_a_feature_set_is_named(change, cause):
    with pytest.raises(InputError, match=cause):
        FeatureSet.from_dict(samples.LECTURE_FEATURES | change)
