"""A cocotb bench for the hilbert core: grey levels in, the analytic image out.

python hilbert.py [VERILOG...] [--simulator icarus] [--tests REGEX] [--waves FILE.fst]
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
    """Each pixel's real and imaginary parts equal the golden model's."""
    bench = await Bench.start(dut)
    frame = bench.frame(resize(sample_photo(), (32, 20)), "photograph")
    await bench.send(frame)
    received = await bench.receive()
    bench.assert_equal(received, bench.model(frame))


@cocotb.test()
async def flat_frame_gives_zero(dut: HierarchyObject) -> None:
    """The DC blocker removes a constant exactly, right up to the borders."""
    bench = await Bench.start(dut)
    [received] = await bench.check(bench.frame(np.full((3, 24), 173), "flat"))
    assert not received["real"].any()
    assert not received["imag"].any()


@cocotb.test()
async def step_edge(dut: HierarchyObject) -> None:
    """A step from black to white rings through every tap of the Hilbert filter."""
    bench = await Bench.start(dut)
    await bench.check(bench.frame(np.tile(np.repeat([0, 255], 32), (2, 1)), "step"))


if __name__ == "__main__":
    main(__file__, "hilbert")
