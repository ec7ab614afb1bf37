import numpy as np
import pytest
from scipy import signal

from phaseface import Design, InputError
from phaseface.amfm import model
from phaseface.amfm.annealing import OBJECTIVES, anneal

BEST_KNOWN = {"mse": 1.351e-4, "peak": 0.0244}


def errors(taps, scale):
    _, response = signal.freqz(taps / scale, worN=np.pi * np.linspace(0.05, 0.95, 200))
    error = np.abs(response) - 1
    return {"mse": np.mean(error**2), "peak": np.abs(error).max()}


@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize("seed", range(10))
def test_comes_within_two_percent_of_the_best_known(objective, seed):
    # A poor start, since the default one is already close.
    result = anneal(cost=OBJECTIVES[objective], seed=seed, beta=[3, 5, 8][seed % 3])
    measured = errors(result.taps, 128)[objective]
    assert measured == pytest.approx(result.cost)
    assert measured <= 1.02 * BEST_KNOWN[objective] < result.rounded_cost


@pytest.mark.parametrize(("taps", "bits"), [(3, 4), (13, 6), (51, 6), (31, 16), (101, 12)])
def test_taps_are_antisymmetric_fit_their_bits_and_beat_rounding(taps, bits):
    result = anneal(taps=taps, bits=bits)
    assert len(result.taps) == taps
    assert (result.taps == -result.taps[::-1]).all()
    assert np.abs(result.taps).max() < 2 ** (bits - 1)
    assert result.cost <= result.rounded_cost


def test_a_seed_reproduces_a_design():
    def search(seed):
        return anneal(taps=31, bits=16, cost=OBJECTIVES["peak"], seed=seed).taps.tolist()

    assert search(5) == search(5) != search(6)


def test_any_cost_function_is_minimised():
    def overshoot_hurts(error):
        return np.mean(np.where(error > 0, 100, 1) * error**2, axis=-1)

    def overshoot(taps):
        return np.abs(signal.freqz(taps / 128)[1]).max()

    assert overshoot(anneal(cost=overshoot_hurts).taps) < overshoot(Design.default().hilbert)
    with pytest.raises(InputError, match="each row"):
        anneal(cost=np.mean)


@pytest.fixture(scope="module")
def tone():
    """20 cycles in 300 samples, away from the borders, through the integer filter."""
    angle = 2 * np.pi * 20 / 300 * np.arange(-150, 450)
    grey = np.rint(128 + 100 * np.cos(angle)).astype(np.uint8)
    real, imag, _ = model.hilbert(grey[None, None], Design.default())[:, 0, 150:450]
    return angle[150:450], real + 1j * imag


def test_a_tone_keeps_only_its_positive_frequency(tone):
    spectrum = np.abs(np.fft.fft(tone[1]))
    assert np.delete(spectrum, 20).max() < spectrum[20] / 100


def test_a_tone_keeps_a_linear_phase(tone):
    angle, analytic = tone
    assert np.abs(np.angle(analytic * np.exp(-1j * angle), deg=True)).max() < 1
