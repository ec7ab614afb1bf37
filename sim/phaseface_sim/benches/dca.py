"""A cocotb bench for the dca core: each channel's response in, the dominant component out.

python dca.py [VERILOG...] [--simulator icarus] [--tests REGEX] [--waves FILE.fst]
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
async def strongest_channel_wins(dut: HierarchyObject) -> None:
    """Each pixel has one loud channel among quiet ones, and the core must pick it."""
    bench = await Bench.start(dut)
    _, highest = bench.core.takes.ends
    loud = bench.random.integers(0, len(highest) // 2, (4, 16))
    responses = bench.random.integers(0, 2, (len(highest), 4, 16))
    np.put_along_axis(responses, 2 * loud[None], highest[0], axis=0)  # its real part
    frame = bench.frame(responses, "one loud channel")
    [received] = await bench.check(frame)
    assert np.array_equal(received["channel"], frame.planes[::2].argmax(0)[: frame.lines_due])


@cocotb.test()
async def silence_gives_zero(dut: HierarchyObject) -> None:
    """Where the amplitude is zero, so are the phase, the FM and the channel."""
    bench = await Bench.start(dut)
    frame = bench.frame(np.zeros((len(bench.core.takes.fields), 2, 8), int), "silence")
    await bench.send(frame)
    bench.assert_equal(await bench.receive(), np.zeros((4, *frame.planes.shape[1:]), int))


if __name__ == "__main__":
    main(__file__, "dca")
