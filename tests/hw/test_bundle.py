import json
import re
from pathlib import Path

import pytest

from checks import run_tool, some_long

SMALL_CASCADE = "cascade --cascade frontalface_alt2 --stages 3 --lanes 3 --size 30x26 --registers"
BUNDLES = [
    "hilbert --size 1920x1080 --size-ports",
    "gabor --size 40x20",
    "dca --size 24x10",
    "amfm --size 640x480 --registers",
    "hilbert --size 64x8 --pixels-per-clock 4",
    "integral --size 1x1",
    "haar --size 320x240",
    SMALL_CASCADE,
]


def export(phaseface, options):
    phaseface("export", *options.split(), "--out", ".")
    return f"phaseface_{options.split()[0]}"


def assert_passes_then_fails_on_an_altered_vector(name, tool, *command):
    assert "PASS" in run_tool(tool, *command)
    vectors = Path(f"{name}_expected.hex")
    first, *rest = vectors.read_text().splitlines()
    vectors.write_text("\n".join([f"{int(first, 16) ^ 1:0{len(first)}x}", *rest, ""]))
    printed = run_tool(tool, *command, status=1)
    assert "FAIL" in printed and "PASS" not in printed


@pytest.mark.parametrize(
    "options", some_long(zip(BUNDLES), lambda each: each.startswith(("gabor", "amfm", "cascade")))
)
def test_the_testbench_under_icarus(phaseface, options):
    name = export(phaseface, options)
    for generation in ("-g2005", "-g2012"):
        assert not run_tool(
            "icarus", "iverilog", generation, "-o", generation[1:], f"{name}_tb.v", f"{name}.v"
        )
    assert "PASS" in run_tool("icarus", "vvp", "g2005")
    assert_passes_then_fails_on_an_altered_vector(name, "icarus", "vvp", "g2012")


@pytest.mark.parametrize(
    "options",
    [
        pytest.param(each, marks=[] if each == SMALL_CASCADE else pytest.mark.long)
        for each in BUNDLES
    ],
)
def test_the_testbench_under_verilator(phaseface, options):
    name = export(phaseface, options)
    quick = ["-MAKEFLAGS", "OPT_FAST=-O0 OPT_GLOBAL=-O0"]
    files = [f"{name}.vlt", f"{name}_tb.v", f"{name}.v"]
    run_tool("verilator", "verilator", "--binary", *quick, "--top-module", f"{name}_tb", *files)
    assert_passes_then_fails_on_an_altered_vector(name, "verilator", f"obj_dir/V{name}_tb")


@pytest.mark.parametrize("options", BUNDLES)
def test_fusesoc_lints_it(phaseface, options):
    core = f"phaseface:cores:{export(phaseface, options)}"
    run_tool("verilator", "fusesoc", "--cores-root", ".", "run", "--target", "lint", core)


def test_fusesoc_simulates_it(phaseface):
    core = f"phaseface:cores:{export(phaseface, SMALL_CASCADE)}"
    assert "PASS" in run_tool(
        "icarus", "fusesoc", "--cores-root", ".", "run", "--target", "sim", core
    )


def test_the_header_the_datasheet_and_ports_json_agree(phaseface):
    name = export(phaseface, SMALL_CASCADE)
    registers = json.loads(Path("ports.json").read_text())["registers"]
    datasheet = Path(f"{name}.md").read_text()
    checks = [
        f"static_assert({name.upper()}_{each['name'].upper()} == {each['offset']});"
        for each in registers
    ]
    checks.append(
        f"static_assert({name.upper()}_SIZE_RESET >> {name.upper()}_SIZE_HEIGHT_SHIFT == 26);"
    )
    Path("check.cpp").write_text("\n".join([f'#include "{name}.h"', *checks]))
    root = run_tool("verilator", "verilator", "--getenv", "VERILATOR_ROOT").strip()
    compiler = re.search(
        r"^CXX = (\S+)", Path(root, "include/verilated.mk").read_text(), re.MULTILINE
    )[1]
    run_tool("verilator", compiler, "-std=c++17", "-fsyntax-only", "check.cpp")
    assert all(f"| 0x{each['offset']:02X} | {each['name']} |" in datasheet for each in registers)
    assert len(registers) == 10 and "Intel Corporation" in datasheet


@pytest.mark.parametrize(
    ("options", "memories"),
    [
        ("amfm --size 1920x1080", ["column.lines"]),
        ("haar --size 1920x1080", ["pixels_line", "total_column_line", "squares_column_line"]),
        pytest.param(
            "cascade --size 320x240 --lanes 3",
            ["bank0", "bank2", "frame00_0", "frame11_8", "reads_high0", "nodes0", "above_ring"],
            marks=pytest.mark.long,
        ),
    ],
)
def test_xilinx_synthesis_puts_the_large_memories_in_block_ram(phaseface, options, memories):
    name = export(phaseface, options)
    script = f"read_verilog {name}.v; synth_xilinx -flatten -top {name} -run :map_ffram"
    log = run_tool("yosys", "yosys", "-p", script)
    in_blocks = re.findall(r"mapping memory (\S+) via \$__XILINX_BLOCKRAM", log)
    assert all(any(each.endswith(memory) for each in in_blocks) for memory in memories), in_blocks
