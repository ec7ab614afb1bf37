"""A cocotb bench for the haar core: grey levels in, each window's variance and score out.

python haar.py [VERILOG...] [--simulator icarus] [--tests REGEX] [--waves FILE.fst]
"""

import cocotb
import numpy as np
from cocotb.handle import HierarchyObject

from phaseface.media.images import resize, sample_face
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
async def face(dut: HierarchyObject) -> None:
    """The variance term and the score of every window equal the golden model's."""
    bench = await Bench.start(dut)
    frame = bench.frame(resize(sample_face(), (30, 30)), "face")
    await bench.send(frame)
    received = await bench.receive()
    bench.assert_equal(received, bench.model(frame))


@cocotb.test()
async def no_window_no_result(dut: HierarchyObject) -> None:
    """The words are zero until enough lines have come to fill a window."""
    bench = await Bench.start(dut)
    [received] = await bench.check(bench.noise(30, 2))
    assert not received.planes[:, : bench.core.blank_lines].any()


@cocotb.test()
async def flat_frame_has_no_variance(dut: HierarchyObject) -> None:
    """The sum of squares and the squared sum are at their greatest, and cancel exactly."""
    bench = await Bench.start(dut)
    [received] = await bench.check(bench.frame(np.full((26, 26), 255), "white"))
    assert not received["variance"].any()


if __name__ == "__main__":
    main(__file__, "haar")
