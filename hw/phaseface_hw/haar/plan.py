"""Everything about the cascade engine that is decided before any gateware is built."""

from dataclasses import dataclass
from functools import cached_property
from math import isqrt
from typing import NamedTuple

import numpy as np
from amaranth.lib import data

from phaseface.errors import InputError, require_integer
from phaseface.haar.features import Feature, Size
from phaseface.haar.pyramid import Level, Scan
from phaseface.haar.spec import NORM_BITS, CascadeSpec, Node

Corner = tuple[int, int]

USUAL_LANES = 31
"""What an LFE5U-85F has room for beside the frame store, up to 640x480."""
MAX_LANES = 63
MAX_PIXELS = 2048 * 2048
MAX_WINDOW = 64
BANK_WORDS = 1024
"""One block RAM."""
TILE_COLUMNS = 120
"""Of window positions, at most. Wider tiles repeat fewer pixels, but crowd the ring."""
LEAST_STAGE_READS = 2
"""The first clock of a stage adds its bias, so no node may end on it."""
SMALL_FRAME_PIXELS = 400 * 300
"""The store for a larger frame leaves an LFE5U-85F no block RAM for deep memories."""
LEAST_DEEP_LANES = 17
LANES_A_GROUP = 6
LONGEST_ROUND_TRIP = 100
"""No batch spends more clocks in the engine's control, besides those for each lane and read."""


class Read(NamedTuple):
    """One clock of a lane: ``weight * (integral[plus] - integral[minus])``."""

    plus: Corner
    minus: Corner
    weight: int
    closes: bool = False
    """It is its node's last."""


class Tile(NamedTuple):
    """A run of a level's grid columns, through all of its rows."""

    level: int
    column: int
    columns: int


def check_engine(spec: CascadeSpec, lanes: int | None) -> None:
    """Refuse a cascade, or a number of lanes, that the gateware cannot run."""
    if spec.lbp:
        raise InputError(f"{spec.name} is an LBP cascade, which only the model can run")
    if spec.tilted:
        raise InputError(f"{spec.name} has tilted features, which only the model can run")
    if lanes is not None:
        require_integer("lanes", lanes, 1, MAX_LANES)
        if lanes % 2 == 0:
            raise InputError(f"lanes must be odd, not {lanes}")
    if max(spec.window) > MAX_WINDOW:
        raise InputError(f"{spec.name}: the engine's windows are at most {MAX_WINDOW} a side")


def reads(feature: Feature) -> list[Read]:
    """Pair off the corners, whose weights always sum to zero."""
    left, paired = dict(feature.corners), []
    while left:
        plus = max(left, key=left.__getitem__)
        minus = min(left, key=left.__getitem__)
        weight = min(left[plus], -left[minus])
        paired.append(Read(plus, minus, weight))
        left[plus] -= weight
        left[minus] += weight
        left = {corner: rest for corner, rest in left.items() if rest}
    return paired


