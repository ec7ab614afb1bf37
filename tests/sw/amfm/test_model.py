import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import oracle
import samples
from phaseface import Design, InputError, demodulate
from phaseface.amfm import accuracy, model, stimulus

each_design = pytest.mark.parametrize("name", samples.DESIGNS)
sizes = st.tuples(st.integers(1, 14), st.integers(1, 140))


def full_range(word, shape):
    low, high = word.ends[:, :, None, None]
    return np.random.default_rng(0).integers(low, high + 1, (len(low), *shape))


@each_design
@given(shape=sizes)
def test_hilbert_equals_scipy(name, shape):
    design, grey = samples.design(name), samples.noise(*shape)
    assert np.array_equal(model.hilbert(grey[None], design), oracle.rounded_analytic(grey, design))


@each_design
@given(shape=sizes)
def test_gabor_equals_scipy(name, shape):
    design = samples.design(name)
    planes = full_range(design.analytic, shape)
    assert np.array_equal(model.gabor(planes, design), oracle.floored_responses(planes, design))


@each_design
def test_dca_is_the_polar_form_of_the_first_best_score(name):
    design = samples.design(name)
    frames = [full_range(design.responses, (40, 70)), *stimulus.response_frames(design).values()]
    for planes in frames:
        fm, phase, amplitude, channel = model.dca(planes, design)
        sizes = np.abs(planes + 0.5).astype(int).reshape(-1, 2, *planes.shape[1:])
        major, minor = sizes.max(1), sizes.min(1)
        best = (2 * major + np.maximum(0, minor - major // 4))[: len(design.gabor_real)].argmax(0)
        values = planes[::2] + 0.5 + 1j * (planes[1::2] + 0.5)
        if design.column:  # it must win or lose by its true amplitude, unless that is very close
            rival, own = np.abs(oracle.pick(values, best)), np.abs(values[-1])
            is_close = np.abs(own - rival) < 0.003 * rival + 1
            wins = np.where(is_close, channel == len(values) - 1, own > rival)
            best = np.where(wins & (own != rival), len(values) - 1, best)
        value = oracle.pick(values, best)
        heard = amplitude > 0
        exact = 4 * np.abs(value) / design.response_scale
        np.testing.assert_allclose(amplitude, exact, rtol=5e-4, atol=0.7)
        assert np.array_equal(channel, best * heard)
        assert not np.any([fm[~heard], phase[~heard]])
        assert np.array_equal(fm[heard], np.rint(127 * np.cos(phase[heard] * np.pi / 128)))
        turn = np.angle(value * np.exp(-1j * np.pi / 128 * phase), deg=True)
        assert np.abs(turn[np.abs(value) > 100]).max(initial=0) < 1.1


@each_design
def test_the_three_models_chained_equal_amfm(name):
    design, grey = samples.design(name), samples.photos()[1][None, :150, :201]
    chained = model.dca(model.gabor(model.hilbert(grey, design), design), design)
    assert np.array_equal(chained, model.amfm(grey, design))


@each_design
def test_extreme_frames_fit_their_words_and_need_most_of_them(name):
    design = samples.design(name)
    for stage, frames, word in [
        (model.hilbert, stimulus.grey_frames, design.analytic),
        (model.gabor, stimulus.analytic_frames, design.responses),
    ]:
        given = [
            stage(frame, design).reshape(len(word.fields), -1) for frame in frames(design).values()
        ]
        values, (low, high) = np.hstack(given), word.ends
        assert (values.min(1) >= low).all() and (values.max(1) <= high).all()
        assert np.abs(values).max() > 0.49 * high.max()
    corner = np.full((2 * design.channels, 1, 1), design.responses.fields[0].low)
    assert model.dca(corner, design)[2].item() <= design.dominant.fields[2].high


def test_each_grating_makes_its_channel_win():
    design = Design.default()
    bands = demodulate(stimulus.gratings(design)[0]).channel.reshape(16, -1, 24)
    assert [np.bincount(band[len(band) // 2]).argmax() for band in bands] == list(range(16))


def grating_responses(frequency, design):
    """The median amplitude that a grating of 100 gets at each angle, and FM's correlation."""
    y, x = np.indices((48, 180))
    inner, found = np.s_[8:-8, 60:-60], []
    for angle in np.radians(np.arange(180)):
        wave = np.cos(frequency * (x * np.cos(angle) + y * np.sin(angle)) + 0.3)
        result = demodulate(np.rint(128 + 100 * wave).astype(np.uint8), design)
        fm = result.fm[inner].ravel()
        agreement = np.corrcoef(fm, wave[inner].ravel())[0, 1] if fm.any() else 0
        found.append((np.median(result.amplitude[inner]), agreement))
    return np.array(found).T


@pytest.mark.parametrize("frequency", np.arange(4, 16) / 10)
def test_a_grating_is_seen_at_every_angle(frequency):
    amplitude, correlation = grating_responses(frequency, Design.default())
    print(f"{frequency}: {amplitude.min()} to {amplitude.max()}, r >= {correlation.min():.3f}")
    assert amplitude.min() >= 70 and amplitude.max() <= 115 and correlation.min() >= 0.9


def test_the_thesis_bank_is_blind_to_horizontal_stripes():
    amplitude, _ = grating_responses(0.4, Design.load("thesis"))
    assert amplitude[0] > 90 and amplitude[90] == 0


@pytest.mark.parametrize("number", range(3))
def test_photographs_are_near_the_float_truth(number):
    design, grey = Design.default(), samples.photos()[number]
    result, truth = demodulate(grey), oracle.responses(grey, design)
    strongest, chosen = (
        oracle.pick(truth, np.abs(truth).argmax(0)),
        oracle.pick(truth, result.channel),
    )
    loud = np.abs(strongest) >= 4

    def rms(error):
        return np.sqrt(np.mean(error[loud] ** 2))

    fm = rms(result.fm - np.cos(np.angle(strongest)))
    phase = rms(np.angle(chosen * np.exp(-1j * result.phase), deg=True))
    near = np.mean((np.abs(chosen) >= 0.95 * np.abs(strongest))[loud])
    assert fm <= 0.05 and phase <= 1.5 and near >= 0.995
    assert rms(result.amplitude - np.abs(chosen)) < 0.2
    reported = accuracy.measure([grey], design)
    assert (reported.fm_rms, reported.phase_rms_degrees) == pytest.approx((fm, phase), rel=0.01)
    assert reported.near_strongest == pytest.approx(near, abs=1e-4)


@given(st.integers(1, 127))
def test_adding_a_constant_changes_nothing(offset):
    dim, design = samples.photos()[0][None, 200:240] // 2, Design.default()
    assert np.array_equal(model.amfm(dim, design), model.amfm(dim + offset, design))


@pytest.mark.parametrize("name", ["default", "coarse", "fine", "one tap"])
@pytest.mark.parametrize("level", [0, 77, 255])
def test_a_flat_picture_is_silent(name, level):
    assert not model.amfm(np.full((1, 9, 40), level), samples.design(name)).any()


def test_threads_and_memory_order_change_nothing():
    grey = samples.photos()[0]
    frozen = np.asfortranarray(grey)
    frozen.flags.writeable = False
    assert np.array_equal(demodulate(grey, threads=1).phase, demodulate(frozen, threads=3).phase)


@pytest.mark.parametrize(
    "array",
    [
        np.zeros((4, 4, 2), np.uint8),
        np.zeros((0, 4), np.uint8),
        np.ones((4, 4)) / 2,
        [[256]],
        [[-1]],
    ],
)
def test_arrays_that_are_not_grey_levels_are_refused(array):
    with pytest.raises(InputError):
        demodulate(array)
