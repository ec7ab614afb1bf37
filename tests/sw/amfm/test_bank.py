import numpy as np
import pytest
from skimage.filters import gabor_kernel

from phaseface import Design
from phaseface.amfm.annealing import adders, anneal
from phaseface.amfm.bank import cheapen, ideal_bank, quantise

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
    real, imag, scale = quantise(ideal_bank(**DEFAULT), 8)
    assert np.abs(real[channel] - kernel.real * scale).max() < 1.5
    assert np.abs(imag[channel] - kernel.imag * scale).max() <= 0.5
    design = Design.load("thesis")
    shipped = (design.gabor_real + 1j * design.gabor_imag)[channel] / design.gabor_scale
    assert np.linalg.norm(shipped - kernel) < 0.08 * np.linalg.norm(kernel)


def test_a_dearer_adder_buys_fewer_of_them_with_more_error():
    ideal = ideal_bank(**DEFAULT)
    banks = [cheapen(ideal, 8, cost, seed=0) for cost in (0, 10, 60)]
    counts = [adders(np.array([real, imag])).sum() for real, imag, _ in banks]
    errors = [np.linalg.norm((real + 1j * imag) / scale - ideal) for real, imag, scale in banks]
    assert counts[0] > counts[1] > counts[2] and errors[0] < errors[1] < errors[2]
    assert adders(np.array([0, 8, -7, 11, 85])).tolist() == [0, 1.5, 2.5, 3.5, 4.5]
    assert adders(anneal(adder_cost=1e-4).taps).sum() < adders(Design.default().hilbert).sum()


@pytest.mark.parametrize(
    ("bits", "cost"), [*((n, 0) for n in range(4, 17)), (5, 0.4), (8, 28), (16, 28)]
)
def test_taps_fit_and_keep_their_symmetry_and_their_gain_at_dc(bits, cost):
    real, imag, scale = cheapen(ideal_bank(**DEFAULT), bits, cost, seed=0)
    assert 2 ** (bits - 2) <= np.abs([real, imag]).max() < 2 ** (bits - 1)
    assert (real[:8].sum((1, 2)) == scale).all()
    assert (real == real[:, ::-1, ::-1]).all()
    assert (imag == -imag[:, ::-1, ::-1]).all()
    assert (real[1] == real[7, ::-1]).all()
    assert (real[1] == real[3].T).all()
