"""A cocotb bench for the AXI4-Lite registers of any core.

    python registers.py [VERILOG...] [--simulator icarus] [--tests REGEX] [--waves FILE.fst]

Every other bench runs these tests too, if the export has registers.
"""

from dataclasses import replace

import cocotb
from cocotb.handle import HierarchyObject
from cocotbext.axi import AxiResp

from phaseface.media.images import resize, sample_face
from phaseface_sim.benches import Bench, main
from phaseface_sim.frames import early_start, long_line, missing_start, short_line
from phaseface_sim.port_trials import live_frames
from phaseface_sim.registers import sweep
from phaseface_sim.trials import Trial


@cocotb.test()
async def identity(dut: HierarchyObject) -> None:
    """A host can tell which core it is talking to, and what it was built for."""
    bench = await Bench.start(dut)
    width, height = bench.exported.size
    assert (await bench.read(0x00)).to_bytes(4, "big") == b"PHFC"
    assert (await bench.read(0x04)).to_bytes(4, "big") == f"{bench.core.name:4.4}".upper().encode()
    assert await bench.read(0x08) == int(bench.core.design[:8], 16)
    assert await bench.read(0x0C) == await bench.read(0x10) == height << 16 | width


@cocotb.test()
async def bad_accesses_are_refused(dut: HierarchyObject) -> None:
    """They are answered with SLVERR, and change nothing."""
    bench = await Bench.start(dut)
    (width, height), size = bench.exported.size, await bench.read("size")
    await bench.read(0x80, response=AxiResp.SLVERR)
    await bench.write(0x80, 1, response=AxiResp.SLVERR)
    await bench.write("magic", 1, response=AxiResp.SLVERR)
    pixels = bench.core.takes.pixels
    for bad in [0, width + pixels, *range(width - pixels + 1, width)]:  # the last split a word
        await bench.write("size", height << 16 | bad, response=AxiResp.SLVERR)
    assert await bench.read("size") == size


@cocotb.test()
async def every_bit_and_byte_strobe(dut: HierarchyObject) -> None:
    """Every address and every bit of data is tried, against a model of the register map."""
    bench = await Bench.start(dut)
    await bench.run(Trial("every register", [], accesses=sweep(bench.exported)))


@cocotb.test()
async def a_setting_applies_from_the_next_frame(dut: HierarchyObject) -> None:
    """A size or a threshold that is written in mid-frame leaves that frame alone."""
    bench = await Bench.start(dut)
    first = bench.frame(resize(sample_face(), (26, 26)), "before")
    strict = dict.fromkeys(bench.core.thresholds, (1 << 31) - 1)
    second = replace(bench.frame(first.planes[:, :22, :20], "after"), thresholds=strict)
    await bench.set_up(first)
    bench.expect(first)
    await bench.send_beats(first.beats[:30])
    await bench.idle(
        10
    )  # the core takes its settings when the first word gets past the skid buffer
    await bench.set_up(second)
    await bench.send_beats(first.beats[30:])
    await bench.send(second)
    for frame in (first, second):
        bench.assert_equal(await bench.receive(), bench.model(frame))


@cocotb.test()
async def framing_errors_stick_until_cleared(dut: HierarchyObject) -> None:
    """Each kind of bad framing sets its own bit, and only writing 1 to that bit clears it."""
    bench = await Bench.start(dut)
    bits = {"short_line": 1, "long_line": 2, "early_start": 4, "missing_start": 8}
    damages = [short_line, long_line, early_start, missing_start]
    for damage in damages if bench.takes_small_frames else damages[:1]:
        damaged = damage(good := bench.noise(12, 6))
        await bench.check(damaged, good)
        raised = sum(bits[error] for error in damaged.errors)
        assert await bench.read("errors") == raised
        await bench.write("errors", 0b1111 ^ raised)
        assert await bench.read("errors") == raised
        await bench.write("errors", raised)
        assert await bench.read("errors") == 0


@cocotb.test()
async def counters(dut: HierarchyObject) -> None:
    """The counts of frames and of clocks agree with the bench's own."""
    bench = await Bench.start(dut)
    await bench.check(*live_frames(bench.core, bench.exported, [bench.noise(5, 2)] * 2))
    first, second = bench.harness.source.starts
    assert await bench.read("frames") == 2
    assert await bench.read("frame_clocks") == second - first
    began, before = bench.harness.clock.now, await bench.read("clocks")
    await bench.idle(1000)
    assert 1000 < await bench.read("clocks") - before < bench.harness.clock.now - began


if __name__ == "__main__":
    main(__file__)
