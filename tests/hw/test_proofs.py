"""Unbounded proofs with SymbiYosys. Every input, the reset too, is free but for the bus rules."""

from pathlib import Path

import pytest
from amaranth import Cat, Module, Mux, ResetSignal, Signal, Value
from amaranth.back import rtlil
from amaranth.hdl import Assert, Assume, Cover

from checks import run_tool
from phaseface.words import Field, Word
from phaseface_hw.bus.axi_lite import OKAY, SLVERR, RegisterFile
from phaseface_hw.bus.register_map import Bits, Register
from phaseface_hw.stream.fifo import CreditFifo
from phaseface_hw.stream.flow import delayed
from phaseface_hw.stream.guard import FramingGuard
from phaseface_hw.stream.skid import SkidBuffer

JOB = """[tasks]
prove
cover
[options]
prove: mode prove
prove: aigsmt none
cover: mode cover
cover: depth 60
[engines]
prove: abc pdr
cover: smtbmc yices
[script]
read_rtlil top.il
prep -flatten -top top
memory_map
opt -fast
[files]
top.il
"""


def steady(m, claim, valid, ready, *payload):
    """A beat that is offered stays, unchanged, until it is taken."""
    word = Cat(Value.cast(each) for each in payload)
    waited, before = Signal(), Signal(len(word))
    m.d.sync += [waited.eq(valid & ~ready), before.eq(word)]
    m.d.comb += claim(~waited | valid & (word == before))
    return waited


def never_longer_than(m, clocks, condition):
    run = Signal(range(clocks + 2))
    m.d.sync += run.eq(Mux(condition, run + 1, 0))
    m.d.comb += Assert(run <= clocks)


def keeps_order(m, taken, marked, o, *, capacity, latency):
    """Any one beat may be marked. The block never looks at data, so that one stands for all."""
    waited = steady(m, Assert, o.valid, o.ready, o.payload)
    given = o.valid & o.ready
    held, ahead = Signal(range(capacity + 2)), Signal(range(capacity + 2))
    used, inside = Signal(), Signal()
    m.d.sync += held.eq(held + taken - given)
    m.d.comb += [Assume(~(taken & marked & used)), Assert(held <= capacity)]
    with m.If(taken & marked):
        m.d.sync += [used.eq(1), inside.eq(1), ahead.eq(held - given)]
    with m.Elif(given & inside):
        m.d.sync += [ahead.eq(ahead - 1), inside.eq(ahead != 0)]
    with m.If(o.valid):
        m.d.comb += [Assert(held != 0), Assert(o.payload == (inside & (ahead == 0)))]
    never_longer_than(m, latency, (held != 0) & ~o.valid)
    m.d.comb += Cover(given & o.payload & waited & (held > 1))
    return held


def skid_buffer(m, fault):
    m.submodules.dut = dut = SkidBuffer(1)
    steady(m, Assume, dut.i.valid, dut.i.ready, dut.i.payload)
    taken = dut.i.valid & (dut.i.ready | fault)
    keeps_order(m, taken, dut.i.payload, dut.o, capacity=2, latency=0)
    return [dut.i.valid, dut.i.payload, dut.o.ready]


def credit_fifo(m, fault):
    class Small(CreditFifo):
        SLACK = 3  # the least that is safe; the cores' larger one is for speed

    m.submodules.dut = dut = Small(1, in_flight=2)
    wants = Signal()
    m.d.comb += dut.i.valid.eq(delayed(m, wants & (dut.room | fault), 2, name="flight", reset=True))
    held = keeps_order(m, dut.i.valid, dut.i.payload, dut.o, capacity=7 + 4, latency=3)
    m.d.comb += Cover(~dut.room & dut.i.valid & (held > 7))
    return [wants, dut.i.payload, dut.o.ready]


