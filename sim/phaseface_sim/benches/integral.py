"""A cocotb bench for the integral core: grey levels in, the integral image out.

python integral.py [VERILOG...] [--simulator icarus] [--tests REGEX] [--waves FILE.fst]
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
    """Each pixel's sum equals the golden model's."""
    bench = await Bench.start(dut)
    frame = bench.frame(resize(sample_photo(), (32, 20)), "photograph")
    await bench.send(frame)
    received = await bench.receive()
    bench.assert_equal(received, bench.model(frame))


@cocotb.test()
async def equals_numpys_cumsum(dut: HierarchyObject) -> None:
    """The expected words need not come from the golden model."""
    bench = await Bench.start(dut)
    frame = bench.noise()
    await bench.send(frame)
    bench.assert_equal(await bench.receive(), frame.planes.cumsum(1).cumsum(2))


@cocotb.test()
async def white_frame(dut: HierarchyObject) -> None:
    """The sums grow as fast as they can."""
    bench = await Bench.start(dut)
    [received] = await bench.check(bench.frame(np.full((12, 40), 255), "white"))
    assert received["sum"][-1, -1] == 255 * received["sum"].size


if __name__ == "__main__":
    main(__file__, "integral")
