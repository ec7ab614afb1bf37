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
    real = _correlate(grey.astype(np.float32), design.dc_block[None, ::-1] / design.dc_scale)
    imag = _correlate(real, design.hilbert[None, ::-1] / design.hilbert_scale)
    for direct, crossed in _kernels(design):
        re, im = _correlate(real, direct), _correlate(imag, direct)
        if crossed.any():
            re += _correlate(imag, crossed)
            im -= _correlate(real, crossed)
        yield re, im


@lru_cache(maxsize=16)
def _kernels(design: Design) -> list[list[Plane]]:
    return [[trim(taps) for taps in pair] for pair in design.bank[::2] / design.gabor_scale]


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