def framing_guard(m, fault):
    width, height, gap = 3, 2, 2
    word = Word((Field("count", 3),))
    m.submodules.dut = dut = FramingGuard(
        word, largest=(width, height), line_gap=gap - fault, flush_lines=1
    )
    m.d.comb += [dut.size.width.eq(width), dut.size.height.eq(height)]
    steady(m, Assume, dut.i.valid, dut.i.ready, dut.i.payload)

    def raster(advances, lines):
        x, y = Signal(range(width)), Signal(range(lines))
        with m.If(advances):
            m.d.sync += x.eq(Mux(x == width - 1, 0, x + 1))
            with m.If(x == width - 1):
                m.d.sync += y.eq(Mux(y == lines - 1, 0, y + 1))
        return x, y

    # Whatever comes in, whole frames go out, with their gaps, and only into room.
    (x, y), tag, rest = raster(dut.o.valid, height + 1), dut.o.tag, Signal(range(gap + 1))
    m.d.sync += rest.eq(Mux(dut.o.valid & tag.last, gap, rest - (rest != 0)))
    had_room = delayed(m, dut.room, 1, name="had_room")
    with m.If(dut.o.valid):
        flags = Cat(tag.first, tag.last, tag.top, tag.flush)
        m.d.comb += Assert(flags == Cat(x == 0, x == width - 1, y == 0, y == height))
        m.d.comb += Assert((rest == 0) & had_room)
    m.d.comb += Assert(~(ResetSignal() & dut.i.ready))
    never_longer_than(m, gap + 2, dut.room & dut.i.valid & ~dut.i.ready & ~dut.o.valid)

    # For as long as the framing has been right, no word is lost, repeated or changed.
    taken, beat = dut.i.valid & dut.i.ready, dut.i.payload
    in_x, in_y = raster(taken, height)
    sent, received, clean = Signal(3), Signal(3), Signal(init=1)
    with m.If(taken):
        m.d.sync += sent.eq(sent + 1)
        m.d.comb += Assume(beat.data.count == sent)
        with m.If(Cat(beat.first, beat.last) != Cat((in_x == 0) & (in_y == 0), in_x == width - 1)):
            m.d.sync += clean.eq(0)
    with m.If(dut.o.valid & ~tag.flush):
        m.d.sync += received.eq(received + 1)
        m.d.comb += Assert(~clean | (dut.o.data.count == received))
    m.d.comb += Assert(~clean | (Cat(dut.events.errors) == 0))
    m.d.comb += Cover(clean & (received == 7))
    m.d.comb += [Cover(error) for error in Cat(dut.events.errors)]
    return [dut.i.valid, dut.i.payload.as_value(), dut.room]


def live_source(m, fault, gap, flush_lines):
    """Frames of any size, with any pauses that leave the blanking, never see ``ready`` low."""
    m.submodules.dut = dut = FramingGuard(
        Word((Field("data", 1),)), largest=(3, 2), line_gap=gap, flush_lines=flush_lines
    )
    wants, x, y, owed = Signal(), Signal(2), Signal(2), Signal(4)
    starts, latched = (x == 0) & (y == 0), Signal.like(dut.size)
    width, height = (Mux(starts, dut.size[side], latched[side]) for side in ("width", "height"))
    m.d.comb += Assume((dut.size.width != 0) & (dut.size.height != 0) & (dut.size.height <= 2))
    m.d.comb += [dut.room.eq(1), dut.i.valid.eq(wants & (owed == 0))]
    m.d.comb += [dut.i.payload.first.eq(starts), dut.i.payload.last.eq(x == width - 1)]
    m.d.sync += owed.eq(owed - (owed != 0))
    with m.If(dut.i.valid):
        m.d.sync += [x.eq(x + 1), latched.width.eq(width), latched.height.eq(height)]
        with m.If(dut.i.payload.last):
            m.d.sync += [x.eq(0), y.eq(y + 1), owed.eq(gap)]
            with m.If(y == height - 1):
                m.d.sync += [y.eq(0), owed.eq(gap + flush_lines * (width + gap) - fault)]
    m.d.comb += Assert(dut.i.ready | ResetSignal())
    frames = Signal(2)
    m.d.sync += frames.eq(frames + dut.events.frame)
    m.d.comb += Cover((frames == 3) & (latched.width == 3) & (y == 1))
    return [wants, dut.size.as_value()]


