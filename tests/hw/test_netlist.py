"""The Verilog that is written for any component: what it does, and how it reads."""

import operator
import random
import re
from collections import Counter
from pathlib import Path

import pytest
from amaranth import Array, Assert, Cat, Const, Format, Instance, Module, Mux, Shape, Signal
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out
from amaranth.sim import Simulator

import benches
import samples
from checks import run_tool
from phaseface_hw.amfm.cores import AmFmCore
from phaseface_hw.export.netlist import STYLE_RULES, to_verilog
from phaseface_hw.export.resources import count_resources
from phaseface_hw.export.verilog import export

INFIXES = ["add", "sub", "mul", "floordiv", "mod", "and_", "or_", "xor"]
INFIXES += ["eq", "ne", "lt", "le", "gt", "ge"]
OPERATIONS = [
    *(lambda a, b, c, name=name: getattr(operator, name)(a, b) for name in INFIXES),
    lambda a, b, c: -a,
    lambda a, b, c: ~a,
    lambda a, b, c: abs(a),
    lambda a, b, c: Cat(a.any(), b.all(), c.xor(), a.bool()),
    lambda a, b, c: a << b[:2],
    lambda a, b, c: a >> b[:3],
    lambda a, b, c: (a | 0).bit_select(b[:3], 3),  # the simulator would see past a bare `~a`
    lambda a, b, c: (a | 0).word_select(b[:2], 2),
    lambda a, b, c: a.shift_right(len(a) // 2),
    lambda a, b, c: a[: len(a) // 2 + 1],
    lambda a, b, c: a.as_signed(),
    lambda a, b, c: Array([a, b, c, a ^ c])[c[:2]],
    Mux,
]


class Jumble(wiring.Component):
    """Every operator on every mixture of widths and signs, with branches, states and memories."""

    def __init__(self, seed, depth=1):
        self._seed, self._depth = seed, depth
        super().__init__({"i": In(40), "o": Out(400)})

    def elaborate(self, platform):
        m, draw = Module(), random.Random(self._seed)
        leaves = [self.i[k : k + draw.randint(1, 8)] for k in range(0, 32, 4)]
        leaves += [each.as_signed() for each in leaves] + [Const(-3), Const(5), Const(0, 2)]

        def formula(depth=3):
            if not depth:
                return draw.choice(leaves)
            return draw.choice(OPERATIONS)(*(formula(draw.randrange(depth)) for _ in range(3)))

        results = [Signal(Shape(draw.randint(1, 12), k % 3 == 0), init=0) for k in range(60)]
        for result in results[:48]:
            m.d[draw.choice(["comb", "sync"])] += result.eq(formula())
            leaves.append(result)
        for k, result in enumerate(results[48:]):
            domain = m.d["sync" if k % 3 else "comb"]
            with m.If(formula(1)[0]), m.If(formula(1)[0]):
                domain += result.eq(formula())
            with m.Elif(formula(1)[0]), m.Switch(self.i[32:35]):
                for case in (1, "01-", 6):
                    with m.Case(case):
                        domain += result[k % 2 :].eq(formula())
        with m.FSM() as machine:
            for state, successor in ["AB", "BC", "CA"]:
                with m.State(state), m.If(formula(1)[0]):
                    m.next = successor
        ripple = Signal(4)  # each of whose bits feeds the next
        m.d.comb += ripple.eq(Cat(self.i[0], ripple[:3]) ^ self.i[4:8])

        m.submodules.ram = ram = Memory(shape=8, depth=4, init=[7, 0, 9])
        write = ram.write_port(granularity=4)
        reads = [ram.read_port(transparent_for=[write]), ram.read_port(domain="comb")]
        m.d.comb += [Cat(write.addr, write.en, write.data).eq(self.i[8:])]
        m.d.comb += [reads[0].addr.eq(self.i[20:]), reads[1].addr.eq(self.i[22:])]
        every = Cat(machine.ongoing("B"), ripple, *(read.data for read in reads), *results[::-1])
        for k in range(2 * self._depth):
            m.submodules[f"part{k}"] = part = Jumble(self._seed + 100, 0)
            m.d.comb += part.i.eq(Cat(Const(1, 3), self.i[k:], self.i) if k else self.i)
            every ^= part.o.rotate_left(k)
        m.d.comb += self.o.eq(every)
        return m


def bench(ports, steps):
    """A clock for each of the ``steps``, which sets inputs or prints."""
    Path("bench.v").write_text(
        "`timescale 1ns / 1ps\n"
        "module bench; reg clk = 0, rst = 0; reg [39:0] i = 0; wire [399:0] o;\n"
        f"dut dut(.clk(clk), .rst(rst), {ports});\ninitial begin\n"
        + "".join(f"{step} #1 clk = 1; #1 clk = 0;\n" for step in steps)
        + '$display("ended"); $finish; end endmodule\n'
    )


def icarus(status=0, generation="-g2005"):
    assert not run_tool("icarus", "iverilog", generation, "-o", "run", "bench.v", "dut.v")
    return run_tool("icarus", "vvp", "run", status=status)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("seed", range(3))
def test_the_verilog_does_what_amaranths_simulator_does(seed):
    words, expected = [random.Random(k).getrandbits(40) for k in range(60)], []
    jumble = Jumble(seed)

    async def drive(context):
        for word in words:
            context.set(jumble.i, word)
            await context.tick()
            expected.append(f"{context.get(jumble.o):0100x}")

    simulator = Simulator(jumble)
    simulator.add_clock(1e-6)
    simulator.add_testbench(drive)
    simulator.run()
    Path("dut.v").write_text(to_verilog(Jumble(seed), "dut"))
    bench(".i(i), .o(o)", [f'$display("%h", o); i = 40\'d{word};' for word in [*words, 0]])
    assert icarus().split()[1 : len(words) + 1] == expected
    assert len(set(expected)) == len(words)


class Checked(wiring.Component):
    def __init__(self, domain):
        self._domain = domain
        super().__init__({"i": In(40), "o": Out(400)})

    def elaborate(self, platform):
        m = Module()
        m.submodules.inner = inner = Module()
        forbidden, seen = Signal(8, name="forbidden"), Signal(40, name="seen")
        inner.d.sync += [forbidden.eq(-7), seen.eq(self.i)]
        said = Format('{} is "100%" {{wrong}}, as is {:x}', self.i[:8].as_signed(), forbidden)
        with inner.If(self.i[8]):
            inner.d[self._domain] += Assert(self.i[:8] != 249, said)
        m.d.comb += self.o.eq(seen)
        return m


@pytest.mark.parametrize("domain", ["sync", "comb"])
def test_an_assertion_stops_a_simulation_only_after_reset(domain):
    Path("dut.v").write_text(to_verilog(Checked(domain), "dut"))
    quiet = ["i = 505;", "", "rst = 1;", "rst = 0; i = 249;", "i = 256;", "i = 505; rst = 1;"]
    bench(".i(i), .o(o)", quiet)
    assert "Assertion" not in icarus()
    bench(".i(i), .o(o)", [*quiet, "rst = 0; i = 0;", "i = 505;"])
    printed = [icarus(status=1)]
    if domain == "sync":
        quick = ["-MAKEFLAGS", "OPT_FAST=-O0 OPT_GLOBAL=-O0"]
        run_tool("verilator", "verilator", "--binary", *quick, "bench.v", "dut.v")
        printed.append(run_tool("verilator", "obj_dir/Vbench", status=1))
    for each in printed:
        assert 'dut.inner: -7 is "100%" {wrong}, as is f9\n' in each and "ended" not in each


def test_synthesis_sees_neither_an_assertion_nor_what_only_it_needs():
    Path("dut.v").write_text(to_verilog(Checked("sync"), "dut"))
    run_tool("yosys", "yosys", "-p", "read_verilog dut.v; write_rtlil read.il")
    read = Path("read.il").read_text()
    assert "seen" in read and not re.search(r"forbidden|was_reset|\$print|\$check", read)


class Wrapper(wiring.Component):
    def __init__(self):
        super().__init__({"i": In(40), "o": Out(400)})

    def elaborate(self, platform):
        m, wire = Module(), Signal(8)
        settings = {"p_REAL": 1.5, "p_BELOW": -2, "p_BITS": "01", "p_COUNT": 3}
        m.submodules.foreign = Instance("foreign", **settings, i_a=self.i[:8] + 1, o_y=wire)
        m.d.sync += self.o.eq(wire)
        return m


def test_an_instance_keeps_its_parameters_and_its_wires():
    foreign = """module foreign #(parameter REAL = 0, BELOW = 0, BITS = 0, COUNT = 0)
        (input [8:0] a, output [7:0] y); assign y = a + COUNT;
        initial $display("%0.1f %0d %s", REAL, BELOW, BITS); endmodule"""
    Path("dut.v").write_text(to_verilog(Wrapper(), "dut") + foreign)
    bench(".i(i), .o(o)", ["i = 5;", '$display("%0d", o);'])
    assert icarus().split()[:4] == ["1.5", "-2", "01", "9"]


def modules(verilog):
    return dict(re.findall(r"(?ms)^module (\w+)(\(.*?)^endmodule", verilog))


def test_the_lanes_for_several_pixels_a_clock_share_their_modules():
    core = AmFmCore(samples.design("coarse"), largest=(64, 16), pixels=2)
    verilog = to_verilog(core, "dut")
    lanes = Counter(re.findall(r"(?m)^  (\w+) lane\d \(", verilog))
    assert list(lanes.values()) == [2, 2, 2] and lanes.keys() < modules(verilog).keys()
    angles = samples.design("coarse").polar.table.size * 8
    assert (
        verilog.count(" angles0 [") == 1
        and count_resources(verilog).large_memory_bits == 2 * angles
    )


def test_a_cascade_reads_well_and_lints_clean():
    exported = export(benches.cascade("frontalface_alt2", 3, 13), (61, 47))
    declared = re.findall(
        r"(?m)^ +(?:input |output )?(?:wire|reg) (?:\[\S+ )?(\S+)", exported.verilog
    )
    anonymous = [name for name in declared if re.search(r"^_|\$|^unnamed", name)]
    assert len(declared) > 2000 and len(anonymous) < 0.005 * len(declared)
    assert not re.search(r"port\$|signature_|held_at", exported.verilog)

    lanes = modules(exported.verilog)[f"{exported.name}__core__lanes"]
    instances = re.findall(r"(?m)^  (\w+) lane\d+ \(", lanes)
    assert len(instances) == 13 and len(set(instances)) == 1 and lanes.count("\n") < 3000

    Path("bare.v").write_text(re.sub(r"/\* verilator .*", "", exported.verilog))
    printed = run_tool("verilator", "verilator", "--lint-only", "-Wall", "-Wno-fatal", "bare.v")
    warnings = Counter(re.findall(r"%Warning-(\w+)", printed))
    assert warnings.keys() <= {*STYLE_RULES, "UNSIGNED"}
    assert 0 < warnings.total() - warnings["PROCASSINIT"] < 200
