"""A cocotb bench for the cascade core: grey levels in, the windows that pass out.

python cascade.py [VERILOG...] [--simulator icarus] [--tests REGEX] [--waves FILE.fst]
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
    """The core gives the golden model's windows, in any order, and then the closing word."""
    bench = await Bench.start(dut)
    side = min(60, *bench.exported.size)
    frame = bench.frame(resize(sample_face(), (side, side)), "face")
    await bench.send(frame)
    received = await bench.receive()
    bench.assert_equal(received, bench.model(frame))


@cocotb.test()
async def flat_frame_gives_only_the_closing_word(dut: HierarchyObject) -> None:
    """A window with no variance is rejected before the first stage."""
    bench = await Bench.start(dut)
    await bench.send(bench.frame(np.zeros((1, 1), int), "black"))
    bench.assert_equal(await bench.receive(), np.zeros((4, 1, 1), int))


@cocotb.test()
async def no_window_is_lost_to_a_slow_sink(dut: HierarchyObject) -> None:
    """The engine must wait when its queues are full."""
    bench = await Bench.start(dut)
    bench.pause(stalls=0.95, run=50)
    await bench.check(bench.frame(np.tile(resize(sample_face(), (26, 26)), (2, 2)), "faces"))


if __name__ == "__main__":
    main(__file__, "cascade")
