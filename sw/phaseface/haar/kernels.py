"""The compiled arithmetic of the cascade's golden model.

Neighbouring windows go through a stage ``LANES`` at a time while enough of them are alive. The
stragglers then finish together, one node at a time, so that each node is read once. Local binary
patterns have no stragglers: a row of lanes costs little more than one window would.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.haar.integral import fill_tilted, fill_upright
from phaseface.haar.pyramid import FRACTION_BITS
from phaseface.media.grey import Grey
from phaseface.simd import LANES, count, inlined, kernel, load, scaled, splat, store, where

Integers = NDArray[np.int32]
Subsets = Integers | None
"""The words of each pattern's subset. Haar features have None, so each kind compiles apart."""

SKIPPED, FLAT = -2, -1
"""Any other depth is the number of stages that the window passed."""
CROWD = 7
"""With fewer windows alive than this, a row of lanes costs more than taking them singly."""

# The columns of Program.nodes. Each of three rectangles then has four corners and a weight.
THRESHOLD, GAIN, PLACE, LEFT, RIGHT, RECTANGLES = range(6)
FIRST, SECOND, THIRD = RECTANGLES, RECTANGLES + 5, RECTANGLES + 10
GRID = RECTANGLES
"""In their place, a pattern has its 4 by 4 corners, row by row."""


class Program(NamedTuple):
    nodes: Integers
    """Corners are offsets into the planes that ``_lay_out`` fills."""
    ends: NDArray[np.int64]
    """Stage k is ``nodes[ends[k]:ends[k + 1]]``."""
    biases: Integers
    trees: bool
    tilted: bool
    window: tuple[int, int]
    flat_variance: int
    norm_fraction_bits: int
    shift: int


class Scratch(NamedTuple):
    planes: Integers
    """``[upright, tilted][row][x % step][x // step]``."""
    sums: Integers
    squares: Integers
    """The band's integral images."""
    stragglers: Integers
    """Rows of address, norm, cell and next, chained by the stage that they wait for."""


