"""From a window's place in the pyramid to its box in the input."""

from amaranth import Cat, Module, Mux
from amaranth.build import Platform
from amaranth.hdl import Assert
from amaranth.lib import data, stream, wiring
from amaranth.lib.wiring import In, Out

from phaseface.haar.model import WINDOW
from phaseface_hw.arith.memories import table
from phaseface_hw.arith.operators import product
from phaseface_hw.arith.pipeline import Pipeline, Staged
from phaseface_hw.haar.batches import EVENT
from phaseface_hw.haar.plan import Plan
from phaseface_hw.haar.sieve import Sieve
from phaseface_hw.stream.fifo import CreditFifo
from phaseface_hw.stream.video import shapes

MANTISSA_BITS = 23
BOXES = stream.Signature(data.StructLayout({"data": data.StructLayout(shapes(WINDOW)), "last": 1}))


class Reporter(wiring.Component):
    """Give each window as :meth:`Level.to_input` scales it, then a word of zeros to end the frame.

    Members
    -------
    found : In(stream.Signature(plan.place_layout, always_ready=True))
        It brings the places of the windows that have passed every stage.
    room : Out(1)
        It is high while the sieve may take another window.
    finished : In(EVENT)
        It ends the frame, after the last of its windows has come.
    o : Out(BOXES)
        It gives the boxes, and each frame's closing word.
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        super().__init__(
            {
                "found": In(stream.Signature(plan.place_layout, always_ready=True)),
                "room": Out(1),
                "finished": In(EVENT),
                "o": Out(BOXES),
            }
        )

    def elaborate(self, platform: Platform | None) -> Module:
        plan, pipeline, place = self._plan, Pipeline(), self.found.payload
        m, level = pipeline.m, Staged(place.level)

        def of_level(name: str, values: list[int]) -> Staged:
            return table(pipeline, name, values, range(max(values) + 1), level)

        scale = of_level(
            "scale", [int(float(each.scale) * 2**MANTISSA_BITS) for each in plan.levels]
        )
        box = [
            round_as_float32(
                pipeline, name, product(pipeline, f"{name}_exact", Staged(place[name]), scale), side
            )
            for name, side in zip("xy", plan.size, strict=True)
        ]
        for name, side in zip("wh", plan.spec.window, strict=True):
            box.append(of_level(name, [int(each.to_input(side)) for each in plan.levels]))
        ends = Staged(self.finished.valid & self.room)
        m.d.sync += Assert(~(ends.value & self.found.valid), "a window meets the frame's end")
        valid = Staged(self.found.valid | ends.value, resets=True)
        word = pipeline.register(
            "word", lambda end, *box: Cat(Mux(end, 0, Cat(box)), end), ends, *box
        )

        # The queue keeps only the bits that can be set.
        narrow = data.StructLayout(
            {name: len(part.value) for name, part in zip("xywh", box, strict=True)} | {"last": 1}
        )
        m.submodules.fifo = fifo = CreditFifo(narrow, in_flight=word.stage + Sieve.LATENCY)
        m.d.comb += [
            fifo.i.valid.eq(pipeline.at(valid, word.stage)),
            fifo.i.payload.eq(word.value),
            self.room.eq(fifo.room),
            self.finished.ready.eq(fifo.room),
            *(self.o.payload.data[name].eq(fifo.o.payload[name]) for name in "xywh"),
            self.o.payload.last.eq(fifo.o.payload.last),
            self.o.valid.eq(fifo.o.valid),
            fifo.o.ready.eq(self.o.ready),
        ]
        return m


def round_as_float32(pipeline: Pipeline, name: str, exact: Staged, largest: int) -> Staged:
    """Round as OpenCV does, twice: to a float's 24 bits, then to a whole number, halves to even.

    The first matters only where it lands on a half, from within half of a float's last place.
    """
    bits, register = max(largest.bit_length(), 2), pipeline.register
    whole = exact.map(lambda value: value[MANTISSA_BITS:][:bits])
    fraction = exact.map(lambda value: value[:MANTISSA_BITS])
    half = 1 << MANTISSA_BITS - 1
    # In steps of the fraction, that reach is a quarter of the next power of two above the whole.
    reach = register(f"{name}_reach", lambda n: Cat(n[k:] == 1 for k in range(1, bits)), whole)
    above = register(f"{name}_above", lambda f, r: (half + r - f)[-1], fraction, reach)
    below = register(f"{name}_below", lambda f, r: (f + r - half)[-1], fraction, reach)
    return register(
        name, lambda n, above, below: n + (above | ~below & n[0]), whole, above, below, shape=bits
    )
