"""The order in which the cascade engine takes in a frame, and then walks its pyramid."""

from amaranth import Module, Mux, Signal, Value
from amaranth.build import Platform
from amaranth.hdl import Assert
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from phaseface.haar.pyramid import FRACTION_BITS
from phaseface.words import GREY
from phaseface_hw.arith.memories import table
from phaseface_hw.arith.pipeline import Pipeline, Staged
from phaseface_hw.haar.plan import Plan, Tile
from phaseface_hw.stream.countdown import Countdown
from phaseface_hw.stream.flow import TAG, Flow
from phaseface_hw.stream.video import shapes

TILE_PAUSE = 2
"""The clocks in FETCH and START, during which no word is made."""


class Axis:
    """Resampling positions along one axis, by repeated addition.

    The start and the step are rounded up, and have enough spare bits that the sum never reaches the
    next multiple of ``1 / (2 * length)``. So it equals :func:`phaseface.haar.pyramid.positions`.
    """

    def __init__(self, source: int) -> None:
        self._source = source
        self.spare_bits = 2 * (source + 1).bit_length() + 1
        self.whole_bits = max(source - 1, 1).bit_length()
        self.bits = self.whole_bits + FRACTION_BITS + self.spare_bits

    def start(self, length: int, sample: int) -> int:
        doubled = (2 * sample + 1) * self._source - length
        return self._fixed((doubled << FRACTION_BITS) + length, length)

    def step(self, length: int) -> int:
        return self._fixed(2 * self._source << FRACTION_BITS, length)

    def position(self, total: Value) -> Value:
        return total[self.spare_bits :]

    def _fixed(self, numerator: int, length: int) -> int:
        return -(-(numerator << self.spare_bits) // (2 * length)) % (1 << self.bits)


class Scanner(wiring.Component):
    """Give the frame store's positions: first each pixel's own, to write it, then each tile's.

    A tile's first row and column only start its integral image, so any pixels will do for them.
    The words of all tiles make one stream, which fills the ring a row of banks at a time. It waits
    for ``room`` only between such rows, so that no word is ever left short of its bank.

    Members
    -------
    i : In(Flow(shapes(GREY)))
        It brings whole frames, and only while ``loading`` is high.
    loading : Out(1)
        The next frame may come in.
    room : In(1)
        Another row of banks may be begun.
    x, y : Out
        They give a position in the frame, in fractions of a pixel.
    write, pixel : Out
        While ``write`` is high, ``pixel`` is to be stored there.
    valid, tag : Out
        While ``valid`` is high, a word of the stream is to be made from there.
    bank, address : Out
        They say where in the ring that word goes.
    left, top : Out
        They place, within the tile, the window that this word completes. If there is none, one of
        them is negative.
    tile : Out
        It describes the tile that is being scanned.
    last_row : Out(1)
        The word is in that tile's last row.
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._axes = across, down = Axis(plan.size[0]), Axis(plan.size[1])
        self._tile = data.StructLayout(
            {
                "x_start": across.bits,
                "x_step": across.bits,
                "y_start": down.bits,
                "y_step": down.bits,
                "rows": range(max(plan.size[1], plan.spec.window[1]) + 2),
                "x": plan.place_layout["x"].shape,
                "last_left": range(plan.tile_span),
                "level": plan.place_layout["level"].shape,
                "sparse": 1,
                "final": 1,
            }
        )
        width, height = plan.spec.window
        super().__init__(
            {
                "i": In(Flow(shapes(GREY))),
                "loading": Out(1, init=1),
                "room": In(1),
                "x": Out(across.whole_bits + FRACTION_BITS),
                "y": Out(down.whole_bits + FRACTION_BITS),
                "write": Out(1),
                "pixel": Out(8),
                "valid": Out(1),
                "tag": Out(TAG),
                "bank": Out(plan.lane_shape),
                "address": Out(range(plan.bank_words)),
                "left": Out(range(-width, plan.pitch)),
                "top": Out(range(-height, plan.size[1])),
                "tile": Out(self._tile),
                "last_row": Out(1),
            }
        )

    def _record(self, tile: Tile) -> dict[str, int]:
        plan, level, (across, down) = self._plan, self._plan.levels[tile.level], self._axes
        return {
            "x_start": across.start(level.size[0], tile.column * level.step - 1),
            "x_step": across.step(level.size[0]),
            "y_start": down.start(level.size[1], -1),
            "y_step": down.step(level.size[1]),
            "rows": plan.tile_rows(level),
            "x": tile.column * level.step,
            "last_left": (tile.columns - 1) * level.step,
            "level": tile.level,
            "sparse": level.step == 2,
            "final": tile == plan.tiles[-1],
        }

    def elaborate(self, platform: Platform | None) -> Module:
        plan, (across, down), (width, height) = self._plan, self._axes, self._plan.spec.window
        pipeline = Pipeline()
        m = pipeline.m
        number = Signal(range(max(len(plan.tiles), 2)))
        tile = table(
            pipeline, "tile", list(map(self._record, plan.tiles)), self._tile, Staged(number)
        ).value
        x = Signal(across.bits, reset_less=True)
        y = Signal(down.bits, reset_less=True)
        columns = Countdown(plan.pitch, name="columns")
        rows = Countdown((1 << len(tile.rows)) - 1, name="rows")
        stored_x = Signal(across.whole_bits, reset_less=True)
        stored_y = Signal(down.whole_bits)
        scanning = Signal()
        padding = Signal()
        aligned = Signal(init=1)  # the next word goes to bank 0

        m.d.comb += [
            self.write.eq(self.i.valid),
            self.pixel.eq(self.i.data.grey),
            self.x.eq(
                Mux(
                    self.loading,
                    Mux(self.i.tag.first, 0, stored_x) << FRACTION_BITS,
                    across.position(x),
                )
            ),
            self.y.eq(Mux(self.loading, stored_y << FRACTION_BITS, down.position(y))),
            self.valid.eq(scanning & (self.room | ~aligned) | padding & ~aligned),
            self.tile.eq(tile),
            self.last_row.eq(rows.ending),
        ]

        with m.If(self.valid):
            wraps = self.bank == plan.lanes - 1
            m.d.sync += [aligned.eq(wraps), self.bank.eq(Mux(wraps, 0, self.bank + 1))]
            with m.If(wraps):
                m.d.sync += self.address.eq(self.address + 1)

        def start_row() -> None:
            m.d.sync += [
                x.eq(tile.x_start),
                self.left.eq(-width),
                self.tag.first.eq(1),
                *columns.load(plan.pitch),
            ]

        m.d.sync += Assert(self.loading | ~self.i.valid, "a pixel comes during the scan")
        with m.FSM():
            # The frame's pixels are stored as they come.
            with m.State("LOAD"), m.If(self.i.valid):
                m.d.sync += stored_x.eq(Mux(self.i.tag.first, 1, stored_x + 1))
                with m.If(self.i.tag.last):
                    m.d.sync += stored_y.eq(stored_y + 1)
                    with m.If(stored_y == plan.size[1] - 1):
                        m.d.sync += [stored_y.eq(0), self.loading.eq(0)]
                        m.next = "FETCH"
            # The next tile's record is read from its table.
            with m.State("FETCH"):
                m.next = "START"
            # The positions and the counters are set to that tile's first word.
            with m.State("START"):
                start_row()
                m.d.sync += [*rows.load(tile.rows), scanning.eq(1)]
                m.d.sync += [y.eq(tile.y_start), self.top.eq(-height), self.tag.top.eq(1)]
                m.next = "SCAN"
            # The tile's words are made, one on each clock, row by row.
            with m.State("SCAN"), m.If(self.room | ~aligned):
                m.d.sync += [x.eq(x + tile.x_step), self.left.eq(self.left + 1)]
                m.d.sync += [*columns.count(), self.tag.first.eq(0)]
                with m.If(columns.ending):
                    start_row()
                    m.d.sync += [*rows.count(), self.tag.top.eq(0)]
                    m.d.sync += [y.eq(y + tile.y_step), self.top.eq(self.top + 1)]
                    with m.If(rows.ending):
                        m.d.sync += [scanning.eq(0), padding.eq(tile.final)]
                        m.d.sync += number.eq(Mux(tile.final, 0, number + 1))
                        with m.If(tile.final):
                            m.next = "PAD"
                        with m.Else():
                            m.next = "FETCH"
            # Spare words fill the last row of banks, so that the frame's last words are written.
            with m.State("PAD"), m.If(aligned):
                m.d.sync += [padding.eq(0), self.loading.eq(1)]
                m.next = "LOAD"
        return m
