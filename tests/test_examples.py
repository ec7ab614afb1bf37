import re
import subprocess
import sys
from pathlib import Path

import pytest

from checks import run_tool

EXAMPLES = Path(__file__).parents[1] / "examples"


def test_an_exported_core_in_a_verilog_top(phaseface):
    phaseface("export", "integral", "--size", "16x8", "--out", "ip")
    run_tool(
        "icarus",
        "iverilog",
        "-o",
        "sim",
        *EXAMPLES.glob("verilog_top/*.v"),
        "ip/phaseface_integral.v",
    )
    assert re.findall(r"mean (\d+)", run_tool("icarus", "vvp", "sim")) == ["15", "55", "95"]


def test_composing_the_amaranth_components():
    printed = subprocess.check_output([sys.executable, EXAMPLES / "compose.py"], text=True)
    assert list(map(int, re.findall(r"\d+", printed)[2:])) == pytest.approx([30, 90], rel=0.08)
