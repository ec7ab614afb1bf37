"""From a frame to the integral image of each tile of its pyramid, and the windows on them."""

from operator import add, sub

from amaranth import Cat, Module, Mux, Signal, Value
from amaranth.build import Platform
from amaranth.hdl import Assert
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import ceil_log2

from phaseface.haar.pyramid import FRACTION_BITS
from phaseface.haar.spec import NORM_BITS
from phaseface.words import GREY
from phaseface_hw.arith.memories import delay_line, store
from phaseface_hw.arith.operators import square_root, times
from phaseface_hw.arith.pipeline import Pipeline, Staged, between, is_less
from phaseface_hw.haar import sums
from phaseface_hw.haar.plan import Plan
from phaseface_hw.haar.scanner import TILE_PAUSE, Scanner
from phaseface_hw.stream.flow import Flow
from phaseface_hw.stream.video import shapes

_ROOM_LAG = 2
"""The clocks by which the scanner's ``room`` lags its address: a subtraction, and a comparison."""
RING_SLACK = 1 << ceil_log2(_ROOM_LAG + 1)
"""The rows of banks kept spare: one may begin on each of those clocks, and one is never filled.

A power of two makes the comparison short.
"""


def ring_words(plan: Plan) -> wiring.Signature:
    """The integral image, word by word. One that ``completes`` a row of banks has it written."""
    members = {
        "valid": 1,
        "word": plan.integral_bits,
        "completes": 1,
        "address": range(plan.bank_words),
    }
    return wiring.Signature({name: Out(shape) for name, shape in members.items()})


