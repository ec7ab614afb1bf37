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


def smooth(grey, design):
    taps = design.column_smoothing / design.column_smoothing.sum()
    return ndimage.convolve1d(grey.astype(float), taps, mode="nearest")


def convolve_column(image, design):
    taps = design.column_real + 1j * design.column_imag
    return ndimage.convolve1d(image.astype(complex), taps, axis=0, mode="nearest")[None]


def responses(grey, design):
    sums = convolve_bank(analytic(grey, design), design)
    if design.column_real is not None:
        steps = 2.0 ** (design.smooth_fraction_bits - design.analytic_fraction_bits)
        sums = np.vstack([sums, convolve_column(smooth(grey, design) * steps, design)])
    return sums / design.gabor_scale


def rounded_analytic(grey, design):
    steps = 2**design.analytic_fraction_bits
    real = np.floor(analytic(grey, design).real * steps + 0.5)
    parts = [real, ndimage.convolve1d(real, design.hilbert / design.hilbert_scale, mode="nearest")]
    if design.column_real is not None:
        parts.append(smooth(grey, design) * 2**design.smooth_fraction_bits)
    return np.floor(np.array(parts) + 0.5)


def floored_responses(planes, design):
    sums = convolve_bank(planes[0] + 1j * planes[1], design)
    if design.column_real is not None:
        sums = np.vstack([sums, convolve_column(planes[2], design)])
    sums /= 2**design.response_shift
    return np.floor(np.stack([sums.real, sums.imag], 1)).reshape(-1, *planes.shape[1:])


def pick(planes, channel):
    return np.take_along_axis(planes, channel[None].astype(int), 0)[0]
