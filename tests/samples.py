"""Designs and photographs that several tests use."""

from dataclasses import replace
from functools import cache

import numpy as np
from skimage import color, data, util

from phaseface import Design
from phaseface.amfm.designer import make_design
from phaseface.media.images import sample_photo

RECIPES = {
    "coarse": {"taps": 11, "bits": 4, "kernel_size": 5, "orientations": 3, "dc_length": 4},
    "fine": {"taps": 21, "bits": 16, "kernel_size": 3, "orientations": 2, "frequencies": [0.5]},
    "with DC": {
        "taps": 3,
        "bits": 6,
        "kernel_size": 7,
        "sigmas": [2, 1],
        "orientations": 1,
        "frequencies": [0, 0.3, 0.6],
        "dc_length": 1,
    },
    "one tap": {"taps": 5, "kernel_size": 1, "orientations": 1, "frequencies": [0], "dc_length": 2},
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
        return replace(design("coarse"), hilbert=hilbert, gabor_real=real, gabor_imag=imag)
    return make_design(**RECIPES[name])


@cache
def photos():
    colour = [data.astronaut(), data.chelsea()]
    return [sample_photo(), *(util.img_as_ubyte(color.rgb2gray(each)) for each in colour)]


def noise(height, width, seed=0):
    return np.random.default_rng(seed).integers(0, 256, (height, width), dtype=np.uint8)
