"""The compiled arithmetic of the golden model, ``LANES`` pixels at a time."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.amfm.polar import DUEL_ROTATIONS
from phaseface.media.grey import STRIP_ROWS
from phaseface.simd import LANES, inlined, kernel, larger, load, smaller, splat, store, where

Integers = NDArray[np.int32]


class Filters(NamedTuple):
    """Folded filters as tables. Output k is the sum of ``terms[ends[k - 1]:ends[k]]``."""

    folds: NDArray[np.int64]
    """Rows of (offset, mirror's offset, sign)."""
    terms: Integers
    """Rows of (fold * LANES, weight)."""
    ends: NDArray[np.int64]
    bias: int
    shift: int
    radius: int
    """Half of the window's width."""


class DcBlocker(NamedTuple):
    length: int
    shift: int
    fraction_bits: int


class Cordic(NamedTuple):
    table: NDArray[np.int8]
    rotations: int
    guard_bits: int
    gain: int
    gain_shift: int
    has_column: bool


@inlined
def _filter(
    filters: Filters, source: Any, at: int, folded: Any, out: Any, to: int, pitch: int
) -> None:
    """Write output k of the windows at ``source[at:]`` to ``out[to + k * pitch:]``."""
    folds, terms, ends = filters.folds, filters.terms, filters.ends
    for k in range(len(folds)):
        mirrored = load(source, at + folds[k, 1]) * folds[k, 2]
        store(folded, k * LANES, load(source, at + folds[k, 0]) + mirrored)
    term = np.uint64(0)
    for k in range(len(ends)):
        total = splat(filters.bias)
        while term < np.uint64(ends[k]):
            total += load(folded, terms[term, 0]) * terms[term, 1]
            term += np.uint64(1)
        store(out, to + k * pitch, total >> filters.shift)


@inlined
def _size(part: Any) -> Any:
    return part ^ (part >> 31)


@inlined
def _first_octant(real: Any, imag: Any, guard_bits: int) -> Any:
    """The CORDIC's first ``x``, ``y`` and path."""
    return (
        (larger(_size(real), _size(imag)) * 2 + 1) << (guard_bits - 1),
        (smaller(_size(real), _size(imag)) * 2 + 1) << (guard_bits - 1),
        (imag < 0) & 4 | (real < 0) & 2 | (_size(imag) > _size(real)) & 1,
    )


@inlined
def _rotated(x: Any, y: Any, path: Any, done: int, until: int) -> Any:
    for rotation in range(done + 1, until + 1):
        overshoot = y + y - x
        path = path + path - (overshoot < 0)
        x, y = x + (y >> (2 * rotation - 1)), _size(overshoot)
    return x, y, path


@inlined
def _dominant(responses: Any, at: int, pitch: int, cordic: Cordic, out: Any, to: int) -> None:
    """Write the FM path, amplitude and channel of ``responses[:, at:]`` to ``out[1:, to:]``."""
    best, channel, real, imag = splat(-1), splat(0), splat(0), splat(0)
    last = len(responses) // 2 - 1
    for k in range(last if cordic.has_column else last + 1):
        re, im = load(responses, at + 2 * k * pitch), load(responses, at + (2 * k + 1) * pitch)
        major, minor = larger(_size(re), _size(im)), smaller(_size(re), _size(im))
        score = major + major + larger(minor - (major >> 2), 0)
        wins = score > best
        best, channel = larger(score, best), where(wins, k, channel)
        real, imag = where(wins, re, real), where(wins, im, imag)

    x, y, path = _first_octant(real, imag, cordic.guard_bits)
    x, y, path = _rotated(x, y, path, 0, DUEL_ROTATIONS)
    if cordic.has_column:
        re = load(responses, at + 2 * last * pitch)
        im = load(responses, at + (2 * last + 1) * pitch)
        own_x, own_y, own_path = _first_octant(re, im, cordic.guard_bits)
        own_x, own_y, own_path = _rotated(own_x, own_y, own_path, 0, DUEL_ROTATIONS)
        wins = own_x > x
        x, y = larger(own_x, x), where(wins, own_y, y)
        path, channel = where(wins, own_path, path), where(wins, last, channel)
    x, y, path = _rotated(x, y, path, DUEL_ROTATIONS, cordic.rotations)
    amplitude = (x * cordic.gain + (1 << cordic.gain_shift - 1)) >> cordic.gain_shift

    plane = out[0].size
    store(out, to + plane, where(amplitude > 0, path, -1))
    store(out, to + 2 * plane, amplitude)
    store(out, to + 3 * plane, channel & (amplitude > 0))


@inlined
def _look_up(table: NDArray[np.int8], fm: Integers, phase: Integers) -> None:
    """Replace the paths in ``phase``, of which -1 marks silence, by phase and FM."""
    for x in range(len(phase)):
        path = phase[x]
        heard = ~(path >> 31)
        fm[x], phase[x] = (
            table[np.uint64(path & heard), 0] & heard,
            table[np.uint64(path & heard), 1] & heard,
        )


@inlined
def _repeat_ends(row: Integers, start: int, width: int) -> None:
    row[:start] = row[start]
    row[start + width :] = row[start + width - 1]


@kernel
def analytic(
    grey: NDArray[np.uint8],
    blocker: DcBlocker,
    hilbert: Filters,
    smoothing: Filters,
    margin: int,
    out: Integers,
) -> None:
    """Fill ``out[part][row]``, from column ``margin``, and repeat its ends to both sides."""
    (height, width), (dc_length, dc_shift, fraction_bits) = grey.shape, blocker
    reach = max(hilbert.radius, smoothing.radius, 2 * dc_length)
    pixels = np.empty(width + 2 * reach + LANES, np.int32)
    means, real = np.zeros_like(pixels), np.empty_like(pixels)
    folded = np.empty((len(hilbert.folds) + len(smoothing.folds), LANES), np.int32)
    for row in range(height):
        for x in range(width):
            pixels[np.uint64(reach + x)] = grey[row, x]
        _repeat_ends(pixels, reach, width)
        if dc_length > 1:
            # A triangle's second difference has three taps, so sum that twice.
            slope, mean = 0, np.int64(pixels[0]) << dc_shift
            ahead, centre = pixels[reach:], pixels[reach - dc_length :]
            behind, target = pixels[reach - 2 * dc_length :], means[reach - dc_length + 1 :]
            for x in range(width + dc_length - 1):
                slope += ahead[x] - 2 * centre[x] + behind[x]
                mean += slope
                target[x] = mean
        real_out, imag_out = out[0, row], out[1, row]
        for x in range(0, width, LANES):
            blocked = (load(pixels, reach + x) << dc_shift) - load(means, reach + x)
            rounded = ((blocked << fraction_bits) + (1 << dc_shift >> 1)) >> dc_shift
            store(real, reach + x, rounded)
            store(real_out, margin + x, rounded)
        _repeat_ends(real, reach, width)
        for x in range(0, width, LANES):
            _filter(hilbert, real, reach - hilbert.radius + x, folded, imag_out, margin + x, 0)
        _repeat_ends(real_out, margin, width)
        _repeat_ends(imag_out, margin, width)
        if len(out) > 2:  # the column channel looks to neither side, so this needs no ends
            for x in range(0, width, LANES):
                at = reach - smoothing.radius + x
                _filter(smoothing, pixels, at, folded, out[2, row], margin + x, 0)


@kernel
def responses(padded: Integers, bank: Filters, out: Integers) -> None:
    _, height, width = out.shape
    folded = np.empty((len(bank.folds), LANES), np.int32)
    for row in range(height):
        for x in range(0, width, LANES):
            at = row * padded.shape[2] + x
            _filter(bank, padded, at, folded, out, row * width + x, height * width)


@kernel
def dominant(responses: Integers, cordic: Cordic, out: Integers) -> None:
    _, height, width = out.shape
    for row in range(height):
        for at in range(row * width, (row + 1) * width, LANES):
            _dominant(responses, at, height * width, cordic, out, at)
        _look_up(cordic.table, out[0, row], out[1, row])


@kernel
def dominant_of_analytic(
    padded: Integers, top: int, bank: Filters, cordic: Cordic, out: Integers
) -> None:
    """``responses`` then ``dominant``, while the responses are still in the cache."""
    _, height, width = out.shape
    folded = np.empty((len(bank.folds), LANES), np.int32)
    block = np.empty((len(bank.ends), LANES), np.int32)
    for row in range(height):
        for x in range(0, width, LANES):
            _filter(bank, padded, (top + row) * padded.shape[2] + x, folded, block, 0, LANES)
            _dominant(block, 0, LANES, cordic, out, row * width + x)
        _look_up(cordic.table, out[0, row], out[1, row])


@kernel
def analytic_strip(
    grey: NDArray[np.uint8], top: int, stop: int, reach: Any, front: Any
) -> Integers:
    """Those rows, and all that the bank reaches around them. ``front`` is for ``analytic``."""
    (parts, above, margin), width = reach, -(-grey.shape[1] // LANES) * LANES
    padded = np.empty((parts, STRIP_ROWS + 2 * above, width + 2 * margin), np.int32)
    reached = np.empty((stop - top + 2 * above, grey.shape[1]), np.uint8)
    for row in range(len(reached)):
        source, copy = grey[min(max(top - above + row, 0), len(grey) - 1)], reached[row]
        for x in range(len(copy)):
            copy[x] = source[x]
    analytic(reached, *front, margin, padded)
    return padded


@kernel
def to_units(planes: Any, top: int, units: Any, arrays: Any) -> None:
    """From row ``top`` on, fill the arrays of a result from the core's words."""
    full, radian, level = units
    for row in range(planes.shape[1]):
        fm, phase, amplitude = arrays[0][top + row], arrays[1][top + row], arrays[2][top + row]
        channel, (a, b) = arrays[3][top + row], (planes[0, row], planes[1, row])
        c, d = planes[2, row], planes[3, row]
        for x in range(len(fm)):
            fm[x], phase[x] = np.float32(a[x]) / full, np.float32(b[x]) * radian
        for x in range(len(fm)):
            amplitude[x], channel[x] = np.float32(c[x]) * level, d[x]


@kernel
def demodulate(
    grey: Any, edges: Any, reach: Any, front: Any, back: Any, units: Any, arrays: Any
) -> None:
    """Strip after strip in one call, since each return to Python waits for the other threads."""
    line = np.empty((4, 1, -(-grey.shape[1] // LANES) * LANES), np.int32)
    for k in range(len(edges) - 1):
        padded = analytic_strip(grey, edges[k], edges[k + 1], reach, front)
        for row in range(edges[k + 1] - edges[k]):
            dominant_of_analytic(padded, row, *back, line)
            to_units(line, edges[k] + row, units, arrays)