def live_source_with_blanking(m, fault):
    return live_source(m, fault, gap=2, flush_lines=1)


def live_source_with_none(m, fault):
    return live_source(m, 0, gap=0, flush_lines=0)


def register_bus(m, fault):
    size = Register(
        "size", 4, "write", "", 5, (Bits("width", 0, 16, 1, 9 + fault), Bits("rest", 16, 16, 0, 0))
    )
    m.submodules.dut = dut = RegisterFile([Register("magic", 0, "constant", "", 77), size])
    bus, setting = dut.bus, dut.registers.size
    steady(m, Assume, bus.awvalid, bus.awready, bus.awaddr)
    steady(m, Assume, bus.wvalid, bus.wready, bus.wdata, bus.wstrb)
    steady(m, Assume, bus.arvalid, bus.arready, bus.araddr)
    write_waited = steady(m, Assert, bus.bvalid, bus.bready, bus.bresp)
    read_waited = steady(m, Assert, bus.rvalid, bus.rready, bus.rresp, bus.rdata)

    def unanswered(valid, ready, answers, accepts):
        """Each request gets one answer, and nothing else does."""
        count = Signal(3)
        m.d.sync += count.eq(count + (valid & ready) - (answers & accepts))
        m.d.comb += [Assert(count <= 2), Assert(~answers | (count != 0))]
        return count != 0

    addressed = unanswered(bus.awvalid, bus.awready, bus.bvalid, bus.bready)
    written = unanswered(bus.wvalid, bus.wready, bus.bvalid, bus.bready)
    asked = unanswered(bus.arvalid, bus.arready, bus.rvalid, bus.rready)
    never_longer_than(m, 2, addressed & written & ~bus.bvalid)
    never_longer_than(m, 0, asked & ~bus.rvalid)

    before = Signal(32, init=size.reset)
    m.d.sync += before.eq(setting)
    m.d.comb += Assert((setting >= 1) & (setting <= 9))
    m.d.comb += Assert((setting == before) | bus.bvalid & ~write_waited & (bus.bresp == OKAY))
    expected = Signal(32)
    with m.If(bus.arvalid & bus.arready):
        m.d.sync += expected.eq(Mux(bus.araddr[2:] == 0, 77, Mux(bus.araddr[2:] == 1, setting, 0)))
    m.d.comb += Assert(~bus.rvalid | (bus.rdata == expected))
    m.d.comb += [Cover(read_waited & (bus.rdata == 9)), Cover(write_waited & (bus.bresp == SLVERR))]
    return [
        getattr(bus, name)
        for name, member in bus.signature.members.items()
        if member.flow.name == "In"
    ]


def sby(harness, folder, *tasks, fault=0):
    m = Module()
    inputs = harness(m, fault)
    (folder / "top.il").write_text(rtlil.convert(m, ports=inputs))
    (folder / "job.sby").write_text(JOB)
    tools = ["--yosys", "yosys", "--abc", "yosys-abc", "--smtbmc", "yosys-smtbmc"]
    return run_tool(
        "yosys", "yowasp-sby", *tools, "job.sby", *tasks, cwd=Path(folder), status=fault
    )


HARNESSES = [skid_buffer, credit_fifo, framing_guard, live_source_with_blanking, register_bus]


@pytest.mark.parametrize(
    "harness",
    [
        pytest.param(each, marks=[pytest.mark.long] * (each is credit_fifo))
        for each in [*HARNESSES, live_source_with_none]
    ],
)
def test_the_properties_hold(harness, tmp_path):
    assert "DONE (PASS" in sby(harness, tmp_path, "prove")


@pytest.mark.parametrize("harness", HARNESSES)
def test_the_covers_are_reached(harness, tmp_path):
    assert "DONE (PASS" in sby(harness, tmp_path, "cover")


@pytest.mark.parametrize("harness", HARNESSES)
def test_a_planted_fault_is_found(harness, tmp_path):
    assert "DONE (FAIL" in sby(harness, tmp_path, "prove", fault=1)