@kernel
def resample(grey: Grey, across: NDArray[np.int64], down: NDArray[np.int64], out: Grey) -> None:
    """Bilinear, from positions in fractions of a pixel, with one rounding at the end."""
    height, width = grey.shape
    one = 1 << FRACTION_BITS
    blended = np.zeros(width + 1, np.uint16)
    for y in range(len(down)):
        top, share = down[y] >> FRACTION_BITS, np.uint16(down[y] & one - 1)
        upper, lower, row = grey[top], grey[min(top + 1, height - 1)], out[y]
        for x in range(width):
            blended[x] = upper[x] * (one - share) + lower[x] * share
        for x in range(len(across)):
            left, part = np.uint64(across[x] >> FRACTION_BITS), across[x] & one - 1
            total = blended[left] * (one - part) + blended[left + np.uint64(1)] * part
            row[x] = (total + one * one // 2) >> 2 * FRACTION_BITS


@inlined
def _lay_out(table: Integers, step: int, planes: Integers) -> None:
    """Deal columns out by ``x % step``, so that neighbouring windows read neighbouring words."""
    for y in range(len(table)):
        row = table[y]
        if step == 1:
            plane = planes[y, 0]
            for x in range(len(row)):
                plane[x] = row[x]
        else:
            even, odd = planes[y, 0], planes[y, 1]
            for x in range(len(row) // 2):
                even[x], odd[x] = row[2 * x], row[2 * x + 1]
            even[(len(row) - 1) // 2] = row[(len(row) - 1) // 2 * 2]


@inlined
def _norms(
    sums: Integers, squares: Integers, y: int, step: int, program: Program, out: Integers
) -> None:
    """The norm of each window in one row of the grid, or -1 if it is flat."""
    width, height = program.window
    area, unit = float((width - 2) * (height - 2)), 4.0**program.norm_fraction_bits
    top, bottom = y + 1, y + height - 1
    left, right = np.uint64(1), np.uint64(width - 1)
    s0, s1, q0, q1 = sums[top], sums[bottom], squares[top], squares[bottom]
    for column in range(len(out)):
        a, b = np.uint64(column * step) + left, np.uint64(column * step) + right
        total = float(np.int32(s1[b] - s1[a] - s0[b] + s0[a]))
        # Below 2**52, as these are, doubles give exact products and exact whole roots.
        variance = area * np.uint32(q1[b] - q1[a] - q0[b] + q0[a]) - total * total
        out[column] = np.int32(np.sqrt(variance * unit)) if variance > program.flat_variance else -1


@inlined
def _lanes_rectangle(planes: Integers, at: int, nodes: Integers, node: int, k: int) -> Any:
    ends = load(planes, at + nodes[node, k]) + load(planes, at + nodes[node, k + 3])
    sides = load(planes, at + nodes[node, k + 1]) + load(planes, at + nodes[node, k + 2])
    return (ends - sides) * nodes[node, k + 4]


@inlined
def _lanes_strips(planes: Integers, at: int, nodes: Integers, node: int, k: int) -> tuple[Any, ...]:
    """The sums above each of three cells' edges, from one row of a pattern's corners."""
    a, b = load(planes, at + nodes[node, k]), load(planes, at + nodes[node, k + 1])
    c, d = load(planes, at + nodes[node, k + 2]), load(planes, at + nodes[node, k + 3])
    return b - a, c - b, d - c


@inlined
def _lanes_pattern(planes: Integers, at: int, nodes: Integers, subsets: Integers, node: int) -> Any:
    """Negative in the lanes whose code is in the subset."""
    a0, a1, a2 = _lanes_strips(planes, at, nodes, node, GRID)
    b0, b1, b2 = _lanes_strips(planes, at, nodes, node, GRID + 4)
    c0, c1, c2 = _lanes_strips(planes, at, nodes, node, GRID + 8)
    d0, d1, d2 = _lanes_strips(planes, at, nodes, node, GRID + 12)
    centre = c1 - b1
    # The top row of cells gives the code's high bits, which choose a word. A darker cell is a 0.
    zero7, zero6, zero5 = b0 - a0 < centre, b1 - a1 < centre, b2 - a2 < centre
    word = where(
        zero7,
        where(zero6, _either(zero5, subsets, node, 0), _either(zero5, subsets, node, 2)),
        where(zero6, _either(zero5, subsets, node, 4), _either(zero5, subsets, node, 6)),
    )
    # The other five choose a bit, and these shifts bring it to the sign.
    word = where(c2 - b2 < centre, word << 16, word)
    word = where(d2 - c2 < centre, word << 8, word)
    word = where(d1 - c1 < centre, word << 4, word)
    word = where(d0 - c0 < centre, word << 2, word)
    return where(c0 - b0 < centre, word << 1, word)


@inlined
def _either(mask: Any, subsets: Integers, node: int, k: int) -> Any:
    return where(mask, subsets[node, k], subsets[node, k + 1])


@inlined
def _lanes_stage(
    planes: Integers, at: int, norm: Any, program: Program, subsets: Subsets, stage: int
) -> Any:
    """Negative in the lanes that the stage rejects."""
    nodes, total, place = program.nodes, splat(program.biases[stage]), splat(0)
    for node in range(np.uint64(program.ends[stage]), np.uint64(program.ends[stage + 1])):
        if subsets is not None:
            left = _lanes_pattern(planes, at, nodes, subsets, node)
        else:
            left = scaled(norm, nodes[node, THRESHOLD], program.shift)
            left += _lanes_rectangle(planes, at, nodes, node, FIRST)
            left += _lanes_rectangle(planes, at, nodes, node, SECOND)
            if nodes[node, THIRD + 4]:
                left += _lanes_rectangle(planes, at, nodes, node, THIRD)
        if program.trees:
            reached = (place == nodes[node, PLACE]) | -(nodes[node, PLACE] == 0)
            place = where(reached, where(left, nodes[node, LEFT], nodes[node, RIGHT]), place)
            left &= reached
        total += (left >> 31) & nodes[node, GAIN]
    return total


@inlined
def _rectangle(flat: Integers, at: Any, corners: tuple[Any, ...]) -> Any:
    a, b, c, d, weight = corners
    return (flat[at + a] - flat[at + b] - flat[at + c] + flat[at + d]) * weight


@inlined
def _corners(nodes: Integers, node: int, k: int) -> tuple[Any, ...]:
    a, b = np.uint64(nodes[node, k]), np.uint64(nodes[node, k + 1])
    return a, b, np.uint64(nodes[node, k + 2]), np.uint64(nodes[node, k + 3]), nodes[node, k + 4]


@inlined
def _single_stage(
    flat: Integers, waiting: Integers, size: int, program: Program, stage: int
) -> None:
    """The same for a list of windows. ``waiting`` has rows of address, norm, total and place."""
    nodes = program.nodes
    addresses, norms, totals, places = waiting[0], waiting[1], waiting[2], waiting[3]
    totals[:size] = program.biases[stage]
    for node in range(np.uint64(program.ends[stage]), np.uint64(program.ends[stage + 1])):
        first, second = _corners(nodes, node, FIRST), _corners(nodes, node, SECOND)
        third, own = _corners(nodes, node, THIRD), nodes[node, PLACE]
        threshold, gain = np.int64(nodes[node, THRESHOLD]), nodes[node, GAIN]
        for k in range(size):
            if own and places[k] != own:
                continue
            at = np.uint64(np.uint32(addresses[k]))
            feature = _rectangle(flat, at, first) + _rectangle(flat, at, second)
            if third[4]:
                feature += _rectangle(flat, at, third)
            left = np.int32(feature + (threshold * norms[k] >> program.shift)) >> 31
            totals[k] += left & gain
            if program.trees:
                places[k] = nodes[node, LEFT] if left else nodes[node, RIGHT]


@kernel
def scan(
    band: Grey,
    step: int,
    program: Program,
    subsets: Subsets,
    scratch: Scratch,
    depths: NDArray[np.int16],
) -> None:
    """Fill ``depths[row][column]`` for the grid of windows on one band of a pyramid level."""
    planes, sums, squares, stragglers = scratch
    if program.tilted:
        fill_tilted(band, sums)
        _lay_out(sums, step, planes[1])
    fill_upright(band, sums, 1)
    if subsets is None:
        fill_upright(band, squares, 2)
    _lay_out(sums, step, planes[0])

    (rows, columns), stages = depths.shape, len(program.biases)
    pitch = step * planes[0, 0].size
    norms, depth = np.full(columns + LANES, -1, np.int32), np.zeros(columns + LANES, np.int32)
    heads = np.full(stages, -1)
    parked, crowd = 0, CROWD if subsets is None else 1
    norms[:columns] = 0  # patterns have no norm, and no window is too flat for them
    for row in range(rows):
        if subsets is None:
            _norms(sums, squares, row * step, step, program, norms[:columns])
        skips = False
        for start in range(0, columns, LANES):
            at, norm, stop = row * pitch + start, load(norms, start), min(start + LANES, columns)
            reached = splat(FLAT)
            if count(norm > -1):
                passes = _lanes_stage(planes, at, norm, program, subsets, 0) > -1
                reached = where(norm > -1, passes & 1, FLAT)
            store(depth, start, reached)
            for column in range(np.uint64(start), np.uint64(stop)):
                rejected = depth[column] == 0
                depth[column] = SKIPPED if skips else depth[column]
                skips = rejected & (not skips)
            stage, reached = 1, load(depth, start)
            while stage < stages and count(reached == stage) >= crowd:
                passes = _lanes_stage(planes, at, norm, program, subsets, stage) > -1
                reached -= (reached == stage) & passes
                stage += 1
            store(depth, start, reached)
            if subsets is not None or not count(reached == stage):
                continue
            for column in range(start, stop):
                if depth[column] == stage < stages:
                    entry = stragglers[parked]
                    entry[0], entry[1] = row * pitch + column, norms[column]
                    entry[2], entry[3] = row * columns + column, heads[stage]
                    heads[stage] = parked
                    parked += 1
        for column in range(columns):
            depths[row, column] = depth[column]

    if subsets is None:
        _finish(planes.reshape(-1), stragglers[:parked], heads, program, depths.reshape(-1))


@inlined
def _finish(
    flat: Integers,
    stragglers: Integers,
    heads: NDArray[np.int64],
    program: Program,
    cells: NDArray[np.int16],
) -> None:
    """Take the stragglers through their remaining stages."""
    waiting, size = np.empty((5, len(stragglers)), np.int32), 0
    for stage in range(1, len(heads)):
        joining = heads[stage]
        while joining >= 0:
            waiting[0, size], waiting[1, size], waiting[4, size], joining = stragglers[joining]
            size += 1
        if size:
            _single_stage(flat, waiting, size, program, stage)
        kept = 0
        for k in range(size):
            passes = waiting[2, k] >= 0
            cells[waiting[4, k]] += passes
            waiting[0, kept], waiting[1, kept] = waiting[0, k], waiting[1, k]
            waiting[4, kept] = waiting[4, k]
            kept += passes
        size = kept