class Pyramid(wiring.Component):
    """Store a frame; then resample it, and give each window once its words are in the ring.

    Members
    -------
    i : In(Flow(shapes(GREY)))
        It brings whole frames, and only while ``loading`` is high.
    loading : Out(1)
        The next frame may come in.
    room : In(1)
        There is room for ``in_flight`` more windows.
    flat_variance : In(32)
        A window is live only if its variance term is greater than this.
    oldest : In(range(plan.bank_words))
        No window still needs the ring before this address.
    words : Out(ring_words(plan))
        It gives the integral image of each tile, for the ring.
    windows : Out(stream.Signature(plan.entry_layout, always_ready=True))
        It gives the windows of the grid, tile by tile in raster order, marked off into batches.
    """

    def __init__(self, plan: Plan) -> None:
        super().__init__(
            {
                "i": In(Flow(shapes(GREY))),
                "loading": Out(1, init=0),
                "room": In(1),
                "flat_variance": In(32),
                "oldest": In(range(plan.bank_words)),
                "words": Out(ring_words(plan)),
                "windows": Out(stream.Signature(plan.entry_layout, always_ready=True)),
            }
        )
        self._plan, self._pipeline, self._scanner = plan, Pipeline(), Scanner(plan)
        pipeline, scanner = self._pipeline, self._scanner
        valid, address, bank = (
            Staged(scanner.valid, resets=True),
            Staged(scanner.address),
            Staged(scanner.bank),
        )
        raster = sums.Raster.of(pipeline, valid, scanner.tag, plan.pitch)
        pixel = self._resample()

        word = sums.integral(pipeline, raster, pixel, plan.integral_bits)
        completes = pipeline.register(
            "completes", lambda v, b: v & (b == plan.lanes - 1), valid, bank
        )
        for name, value in {
            "valid": valid,
            "word": word,
            "completes": completes,
            "address": address,
        }.items():
            pipeline.m.d.comb += getattr(self.words, name).eq(pipeline.at(value, word.stage))

        is_window, fields = self._window(valid, address, bank)
        fields |= self._contrast(raster, pixel)
        written = word.stage + plan.lanes + TILE_PAUSE  # by when its last word has its turn
        stage = max(written, *(value.stage for value in fields.values()))
        self.in_flight = _ROOM_LAG + plan.lanes + stage  # the scanner ends its row of banks
        entry = self.windows.payload
        ports = {"address": entry.window.address, "norm": entry.window.norm}
        ports |= {name: entry.window.place[name] for name in ("x", "y", "level")}
        pipeline.m.d.comb += self.windows.valid.eq(pipeline.at(is_window, stage))
        for name, value in fields.items():
            pipeline.m.d.comb += (ports[name] if name in ports else entry[name]).eq(
                pipeline.at(value, stage)
            )

    def elaborate(self, platform: Platform | None) -> Module:
        m = self._pipeline.m
        m.submodules.scanner = scanner = self._scanner
        wiring.connect(m, wiring.flipped(self.i), scanner.i)
        used = Signal.like(self.oldest, name="used")
        m.d.comb += self.loading.eq(scanner.loading)
        m.d.sync += used.eq(scanner.address - self.oldest)
        m.d.sync += scanner.room.eq(self.room & (used < self._plan.bank_words - RING_SLACK))
        self._check_the_ring(m)
        return m

    def _check_the_ring(self, m: Module) -> None:
        """Assert that each window's words are in the ring when it is given, and stay there."""
        plan, scanner, entry = self._plan, self._scanner, self.windows.payload
        address = range(plan.bank_words)
        rows_free, last_written, rows_ahead = (
            Signal(address),
            Signal(address, init=plan.bank_words - 1),
            Signal(address),
        )
        m.d.comb += rows_free.eq(self.oldest - scanner.address - 1)
        with m.If(scanner.valid):
            m.d.sync += Assert(rows_free != 0, "the ring overflows")

        rows, banks = plan.window_span
        last_needed = entry.window.address + rows + (entry.lane + banks >= plan.lanes)
        m.d.comb += rows_ahead.eq(last_written - last_needed)
        with m.If(self.words.completes):
            m.d.sync += last_written.eq(self.words.address)
        with m.If(self.windows.valid):
            m.d.sync += Assert(~rows_ahead[-1], "a window comes before its words")

    def _resample(self) -> Staged:
        """Four banks, by the parity of x and y, give any two by two pixels in one clock."""
        pipeline, scanner, register = self._pipeline, self._scanner, self._pipeline.register
        columns, rows = ((side + 1) // 2 for side in self._plan.size)
        one = 1 << FRACTION_BITS

        def split(name: str, position: Value) -> tuple[Staged, Staged, Staged]:
            """The pair of pixels, which of the pair it is, and the odd neighbour's share."""
            fixed = register(name, lambda value: Cat(value, 0), Staged(position)).value
            odd, fraction = Staged(fixed[FRACTION_BITS], 1), Staged(fixed[:FRACTION_BITS], 1)
            share = register(
                f"{name}_share",
                lambda o, f: Mux(o, one - f, f),
                odd,
                fraction,
                shape=between(0, one),
            )
            return Staged(fixed[FRACTION_BITS + 1 :], 1), odd, share

        (column, x_odd, x_share), (row, y_odd, y_share) = (
            split("x", scanner.x),
            split("y", scanner.y),
        )
        addresses = range(max(columns * rows, 2))
        pair = register(
            "pair", add, times(pipeline, "row_start", row, columns), column, shape=addresses
        )
        write, pixel = Staged(scanner.write), Staged(scanner.pixel)

        def bank(x: int, y: int) -> Staged:
            # From an odd pixel, the even neighbour is in the next pair.
            onward = register(
                f"onward{x}{y}", lambda a, b: Mux(b & ~y, columns, 0) + (a & ~x), x_odd, y_odd
            )
            address = register(f"address{x}{y}", add, pair, onward, shape=addresses)
            mine = register(
                f"write{x}{y}", lambda w, a, b: w & (a == x) & (b == y), write, x_odd, y_odd
            )
            return store(pipeline, f"frame{x}{y}_", columns * rows, address, mine, pixel)

        def blend(name: str, even: Staged, odd: Staged, share: Staged, half: int = 0) -> Staged:
            rise = register(f"{name}_rise", sub, odd, even)
            part = register(f"{name}_part", lambda rise, share: rise * share, rise, share)
            base = register(f"{name}_base", lambda even: even + half, even, earliest=part.stage)
            bits = len(even.value) + FRACTION_BITS
            return register(
                name, lambda b, p: b.shift_left(FRACTION_BITS) + p, base, part, shape=bits
            )

        even, odd = (blend(f"blend{y}", bank(0, y), bank(1, y), x_share) for y in (0, 1))
        return blend("blend", even, odd, y_share, one // 2).map(
            lambda total: total[2 * FRACTION_BITS :]
        )

    def _window(
        self, valid: Staged, address: Staged, bank: Staged
    ) -> tuple[Staged, dict[str, Staged]]:
        """Whether a word completes a window of the grid, and where that window is."""
        plan, scanner, register = self._plan, self._scanner, self._pipeline.register
        tile, lanes = scanner.tile, plan.lanes
        left, top, last_left = Staged(scanner.left), Staged(scanner.top), Staged(tile.last_left)
        sparse = Staged(tile.sparse)
        inside = register(
            "inside", lambda x, last, y: ~x[-1] & ~is_less(last, x) & ~y[-1], left, last_left, top
        )
        on_grid = register("on_grid", lambda s, x, y: ~(s & (x[0] | y[0])), sparse, left, top)
        is_window = register("is_window", lambda v, a, b: v & a & b, valid, inside, on_grid)

        def fills_batch(sparse: Value, x: Value) -> Value:
            ends = [
                x.matches(*range(step * (lanes - 1), plan.tile_span, step * lanes))
                for step in (2, 1)
            ]
            return Mux(sparse, *ends)

        full = register("full", fills_batch, sparse, left)
        closes_row = register("closes_row", lambda x, last: x == last, left, last_left)
        ending = Staged(tile.final & scanner.last_row)

        # The window's first word lies a fixed distance back in the ring.
        rows_back, banks_back = plan.window_span
        borrows = register("borrows", lambda bank: bank < banks_back, bank)
        return is_window, {
            "address": register(
                "first_address",
                lambda a, b: a - Mux(b, rows_back + 1, rows_back),
                address,
                borrows,
                shape=range(plan.bank_words),
            ),
            "lane": register(
                "lane",
                lambda k, b: k + Mux(b, lanes - banks_back, -banks_back),
                bank,
                borrows,
                shape=plan.lane_shape,
            ),
            "x": register("place_x", add, Staged(tile.x), left, shape=plan.place_layout["x"].shape),
            "y": register("place_y", lambda y: y, top, shape=plan.place_layout["y"].shape),
            "level": Staged(tile.level),
            "closes": register("closes", lambda a, b: a | b, full, closes_row),
            "opens_row": register("opens_row", lambda x: x == 0, left),
            "closes_row": closes_row,
            "inherits": register("inherits", lambda x: x != 0, Staged(tile.x)),
            "final": register("final", lambda a, b: a & b, ending, closes_row),
        }

    def _contrast(self, raster: sums.Raster, pixel: Staged) -> dict[str, Staged]:
        plan, pipeline, spec = self._plan, self._pipeline, self._plan.spec
        above = delay_line(
            pipeline, "above", raster.valid, pixel, (spec.window[1] - 2) * plan.pitch
        )
        warm = pipeline.register("warm", lambda top: top >= -2, Staged(self._scanner.top))
        leaving = pipeline.register("leaving", lambda warm, old: Mux(warm, old, 0), warm, above)
        variance = sums.variance_term(pipeline, raster, spec.window, pixel, leaving)
        radicand = variance.map(lambda value: value.shift_left(2 * spec.norm_fraction_bits))
        live = pipeline.register(
            "live", lambda n: is_less(self.flat_variance, n) & plan.has_windows, variance
        )
        return {"norm": square_root(pipeline, radicand, NORM_BITS), "live": live}
