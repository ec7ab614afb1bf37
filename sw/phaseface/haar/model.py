"""The cascade's golden model: the windows that the ``cascade`` core reports, bit for bit."""

import math
import threading
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from phaseface.haar import kernels
from phaseface.haar.features import Pattern, Size
from phaseface.haar.integral import Table
from phaseface.haar.pyramid import Level, Scan, positions
from phaseface.haar.spec import CascadeSpec
from phaseface.media.grey import Grey
from phaseface.simd import LANES
from phaseface.threads import spread
from phaseface.words import Field, Word

Windows = NDArray[np.int64]
"""Rows of x, y, w and h, in the input's pixels, not clipped."""
Depths = NDArray[np.int16]

WINDOW = Word(tuple(Field(name, 16, unit="pixel") for name in "xywh"))

BAND_ROWS = 160
"""Of a level, besides the window's height. Taller bands repeat less, and spill the cache more."""


def windows(grey: Grey, spec: CascadeSpec, scan: Scan, *, threads: int | None = None) -> Windows:
    passed = depths(grey, spec, scan, threads=threads)
    return boxes([(level, depth == len(spec.stages)) for level, depth in passed], spec.window)


def boxes(chosen: Iterable[tuple[Level, NDArray[np.bool_]]], window: Size) -> Windows:
    """The windows that are marked on each level's grid."""
    found = [np.empty((0, 4), np.int64)]
    for level, marks in chosen:
        if len(cells := marks.ravel().nonzero()[0]):
            rows, columns = np.divmod(cells, level.columns)
            sides = np.empty((len(cells), 4), np.float32)
            sides[:, 0], sides[:, 1], sides[:, 2:] = columns * level.step, rows * level.step, window
            found.append(level.to_input(sides))
    return np.concatenate(found)


def resampled(grey: Grey, level: Level, rows: slice, columns: slice = slice(None)) -> Grey:
    """Part of a pyramid level."""
    height, width = grey.shape
    if level.size == (width, height):
        return np.ascontiguousarray(grey[rows, columns])
    across, down = (
        _positions(width, level.size[0])[columns],
        _positions(height, level.size[1])[rows],
    )
    kernels.resample(grey, across, down, part := np.empty((len(down), len(across)), np.uint8))
    return part


def depths(
    grey: Grey, spec: CascadeSpec, scan: Scan, *, threads: int | None = None
) -> list[tuple[Level, Depths]]:
    """For each level, how many stages each window passed, or ``SKIPPED`` or ``FLAT``."""
    height, width = grey.shape
    levels = _levels(scan, (width, height), spec.window)
    maps = [(level, np.empty((level.rows, level.columns), np.int16)) for level in levels]
    band_height = BAND_ROWS + spec.window[1]

    def scan_band(job: tuple[Level, Depths, int]) -> None:
        level, depth, top = job
        depth = depth[top // level.step :][: BAND_ROWS // level.step]
        band = resampled(grey, level, level.lines(top // level.step, len(depth), spec.window))
        # Few distinct pitches let levels share a program. An odd count of lanes spreads the cache.
        pitch = (1 << (level.size[0] // level.step + LANES).bit_length()) + LANES // 2
        planes = (1 + spec.tilted, band_height + 1, level.step, pitch)
        table = (band.shape[0] + 1, band.shape[1] + 1)
        scratch = _scratch(planes, table, table, (depth.size, 4))
        kernels.scan(band, level.step, _program(spec, planes), _subsets(spec), scratch, depth)

    jobs = [
        (*each, top) for each in maps for top in range(0, each[0].rows * each[0].step, BAND_ROWS)
    ]
    spread(scan_band, jobs, threads)
    return maps


_levels = lru_cache(maxsize=16)(Scan.levels)
_positions = lru_cache(maxsize=256)(positions)
_kept = threading.local()


def _scratch(*shapes: tuple[int, ...]) -> kernels.Scratch:
    """Each thread keeps its own, since fresh pages for every band cost a quarter of the time."""
    buffers, arrays = vars(_kept), []
    for name, shape in zip(kernels.Scratch._fields, shapes, strict=True):
        if len(buffers.get(name, ())) < (size := math.prod(shape)):
            buffers[name] = np.empty(size, np.int32)
        arrays.append(buffers[name][:size].reshape(shape))
    return kernels.Scratch(*arrays)


@lru_cache(maxsize=64)
def _program(spec: CascadeSpec, shape: tuple[int, ...]) -> kernels.Program:
    scalars = _scalars(spec)
    placed = (_placed_patterns if spec.lbp else _placed_rectangles)(spec, shape)
    return kernels.Program(
        nodes=np.ascontiguousarray(np.hstack([scalars, placed]), np.int32),
        ends=np.cumsum([0, *(len(stage.nodes) for stage in spec.stages)]),
        biases=np.array([stage.bias for stage in spec.stages], np.int32),
        trees=bool(scalars[:, kernels.PLACE].any()),
        tilted=spec.tilted,
        window=spec.window,
        flat_variance=spec.flat_variance,
        norm_fraction_bits=spec.norm_fraction_bits,
        shift=spec.shift,
    )


def _placed_rectangles(spec: CascadeSpec, shape: tuple[int, ...]) -> Table:
    rectangles, tilted = _rectangles(spec)
    x, y, w, h, weight = np.moveaxis(rectangles, 2, 0)
    xs = np.where(tilted, [x, x - h, x + w, x + w - h], [x, x + w, x, x + w])
    ys = np.where(tilted, [y, y + h, y + w, y + w + h], [y, y, y + h, y + h])
    return np.stack([*_offsets(tilted, xs, ys, shape), weight], 2).reshape(len(tilted), -1)


def _placed_patterns(spec: CascadeSpec, shape: tuple[int, ...]) -> Table:
    x, y, w, h, _ = np.transpose([node.feature.rectangles[0] for node in spec.nodes])[..., None]
    rows, columns = np.divmod(np.arange(16), 4)
    return _offsets(np.array(0), x + columns * w, y + rows * h, shape)


def _offsets(tilted: Table, xs: Table, ys: Table, shape: tuple[int, ...]) -> Table:
    return np.ravel_multi_index((tilted, ys, xs % shape[2], xs // shape[2]), shape)


@lru_cache(maxsize=8)
def _subsets(spec: CascadeSpec) -> kernels.Subsets:
    words = [node.feature.words for node in spec.nodes if isinstance(node.feature, Pattern)]
    return np.array(words, np.int32) if words else None


@lru_cache(maxsize=8)
def _scalars(spec: CascadeSpec) -> Table:
    return np.array([node[1:] for node in spec.nodes])


@lru_cache(maxsize=8)
def _rectangles(spec: CascadeSpec) -> tuple[Table, Table]:
    blank = ((0, 0, 0, 0, 0),) * 2
    return (
        np.array([(node.feature.rectangles + blank)[:3] for node in spec.nodes]),
        np.array([[int(node.feature.tilted)] for node in spec.nodes]),
    )
