"""Designs and photographs that several tests use."""

from dataclasses import replace
from functools import cache

import numpy as np
from skimage import color, data, util

from phaseface import Design
from phaseface.amfm.designer import make_design
from phaseface.haar.feature_set import FeatureSet
from phaseface.media.images import sample_photo

RECIPES = {
    "coarse": {
        "taps": 11,
        "bits": 4,
        "kernel_size": 5,
        "orientations": 3,
        "dc_length": 4,
        "column_taps": 7,
    },
    "fine": {
        "taps": 21,
        "bits": 16,
        "kernel_size": 3,
        "orientations": 2,
        "frequencies": [0.5],
        "column_taps": 5,
    },
    "with DC": {
        "taps": 3,
        "bits": 6,
        "kernel_size": 7,
        "sigmas": [2, 1],
        "orientations": 1,
        "frequencies": [0, 0.3, 0.6],
        "dc_length": 1,
        "column_taps": 5,
    },
    "one tap": {
        "taps": 5,
        "kernel_size": 1,
        "orientations": 1,
        "frequencies": [0],
        "dc_length": 2,
        "column_taps": 0,
    },
}
OTHER_DESIGNS = [*RECIPES, "lopsided"]
DESIGNS = ["default", *OTHER_DESIGNS]


@cache
def design(name):
    if name == "default":
        return Design.default()
    if name == "lopsided":  # no symmetry to fold, as a file edited by its user may have
        random = np.random.default_rng(1)
        real, imag = random.integers(-6, 4, (2, 2, 3, 5))
        real[1], imag[1] = -np.abs(real[1]), 0
        hilbert = random.integers(-5, 3, 7)
        column = {
            "column_smoothing": np.array([0, 1, 3, 4, 0, 0, 0, 0, 0]),
            "column_real": np.array([9, -2, 0, 0, 0]),
            "column_imag": np.array([3, 0, -7, 0, 0]),
        }
        return replace(
            design("coarse"), hilbert=hilbert, gabor_real=real, gabor_imag=imag, **column
        )
    return make_design(**RECIPES[name])


@cache
def photos():
    colour = [data.astronaut(), data.chelsea()]
    return [sample_photo(), *(util.img_as_ubyte(color.rgb2gray(each)) for each in colour)]


def noise(height, width, seed=0):
    return np.random.default_rng(seed).integers(0, 256, (height, width), dtype=np.uint8)


LECTURE_IMAGE = np.array(
    [
        [98, 110, 121, 125, 122, 129],
        [99, 110, 120, 116, 116, 129],
        [97, 109, 124, 111, 123, 134],
        [98, 112, 132, 108, 123, 133],
        [97, 113, 147, 108, 125, 142],
        [95, 111, 168, 122, 130, 137],
        [96, 104, 172, 130, 126, 130],
    ],
    np.uint8,
)
"""The worked example of Shree Nayar's lecture on face detection (Columbia University)."""
LECTURE_TABLE = [
    [98, 208, 329, 454, 576, 705],
    [197, 417, 658, 899, 1137, 1395],
    [294, 623, 988, 1340, 1701, 2093],
    [392, 833, 1330, 1790, 2274, 2799],
    [489, 1043, 1687, 2255, 2864, 3531],
    [584, 1249, 2061, 2751, 3490, 4294],
    [680, 1449, 2433, 3253, 4118, 5052],
]
LECTURE_FEATURES = {
    "format": "phaseface-features",
    "version": 1,
    "window": [6, 7],
    "report_features": True,
    "features": [
        {"weight": 2, "rectangles": [[2, 2, 3, 4, 1]]},
        {"weight": -3, "rectangles": [[1, 1, 2, 5, 1], [3, 1, 2, 5, -1]]},
    ],
}


def feature_set(name):
    if name == "basic":
        return FeatureSet.load()
    if name == "lecture":
        return FeatureSet.from_dict(LECTURE_FEATURES)
    random = np.random.default_rng(0)

    def rectangle():
        x, y = random.integers(0, (13, 9)).tolist()
        w, h = random.integers(1, (14 - x, 10 - y)).tolist()
        return [x, y, w, h, int(random.integers(-3, 4))]

    features = [
        {"weight": int(w), "rectangles": [rectangle(), rectangle()], "absolute": bool(w % 4 == 0)}
        for w in random.integers(-99, 99, 30)
    ]
    return FeatureSet.from_dict(
        LECTURE_FEATURES | {"window": [13, 9], "report_features": False, "features": features}
    )


FEATURE_SETS = ["basic", "lecture", "thirty"]
