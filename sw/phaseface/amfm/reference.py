"""The float reference: the same taps through ``cv2.filter2D``, with nothing rounded."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from phaseface.amfm.design import Design, trim
from phaseface.amfm.result import Demodulation
from phaseface.media.grey import Grey, as_grey, strips
from phaseface.threads import spread

Plane = NDArray[Any]


def demodulate(
    grey: ArrayLike,
    design: Design | None = None,
    *,
    frequency: bool = False,
    threads: int | None = None,
) -> Demodulation:
    """As :func:`phaseface.demodulate`, but the strongest channel wins by its true amplitude.

    With ``frequency``, the result also holds the phase gradient of each pixel's own channel.
    """
    design = design or Design.default()
    pixels = as_grey(grey)
    result = Demodulation.empty(pixels.shape, frequency=frequency)
    spread(lambda rows: _fill(result, rows, pixels, design), strips(pixels), threads)
    return result


def responses(grey: Grey, design: Design) -> Iterator[tuple[Plane, Plane]]:
    """The real and imaginary response of each channel in turn, in grey levels."""
    # These taps and sums are exact in floats, so that a flat region is exactly silent.
    levels = grey.astype(np.float32)
    real = _correlate(levels, design.dc_block[None, ::-1] / design.dc_scale)
    imag = _correlate(real, design.hilbert[None, ::-1] / design.hilbert_scale)
    for direct, crossed in _kernels(design):
        re, im = _correlate(real, direct), _correlate(imag, direct)
        if crossed.any():
            re += _correlate(imag, crossed)
            im -= _correlate(real, crossed)
        yield re, im
    if column := design.column:
        smooth = _correlate(levels, column.smoothing[None, ::-1] / column.smoothing.sum())
        re, im = (
            _correlate(smooth, taps[::-1, None]) / column.scale
            for taps in (column.real, column.imag)
        )
        yield re, im


@lru_cache(maxsize=16)
def _kernels(design: Design) -> list[list[Plane]]:
    pairs = design.bank[: 2 * len(design.gabor_real) : 2, :2] / design.gabor_scale
    return [[trim(taps) for taps in pair] for pair in pairs]


def gains(design: Design, across: Plane, down: Plane) -> Plane:
    """The amplitude that each channel gives a grating of amplitude 1: ``[channel][down][across]``.

    Frequencies are in radians a pixel, and those ``across`` are not negative.
    """

    def spectrum(taps: Plane, frequencies: Plane) -> Plane:
        lags = np.arange(taps.shape[-1]) - taps.shape[-1] // 2
        return taps @ np.exp(-1j * np.outer(lags, frequencies))

    hilbert = spectrum(design.hilbert / design.hilbert_scale, across)
    analytic = spectrum(design.dc_block / design.dc_scale, across) * (1 + 1j * hilbert)
    kernels = (design.gabor_real + 1j * design.gabor_imag) / design.gabor_scale
    each = spectrum((spectrum(kernels, across) * analytic).swapaxes(1, 2), down).swapaxes(1, 2)
    if column := design.column:
        # It keeps whichever half of the grating has a positive frequency down the column.
        vertical = spectrum((column.real + 1j * column.imag) / column.scale, np.abs(down))
        horizontal = spectrum(column.smoothing / column.smoothing.sum(), across)
        each = np.vstack([each, np.outer(vertical, horizontal)[None]])
    return np.abs(each) / 2


def _fill(result: Demodulation, rows: slice, grey: Grey, design: Design) -> None:
    reach = design.bank.shape[2] // 2 + (result.frequency is not None)
    top = max(rows.start - reach, 0)
    strip, inner = grey[top : rows.stop + reach], slice(rows.start - top, rows.stop - top)

    strongest, best_real, best_imag = np.zeros((3, *strip.shape), np.float32)
    channel = np.zeros(strip.shape, np.uint8)
    gradient = np.zeros((2, *strip.shape), np.float32)
    for index, (re, im) in enumerate(responses(strip, design)):
        amplitude = cv2.magnitude(re, im)
        wins = amplitude > strongest
        mask = wins.view(np.uint8)
        cv2.copyTo(re, mask, best_real)
        cv2.copyTo(im, mask, best_imag)
        np.maximum(strongest, amplitude, out=strongest)
        np.maximum(channel, mask * np.uint8(index), out=channel)
        if result.frequency is not None:
            np.copyto(gradient, _phase_gradient(re + 1j * im), where=wins)

    result.amplitude[rows], result.channel[rows] = strongest[inner], channel[inner]
    np.arctan2(best_imag[inner], best_real[inner], out=result.phase[rows])
    np.multiply(np.cos(result.phase[rows]), strongest[inner] > 0, out=result.fm[rows])
    if result.frequency is not None:
        result.frequency[:, rows] = gradient[:, inner]


def _correlate(image: Plane, taps: Plane) -> Plane:
    return cv2.filter2D(image, cv2.CV_32F, taps.astype(np.float32), borderType=cv2.BORDER_REPLICATE)


def _phase_gradient(response: Plane) -> Plane:
    """The mean turn to the next pixel and from the last, which needs no unwrapping."""
    turns = np.zeros((2, *response.shape), response.dtype)
    for turn, values in [(turns[0].T, response.T), (turns[1], response)]:
        step = values[1:] * values[:-1].conj()
        turn[1:] += step
        turn[:-1] += step
    return np.angle(turns)
