import numpy as np
import pytest
from skimage.filters import gabor_kernel

from phaseface import Design
from phaseface.amfm.bank import ideal_bank, quantise

DEFAULT = {"kernel_size": 11, "sigmas": (1.5, 0.375), "orientations": 8, "frequencies": (0, 1)}


@pytest.mark.parametrize("channel", range(16))
def test_kernels_match_scikit_image(channel):
    ring, step = divmod(channel, 8)
    theta = np.pi * (step + ring / 2) / 8
    theta -= np.pi * (theta > np.pi / 2)
    shape = {"theta": theta, "sigma_x": 1.5, "sigma_y": 0.375, "n_stds": 20}
    kernel = gabor_kernel(ring / 2, **shape)
    row, column = (size // 2 for size in kernel.shape)
    kernel = kernel[row - 5 : row + 6, column - 5 : column + 6]
    kernel /= np.abs(kernel).sum()
    assert ideal_bank(**DEFAULT)[channel] == pytest.approx(kernel)
    design = Design.default()
    assert np.abs(design.gabor_real[channel] - kernel.real * design.gabor_scale).max() < 1.5
    assert np.abs(design.gabor_imag[channel] - kernel.imag * design.gabor_scale).max() <= 0.5


@pytest.mark.parametrize("bits", range(4, 17))
def test_taps_fit_and_keep_their_symmetry_and_their_gain_at_dc(bits):
    real, imag, scale = quantise(ideal_bank(**DEFAULT), bits)
    assert 2 ** (bits - 2) <= np.abs([real, imag]).max() < 2 ** (bits - 1)
    assert (real[:8].sum((1, 2)) == scale).all()
    assert (real == real[:, ::-1, ::-1]).all()
    assert (imag == -imag[:, ::-1, ::-1]).all()
    assert (real[1] == real[7, ::-1]).all()
    assert (real[1] == real[3].T).all()
