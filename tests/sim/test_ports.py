"""A fault at any port fails both ``verify`` and the bundled testbench."""

import re
from dataclasses import replace

import pytest

import benches
from checks import run_tool
from phaseface_hw.cores import integral_core
from phaseface_hw.export.verilog import export
from phaseface_sim.bundle import write_bundle
from phaseface_sim.checking import verify_core
from phaseface_sim.native import NativeDriver
from phaseface_sim.port_trials import port_trials
from phaseface_sim.verify import verify

SINGLE_BITS = {
    "frame_width": range(5),
    "frame_height": range(4),
    "s_axil_awaddr": range(2, 8),
    "s_axil_araddr": range(2, 8),
    "s_axil_wstrb": range(4),
    "s_axil_wdata": [0, 3, 9, 16, 18, 31],
    "s_axil_rdata": [0, 3, 16, 30],
}


def with_stuck_ports(exported):
    """The export inside a shell where ``+fault=N`` holds a port, or a bit of one, high or low."""
    faults, declared, lines = [], [], []
    for port, signal in exported.ports["signals"].items():
        is_input, bits = signal["direction"] == "in", f"[{signal['width'] - 1}:0]"
        declared.append(f"{'input' if is_input else 'output'} {bits} {port}")
        value = source = port if is_input else f"inner_{port}"
        masks = [(1 << signal["width"]) - 1, *(1 << bit for bit in SINGLE_BITS.get(port, []))]
        for mask in masks * (port != "aclk"):
            for stuck in (f"& ~'h{mask:x}", f"| 'h{mask:x}"):
                faults.append(f"{port} {stuck}")
                value = f"fault == {len(faults)} ? {source} {stuck} : {value}"
        lines.append(f"wire {bits} inner_{port};")
        lines.append(f"assign {f'inner_{port}' if is_input else port} = {value};")
    wiring = ", ".join(f".{port}(inner_{port})" for port in exported.ports["signals"])
    shell = [
        f"module {exported.name}({', '.join(declared)});",
        'integer fault; initial if (!$value$plusargs("fault=%d", fault)) fault = 0;',
        *lines,
        f"inner core({wiring});",
        "endmodule\n",
    ]
    inner = exported.verilog.replace(f"module {exported.name}(", "module inner(")
    return replace(exported, verilog=inner + "\n".join(shell)), faults


def test_a_large_core_that_dies_after_its_first_frame_is_caught():
    core = integral_core()
    good = export(core, (128, 96))
    verilog, planted = re.subn(r"(if \((?!rst)\w+\) fresh <=) 1'b1", r"\1 1'b0", good.verilog)
    assert planted == 1
    assert verify_core(core, exported=replace(good, verilog=verilog)).mismatches


@pytest.mark.parametrize(
    ("core", "size", "options"),
    [
        (integral_core, (20, 9), {"registers": True}),
        (integral_core, (20, 9), {"size_ports": True}),
        (integral_core, (300, 200), {}),
        pytest.param(
            lambda: benches.cascade("frontalface_alt", 1, 1, scale_factor=2),
            (41, 40),
            {},
            marks=pytest.mark.long,
        ),
    ],
)
def test_every_stuck_port_is_caught(core, size, options, tmp_path):
    core = core()
    faulty, faults = with_stuck_ports(export(core, size, **options))
    trials, name = port_trials(core, faulty), faulty.name
    write_bundle(core, faulty, tmp_path)
    run_tool("icarus", "iverilog", "-o", "bench", f"{name}_tb.v", f"{name}.v", cwd=tmp_path)

    def passes_verify(number):
        driver = NativeDriver(faulty, plusargs=[f"+fault={number}"])
        return not any(verify(core, driver, [trial])[0].mismatches for trial in trials)

    def passes_testbench(number):
        printed = run_tool("icarus", "vvp", "bench", f"+fault={number}", cwd=tmp_path, status=None)
        assert ("PASS" in printed) != ("FAIL" in printed)
        return "PASS" in printed

    assert passes_verify(0) and passes_testbench(0)
    numbered = list(enumerate(faults, 1))
    assert [fault for number, fault in numbered if passes_verify(number)] == []
    assert [fault for number, fault in numbered if passes_testbench(number)] == []
