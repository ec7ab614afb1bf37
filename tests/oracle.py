"""The AM-FM arithmetic in a few lines of SciPy, sharing no code with the package."""

import numpy as np
from scipy import ndimage


def analytic(grey, design):
    real = ndimage.convolve1d(grey.astype(float), design.dc_block / design.dc_scale, mode="nearest")
    return real + 1j * ndimage.convolve1d(
        real, design.hilbert / design.hilbert_scale, mode="nearest"
    )


def convolve_bank(image, design):
    kernels = design.gabor_real + 1j * design.gabor_imag
    return np.array([ndimage.convolve(image, kernel, mode="nearest") for kernel in kernels])


def responses(grey, design):
    return convolve_bank(analytic(grey, design), design) / design.gabor_scale


def rounded_analytic(grey, design):
    steps = 2**design.analytic_fraction_bits
    real = np.floor(analytic(grey, design).real * steps + 0.5)
    imag = ndimage.convolve1d(real, design.hilbert / design.hilbert_scale, mode="nearest")
    return np.array([real, np.floor(imag + 0.5)])


def floored_responses(planes, design):
    sums = convolve_bank(planes[0] + 1j * planes[1], design) / 2**design.response_shift
    return np.floor(np.stack([sums.real, sums.imag], 1)).reshape(-1, *planes.shape[1:])


def pick(planes, channel):
    return np.take_along_axis(planes, channel[None].astype(int), 0)[0]
