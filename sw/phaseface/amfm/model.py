"""The golden model: the integer arithmetic of :mod:`phaseface.amfm.design`, bit for bit."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from phaseface.amfm import kernels
from phaseface.amfm.design import Design, Taps
from phaseface.amfm.folding import fold
from phaseface.amfm.result import Demodulation, units
from phaseface.media.grey import STRIP_ROWS, as_grey, strips
from phaseface.simd import LANES, whole_lanes
from phaseface.threads import count, spread
from phaseface.words import Planes

RUN_PIXELS = 250_000


def demodulate(
    grey: ArrayLike, design: Design | None = None, *, threads: int | None = None
) -> Demodulation:
    """The amplitude, phase, FM and channel that the ``amfm`` core gives for an 8-bit picture."""
    design = design or Design.default()
    pixels = as_grey(grey)
    result = Demodulation.empty(pixels.shape)
    edges = np.array([0, *(rows.stop for rows in strips(pixels))])
    # A few runs of strips for each thread, or one if they would be too short to repay the call.
    length = max(len(edges) // (count(threads) * min(pixels.size // RUN_PIXELS + 1, 4)), 1)
    rest = *_chain(design, pixels.shape[1]), units(design), result.fields
    runs = [edges[start : start + length + 1] for start in range(0, len(edges) - 1, length)]
    spread(lambda run: kernels.demodulate(pixels, run, *rest), runs, threads)
    return result


def hilbert(grey: Planes, design: Design) -> Planes:
    """Words of ``design.analytic`` from one plane of grey levels."""
    _, height, width = grey.shape
    out = np.empty((len(design.analytic.fields), height, whole_lanes(width)), np.int32)
    kernels.analytic(as_grey(grey[0]), *_front(design), 0, out)
    return out[..., :width]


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
    reach, front, (bank, cordic) = _chain(design, pixels.shape[1])

    def words(rows: slice) -> Planes:
        padded = kernels.analytic_strip(pixels, rows.start, rows.stop, reach, front)
        out = np.empty((4, rows.stop - rows.start, whole_lanes(pixels.shape[1])), np.int32)
        kernels.dominant_of_analytic(padded, 0, bank, cordic, out)
        return out

    parts = spread(words, strips(pixels), None)
    return np.concatenate(parts, axis=1)[..., : pixels.shape[1]]


@lru_cache(maxsize=64)
def _chain(design: Design, width: int) -> tuple[Any, ...]:
    _, parts, rows, columns = design.bank.shape
    padded = parts, STRIP_ROWS + rows - 1, whole_lanes(width) + columns - 1
    reach = parts, rows // 2, columns // 2
    return reach, _front(design), (_bank(design, padded), _cordic(design))


@lru_cache(maxsize=16)
def _front(design: Design) -> tuple[kernels.DcBlocker, kernels.Filters, kernels.Filters]:
    hilbert = _row_filter(design.hilbert, design.hilbert_shift)
    return (
        kernels.DcBlocker(design.dc_length, design.dc_shift, design.analytic_fraction_bits),
        hilbert,
        _row_filter(*design.column.row_filter) if design.column else hilbert,  # or never run
    )


def _padded(planes: Planes, rows: int, columns: int) -> kernels.Integers:
    right = columns + -planes.shape[2] % LANES
    padded = np.pad(planes, [(0, 0), (rows, rows), (columns, right)], mode="edge")
    return np.ascontiguousarray(padded, np.int32)


def _row_filter(taps: Taps, shift: int) -> kernels.Filters:
    return _filters(taps[None, None, ::-1], np.arange(len(taps)), 1 << shift >> 1, shift)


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
        radius=weights.shape[-1] // 2,
    )


@lru_cache(maxsize=16)
def _cordic(design: Design) -> kernels.Cordic:
    polar = design.polar
    rounding = polar.guard_bits, polar.gain, polar.gain_shift
    return kernels.Cordic(polar.table, polar.rotations, *rounding, design.column is not None)
