"""A core of your own, from phaseface's Amaranth components: the envelope of each line.

The Hilbert stages feed a small datapath. VideoCore adds the handshakes and the framing guard.
"""

import numpy as np
from amaranth import Mux
from amaranth.sim import Simulator

from phaseface import Design
from phaseface.words import GREY, Field, Word
from phaseface_hw.amfm.hilbert import Hilbert
from phaseface_hw.arith.pipeline import Datapath
from phaseface_hw.stream.core import VideoCore
from phaseface_hw.stream.flow import Chain, Flow
from phaseface_hw.stream.video import shapes

ENVELOPE = Word((Field("envelope", 11, scale=2, unit="grey level"),))
WIDTH = 200


class Envelope(Datapath):
    """Roughly the analytic image's magnitude. The pipeline matches the delays."""

    def compute(self, pipeline, inputs):
        real, imag = (pipeline.register("size", abs, part) for part in inputs)
        larger = pipeline.register("larger", lambda a, b: Mux(a > b, a, b), real, imag)
        smaller = pipeline.register("smaller", lambda a, b: Mux(a > b, b, a), real, imag)
        return [pipeline.register("envelope", lambda a, b: a + (b >> 2), larger, smaller)]


def envelope_core():
    hilbert = Hilbert(Design.default())
    stages = Chain(hilbert=hilbert, envelope=Envelope(hilbert.gives, Flow(shapes(ENVELOPE))))
    return VideoCore(stages, takes=GREY, gives=ENVELOPE, largest=(WIDTH, 1))


def simulate(core, line):
    words = []

    async def source(context):
        context.set(core.i.valid, 1)
        for x, grey in enumerate(line):
            beat = {"data": {"grey": grey}, "first": x == 0, "last": x == len(line) - 1}
            context.set(core.i.payload, beat)
            await context.tick().until(core.i.ready)
        context.set(core.i.valid, 0)

    async def sink(context):
        context.set(core.o.ready, 1)
        while len(words) < len(line):
            words.extend(
                await context.tick().sample(core.o.payload.data.envelope).until(core.o.valid)
            )

    simulator = Simulator(core)
    simulator.add_clock(1e-8)
    simulator.add_testbench(source)
    simulator.add_testbench(sink)
    simulator.run()
    return np.array(words) / ENVELOPE.fields[0].scale


if __name__ == "__main__":
    x = np.arange(WIDTH)
    tone = np.where(x < WIDTH // 2, 30, 90) * np.cos(0.9 * x)
    envelope = simulate(envelope_core(), np.rint(128 + tone).astype(int).tolist())
    quiet, loud = envelope[30:70].mean(), envelope[130:170].mean()
    print(f"A tone of 30, then 90 grey levels: {quiet:.0f}, then {loud:.0f}")
