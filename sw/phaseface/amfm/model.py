"""The golden model: the integer arithmetic of :mod:`phaseface.amfm.design`, bit for bit."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from phaseface.amfm import kernels
from phaseface.amfm.design import Design, Taps
from phaseface.amfm.folding import fold
from phaseface.amfm.result import Demodulation
from phaseface.lanes import LANES, whole_lanes
from phaseface.media.grey import as_grey, strips
from phaseface.threads import spread
from phaseface.words import Planes


def demodulate(
    grey: ArrayLike, design: Design | None = None, *, threads: int | None = None
) -> Demodulation:
    """The amplitude, phase, FM and channel that the ``amfm`` core gives for an 8-bit picture."""
    design = design or Design.default()
    pixels = as_grey(grey)
    result = Demodulation.empty(pixels.shape)
    spread(
        lambda rows: result.fill(rows, _amfm_rows(pixels, rows, design), design),
        strips(pixels),
        threads,
    )
    return result


def hilbert(grey: Planes, design: Design) -> Planes:
    """Words of ``design.analytic`` from one plane of grey levels."""
    return _analytic(as_grey(grey[0]), design, margin=0)[..., : grey.shape[2]]


def gabor(analytic: Planes, design: Design) -> Planes:
    """Words of ``design.responses`` from words of ``design.analytic``."""
    _, height, width = analytic.shape
    rows, columns = (size // 2 for size in design.bank.shape[2:])
    padded = _padded(analytic, rows, columns)
    out = np.empty((2 * design.channels, height, whole_lanes(width)), np.int32)
    kernels.responses(padded, _bank(design, padded.shape), out)
    return out[..., :width]


def dca(responses: Planes, design: Design) -> Planes:
    """Words of ``design.dominant`` from words of ``design.responses``."""
    padded = _padded(responses, 0, 0)
    out = np.empty((4, *padded.shape[1:]), np.int32)
    kernels.dominant(padded, _cordic(design), out)
    return out[..., : responses.shape[2]]


def amfm(grey: Planes, design: Design) -> Planes:
    """Words of ``design.dominant`` from one plane of grey levels: the three above, joined."""
    pixels = as_grey(grey[0])
    parts = spread(lambda rows: _amfm_rows(pixels, rows, design), strips(pixels), None)
    return np.concatenate(parts, axis=1)


def _amfm_rows(grey: NDArray[np.uint8], rows: slice, design: Design) -> Planes:
    above, margin = (size // 2 for size in design.bank.shape[2:])
    reached = grey.take(np.arange(rows.start - above, rows.stop + above), axis=0, mode="clip")
    padded = _analytic(reached, design, margin)
    out = np.empty((4, rows.stop - rows.start, whole_lanes(grey.shape[1])), np.int32)
    kernels.dominant_of_analytic(padded, _bank(design, padded.shape), _cordic(design), out)
    return out[..., : grey.shape[1]]


def _analytic(grey: NDArray[np.uint8], design: Design, margin: int) -> kernels.Integers:
    out = np.empty((2, len(grey), whole_lanes(grey.shape[1]) + 2 * margin), np.int32)
    dc = design.dc_length, design.dc_shift, design.analytic_fraction_bits
    kernels.analytic(grey, *dc, _hilbert(design), len(design.hilbert) // 2, margin, out)
    return out


def _padded(planes: Planes, rows: int, columns: int) -> kernels.Integers:
    right = columns + -planes.shape[2] % LANES
    padded = np.pad(planes, [(0, 0), (rows, rows), (columns, right)], mode="edge")
    return np.ascontiguousarray(padded, np.int32)


@lru_cache(maxsize=16)
def _hilbert(design: Design) -> kernels.Filters:
    weights, offsets = design.hilbert[None, None, ::-1], np.arange(len(design.hilbert))
    return _filters(weights, offsets, design.hilbert_scale // 2, design.hilbert_shift)


@lru_cache(maxsize=64)
def _bank(design: Design, shape: tuple[int, ...]) -> kernels.Filters:
    offsets = np.ravel_multi_index(tuple(np.indices(design.bank.shape[1:])), shape).ravel()
    return _filters(design.bank, offsets, 0, design.response_shift)


def _filters(weights: Taps, offsets: Taps, bias: int, shift: int) -> kernels.Filters:
    folded = fold(weights)
    outputs, folds = folded.weights.nonzero()
    return kernels.Filters(
        folds=np.stack([offsets[folded.first], offsets[folded.second], folded.sign], 1),
        terms=np.stack([folds * LANES, folded.weights[outputs, folds]], 1).astype(np.int32),
        ends=np.count_nonzero(folded.weights, axis=1).cumsum(),
        bias=bias,
        shift=shift,
    )


@lru_cache(maxsize=16)
def _cordic(design: Design) -> kernels.Cordic:
    polar = design.polar
    return kernels.Cordic(
        polar.table, polar.rotations, polar.guard_bits, polar.gain, polar.gain_shift
    )