@dataclass(frozen=True, eq=False, kw_only=True)
class Plan:
    spec: CascadeSpec
    scan: Scan
    size: Size
    lanes: int
    deep_memories: bool | None = None
    """They make fuller batches. By default a large frame, or a small engine, does without."""

    def __post_init__(self) -> None:
        check_engine(self.spec, self.lanes)
        if self.size[0] * self.size[1] > MAX_PIXELS:
            raise InputError(
                f"the engine stores at most {MAX_PIXELS} pixels, not {self.size[0]}x{self.size[1]}"
            )

    @cached_property
    def levels(self) -> list[Level]:
        """A frame smaller than the window gets one dummy, so that it still ends as any other."""
        dummy = Level(np.float32(1), self.spec.window, 1, 1, 1)
        return self.scan.levels(self.size, self.spec.window) or [dummy]

    @cached_property
    def has_windows(self) -> bool:
        return bool(self.scan.levels(self.size, self.spec.window))

    @cached_property
    def tile_span(self) -> int:
        """Pixels from one tile to the next: whole batches at either step, in a roomy ring."""
        width, height = self.spec.window
        roomy = self.lanes * BANK_WORDS // (5 * height) - width
        batches = round(
            min(TILE_COLUMNS, roomy, self.size[0] - width + self.lanes) / self.lanes / 2
        )
        return 2 * self.lanes * max(batches, 1)

    @cached_property
    def pitch(self) -> int:
        """Words in a row of a tile. Its skew sends each window of a cluster to another lane."""
        pitch = self.tile_span + self.spec.window[0]
        while min(pitch % self.lanes, -pitch % self.lanes) < isqrt(self.lanes - 1):
            pitch += 1
        return pitch

    @cached_property
    def bank_words(self) -> int:
        """The ring holds the last window of one tile and the first of the next, and some slack."""
        least = (2 * self.spec.window[1] + 4) * self.pitch // self.lanes + 32
        return max(BANK_WORDS << self.is_deep, 1 << least.bit_length())

    @property
    def shelf_depth(self) -> int:
        """How many windows can wait for each lane, in each half of the shelves."""
        return 128 if self.is_deep else 32

    @property
    def is_deep(self) -> bool:
        if self.deep_memories is None:
            return (
                self.size[0] * self.size[1] <= SMALL_FRAME_PIXELS and self.lanes >= LEAST_DEEP_LANES
            )
        return self.deep_memories

    @cached_property
    def lags(self) -> list[int]:
        """The clocks by which each lane runs late.

        The lanes spread over the whole chip, so their orders pass from group to group, a clock for
        each, and no wire has to reach them all.
        """
        return [lane // LANES_A_GROUP for lane in range(self.lanes)]

    @property
    def window_span(self) -> tuple[int, int]:
        """The rows of banks, and the further banks, from a window's first word to its last."""
        width, height = self.spec.window
        return divmod(height * self.pitch + width, self.lanes)

    @cached_property
    def tiles(self) -> list[Tile]:
        return [
            Tile(number, column, min(self.tile_span // level.step, level.columns - column))
            for number, level in enumerate(self.levels)
            for column in range(0, level.columns, self.tile_span // level.step)
        ]

    @cached_property
    def window_layout(self) -> data.StructLayout:
        """A window on its way through the stages. Its lane is its first word's bank."""
        return data.StructLayout(
            {"address": range(self.bank_words), "norm": NORM_BITS, "place": self.place_layout}
        )

    @cached_property
    def place_layout(self) -> data.StructLayout:
        sides = {name: range(max(side, 2)) for name, side in zip("xy", self.size, strict=True)}
        return data.StructLayout({**sides, "level": range(max(len(self.levels), 2))})

    @cached_property
    def entry_layout(self) -> data.StructLayout:
        """A window in a batch."""
        return data.StructLayout(
            {
                "window": self.window_layout,
                "lane": self.lane_shape,
                "live": 1,  # neither flat, nor a gap in a batch
                "closes": 1,  # the batch
                "opens_row": 1,  # of its tile
                "closes_row": 1,
                "inherits": 1,  # the tile has another to its left
                "final": 1,  # of the frame
            }
        )

    @property
    def lane_shape(self) -> range:
        return range(max(self.lanes, 2))

    @property
    def stage_shape(self) -> range:
        return range(len(self.spec.stages) + 1)

    def tile_rows(self, level: Level) -> int:
        """Of the integral image, which has one more than the pixels do."""
        return (level.rows - 1) * level.step + self.spec.window[1] + 1

    @cached_property
    def program(self) -> list[list[Read]]:
        """Each stage's reads."""
        return [
            [read for index, node in enumerate(stage.nodes) for read in _node_reads(node, index)]
            for stage in self.spec.stages
        ]

    @property
    def windows(self) -> int:
        return sum(level.rows * level.columns for level in self.levels)

    @property
    def words(self) -> int:
        """That the pyramid makes of a frame, one a clock."""
        return sum(self.tile_rows(self.levels[tile.level]) for tile in self.tiles) * self.pitch

    @property
    def longest_silence(self) -> int:
        """The clocks of a frame whose every window meets every stage, in half-empty batches."""
        rows = sum(self.levels[tile.level].rows for tile in self.tiles)
        batches = 2 * self.windows // self.lanes + rows
        return (
            2 * self.size[0] * self.size[1]
            + 2 * self.words
            + batches
            * sum(len(reads) + 3 * self.lanes + LONGEST_ROUND_TRIP for reads in self.program)
        )

    @cached_property
    def integral_bits(self) -> int:
        """The integral image wraps at the width of the widest feature, which is still exact."""
        return max(8, *(node.feature.bits for node in self.spec.nodes))


def _node_reads(node: Node, index: int) -> list[Read]:
    needed = reads(node.feature)
    padding = [Read((0, 0), (0, 0), 0)] * ((1 if index else LEAST_STAGE_READS) - len(needed))
    # Closing on the least weight keeps the kinds of read few.
    *rest, last = padding + sorted(needed, key=lambda read: -read.weight)
    return [*rest, last._replace(closes=True)]
