"""A cocotb bench for the gabor core: the analytic image in, each channel's response out.

python gabor.py [VERILOG...] [--simulator icarus] [--tests REGEX] [--waves FILE.fst]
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
    """Every channel's response to a photograph's analytic image equals the golden model's."""
    bench = await Bench.start(dut)
    frame = bench.frame(resize(sample_photo(), (32, 20)), "photograph")
    await bench.send(frame)
    received = await bench.receive()
    bench.assert_equal(received, bench.model(frame))


@cocotb.test()
async def impulses(dut: HierarchyObject) -> None:
    """A lone pixel in each input field draws every kernel, tap by tap."""
    bench = await Bench.start(dut)
    _, highest = bench.core.takes.ends
    analytic = np.zeros((len(highest), 13, 13 * len(highest)), int)
    for field, value in enumerate(highest):
        analytic[field, 6, 6 + 13 * field] = value
    await bench.check(bench.frame(analytic, "impulses"))


@cocotb.test()
async def borders_are_repeated(dut: HierarchyObject) -> None:
    """A constant input gives one response everywhere, in the corners too."""
    bench = await Bench.start(dut)
    lowest, _ = bench.core.takes.ends
    [received] = await bench.check(bench.frame(np.tile(lowest[:, None, None], (5, 12)), "flat"))
    assert (received.planes == received.planes[:, :1, :1]).all()


if __name__ == "__main__":
    main(__file__, "gabor")
