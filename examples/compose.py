"""A core of your own, from Amaranth to a routed FPGA: the envelope of each line.

python compose.py              # export it into ip/, and verify that Verilog
python compose.py LFE5U-25F-8  # and route it too, which takes a minute or two
"""

import sys

import numpy as np
from amaranth import Mux

from phaseface.words import Field, Word
from phaseface_hw.arith.pipeline import Datapath
from phaseface_hw.building import build
from phaseface_hw.catalogue import make_core
from phaseface_hw.chain import chain
from phaseface_hw.core import streaming_core
from phaseface_hw.export.verilog import export
from phaseface_hw.settings import BuildSettings, ExportSettings
from phaseface_hw.stream.flow import Flow
from phaseface_hw.stream.video import shapes
from phaseface_sim import rtl
from phaseface_sim.bundle import export_bundle
from phaseface_sim.checking import verify_core

ENVELOPE = Word((Field("envelope", 11, scale=2, unit="grey level"),))
SIZE = (200, 8)


class Magnitude(Datapath):
    """Roughly the analytic image's magnitude. The pipeline matches the delays."""

    def compute(self, pipeline, inputs):
        real, imag = (pipeline.register("size", abs, part) for part in inputs[:2])
        larger = pipeline.register("larger", lambda a, b: Mux(a > b, a, b), real, imag)
        smaller = pipeline.register("smaller", lambda a, b: Mux(a > b, b, a), real, imag)
        return [pipeline.register("envelope", lambda a, b: a + (b >> 2), larger, smaller)]


def magnitude_model(planes):
    """The golden model, on integer planes [field][row][column]."""
    sizes = np.abs(planes[:2])
    return (sizes.max(0) + (sizes.min(0) >> 2))[None]


hilbert = make_core("hilbert")
magnitude = streaming_core(
    "magnitude",
    stages=lambda width: Magnitude(Flow(shapes(hilbert.gives)), Flow(shapes(ENVELOPE))),
    model=magnitude_model,
    takes=hilbert.gives,
    gives=ENVELOPE,
)
envelope = chain("envelope", hilbert, magnitude, summary="Grey levels in, their envelope out.")

if __name__ == "__main__":
    settings = ExportSettings(size=SIZE)
    print("Wrote", export_bundle(envelope, settings, "ip")[0])
    print(verify_core(envelope, exported=export(envelope, SIZE)))

    x = np.arange(SIZE[0])
    tone = 128 + np.where(x < 100, 30, 90) * np.cos(0.9 * x)
    [[line]] = rtl.run(envelope, np.rint(tone).astype(np.uint8)[None]) / ENVELOPE.fields[0].scale
    quiet, loud = line[30:70].mean(), line[130:170].mean()
    print(f"A tone of 30, then 90 grey levels: {quiet:.0f}, then {loud:.0f}")

    for part in sys.argv[1:]:
        print(build(envelope, settings, BuildSettings(part=part), "routed"))
