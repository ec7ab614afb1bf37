import numpy as np
import pytest

import oracle
import samples
from phaseface.amfm import reference


@pytest.mark.parametrize("name", samples.DESIGNS)
@pytest.mark.parametrize("shape", [(1, 1), (4, 1), (2, 2), (150, 90)])
def test_equals_scipy(name, shape):
    design, grey = samples.design(name), samples.noise(*shape)
    result, truth = reference.demodulate(grey, design), oracle.responses(grey, design)
    chosen = oracle.pick(truth, result.channel)
    assert result.amplitude == pytest.approx(np.abs(truth).max(0), abs=1e-3)
    assert result.amplitude * np.exp(1j * result.phase) == pytest.approx(chosen, abs=1e-3)
    assert result.amplitude * result.fm == pytest.approx(chosen.real, abs=1e-3)


def test_a_flat_picture_is_silent():
    result = reference.demodulate(np.full((20, 30), 201), frequency=True)
    assert not any(plane.any() for plane in vars(result).values())


@pytest.mark.parametrize(("across", "down"), [(0.6, 0.2), (2.2, -1.9), (0.4, 2.8)])
def test_the_frequency_of_a_grating_is_found(across, down):
    y, x = np.indices((140, 200))
    grey = np.rint(128 + 100 * np.cos(across * x + down * y)).astype(np.uint8)
    frequency = reference.demodulate(grey, frequency=True).frequency[:, 6:-6, 62:-62]
    assert frequency[0] == pytest.approx(across, abs=0.03)
    assert frequency[1] == pytest.approx(down, abs=0.03)
