"""The tests that every core must pass, whatever it computes.

A bench imports those that it wants. Their ``stage`` makes them run after its own.
"""

from dataclasses import replace

import cocotb
import numpy as np
from cocotb.handle import HierarchyObject
from cocotbext.axi import AxiStreamBus, AxiStreamFrame, AxiStreamSink, AxiStreamSource

from phaseface_sim.benches import Bench
from phaseface_sim.frames import DAMAGES, STANDARD_BLANKING, joined_late, long_line, short_line
from phaseface_sim.port_trials import live_frames
from phaseface_sim.traffic import Beats


@cocotb.test(stage=1)
async def gaps_and_stalls(dut: HierarchyObject) -> None:
    """The source drops tvalid and the sink drops tready, at random."""
    bench = await Bench.start(dut)
    bench.pause(gaps=0.3, stalls=0.6)
    frame = bench.noise()
    await bench.send(frame)
    bench.assert_equal(await bench.receive(), bench.model(frame))
    if bench.takes_small_frames:
        bench.pause(stalls=0.7, run=300)  # long enough to fill the output FIFO
        await bench.check(bench.noise(60, 6))


@cocotb.test(stage=1)
async def source_that_never_waits(dut: HierarchyObject) -> None:
    """A camera ignores tready, and leaves only its blanking."""
    bench = await Bench.start(dut)
    frames = [bench.noise(9, 3) for _ in range(2 if bench.takes_small_frames else 1)]
    await bench.check(*live_frames(bench.core, bench.exported, frames))  # the least that will do
    if bench.takes_small_frames:
        standard = STANDARD_BLANKING["reduced blanking"]
        await bench.check(*live_frames(bench.core, bench.exported, frames, standard))


@cocotb.test(stage=1)
async def bad_framing(dut: HierarchyObject) -> None:
    """Short and long lines and wrong starts are mended, and the next frame is unharmed."""
    bench = await Bench.start(dut)
    if bench.takes_small_frames:
        for damage in DAMAGES:
            await bench.check(damage(bench.noise(9, 3)), bench.noise(6, 2))
    else:
        await bench.check(joined_late(long_line(short_line(bench.noise()))))


@cocotb.test(stage=1)
async def reset_in_mid_frame(dut: HierarchyObject) -> None:
    """One clock of reset leaves nothing of the frame that it interrupts."""
    bench = await Bench.start(dut)
    first, second = bench.noise(20, 8), bench.noise(7, 3)
    words = len(first.beats) * 3 // 4 if bench.takes_small_frames else first.line + 1
    await bench.send(replace(first, beats=first.beats[:words]))
    await bench.reset()
    await bench.send(second)
    bench.assert_equal(await bench.receive(), bench.model(second))


@cocotb.test(stage=1)
async def extreme_frames(dut: HierarchyObject) -> None:
    """Every field at the ends of its range, the core's own hard frames, and the least sizes."""
    bench = await Bench.start(dut)
    low, high = bench.core.takes.ends[:, :, None, None]
    coins = bench.random.random((len(low), 10, 24)) < 0.5
    frames = [bench.frame(np.where(coins, low, high), "extreme noise")]
    if bench.takes_small_frames:
        frames += [bench.frame(planes, name) for name, planes in bench.core.stimuli().items()]
    if bench.exported.resizable:
        frames += [bench.frame(tiny, "tiny") for tiny in ([[200]], [[9, 250]], [[250], [9]])]
    await bench.check(*frames)


@cocotb.test(stage=1)
async def driven_by_cocotbext_axi(dut: HierarchyObject) -> None:
    """A source and a sink that are not phaseface's get the same words from the core."""
    bench = await Bench.start(dut)
    # They would stop at an unknown value without saying where, so the bench's own go first.
    [right] = await bench.check(frame := bench.noise(9, 3))
    await bench.reset()
    await bench.set_up(frame)
    bench.harness.release()

    source = AxiStreamSource(AxiStreamBus.from_prefix(dut, "s_axis_video"), dut.aclk, byte_lanes=1)
    sink = AxiStreamSink(AxiStreamBus.from_prefix(dut, right.port.name), dut.aclk, byte_lanes=1)
    for line in frame.beats.reshape(-1, frame.line):
        await source.send(AxiStreamFrame(_integers(line), tuser=line["user"].tolist()))
    await bench.harness.clock.wait(right.outcome.clocks + 100)
    words, expected = sink.read_nowait(), _integers(right.outcome.beats)
    assert words == expected if right.port.is_ordered else sorted(words) == sorted(expected)


def _integers(beats: Beats) -> list[int]:
    return [int.from_bytes(data, "little") for data in beats["data"]]
