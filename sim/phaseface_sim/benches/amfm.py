"""A cocotb bench for the amfm core: grey levels in, the dominant component out.

python amfm.py [VERILOG...] [--simulator icarus] [--tests REGEX] [--waves FILE.fst]
"""

import cocotb
import numpy as np
from cocotb.handle import HierarchyObject

from phaseface.media.images import resize, sample_photo
from phaseface_sim.benches import Bench, main
from phaseface_sim.benches.protocol import (  # noqa: F401, as cocotb runs imported tests too
    bad_framing,
    driven_by_cocotbext_axi,
    extreme_frames,
    gaps_and_stalls,
    reset_in_mid_frame,
    source_that_never_waits,
)


@cocotb.test()
async def photograph(dut: HierarchyObject) -> None:
    """The FM, phase, amplitude and channel equal the golden model's."""
    bench = await Bench.start(dut)
    frame = bench.frame(resize(sample_photo(), (32, 20)), "photograph")
    await bench.send(frame)
    received = await bench.receive()
    bench.assert_equal(received, bench.model(frame))


@cocotb.test()
async def horizontal_stripes(dut: HierarchyObject) -> None:
    """Nothing changes along a row, so only a filter down the columns can see these."""
    bench = await Bench.start(dut)
    y, _ = np.indices((16, 12))
    await bench.check(bench.frame(np.rint(128 + 100 * np.cos(0.8 * y)).astype(int), "stripes"))


@cocotb.test()
async def chirp(dut: HierarchyObject) -> None:
    """The frequency rises along each row, and the channels take over from each other."""
    bench = await Bench.start(dut)
    y, x = np.indices((6, 60))
    chirp = np.rint(128 + 100 * np.cos(0.02 * x**2 + 0.3 * y)).astype(int)
    [received] = await bench.check(bench.frame(chirp, "chirp"))
    assert not received.planes[:, received["amplitude"] == 0].any()


if __name__ == "__main__":
    main(__file__, "amfm")
