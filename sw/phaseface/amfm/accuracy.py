"""How far the integer model is from the float reference."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from phaseface.amfm import model, reference
from phaseface.amfm.design import Design
from phaseface.errors import InputError
from phaseface.media.grey import Grey

LEAST_AMPLITUDE = 4
"""In grey levels. Below it, the picture's own rounding decides the phase."""


@dataclass(frozen=True)
class Accuracy:
    pixels: int
    fm_rms: float
    """Against the reference, which picks its own channel."""
    phase_rms_degrees: float
    """Against the reference's response in the channel that the model picked."""
    near_strongest: float
    """The share of pixels where that channel is within 5% of the strongest."""


def measure(pictures: Iterable[Grey], design: Design) -> Accuracy:
    totals = np.zeros(4)
    for grey in pictures:
        fixed, truth = model.demodulate(grey, design), reference.demodulate(grey, design)
        chosen = np.zeros(grey.shape, np.complex64)
        for channel, (re, im) in enumerate(reference.responses(grey, design)):
            np.copyto(chosen, re + 1j * im, where=fixed.channel == channel)
        loud = truth.amplitude >= LEAST_AMPLITUDE
        turn = np.angle(chosen * np.exp(-1j * fixed.phase), deg=True)
        near = np.abs(chosen) >= 0.95 * truth.amplitude
        totals += [each[loud].sum() for each in (loud, (fixed.fm - truth.fm) ** 2, turn**2, near)]
    if not totals[0]:
        raise InputError(f"no pixel has an amplitude of {LEAST_AMPLITUDE} grey levels")
    fm, phase, near_share = totals[1:] / totals[0]
    return Accuracy(int(totals[0]), fm**0.5, phase**0.5, near_share)
