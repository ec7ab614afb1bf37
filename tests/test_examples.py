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


@pytest.mark.parametrize("parts", [[], pytest.param(["LFE5U-25F-8"], marks=pytest.mark.long)])
def test_a_core_of_ones_own_is_exported_verified_and_routed(parts, tmp_path):
    command = [sys.executable, EXAMPLES / "compose.py", *parts]
    printed = subprocess.check_output(command, text=True, cwd=tmp_path)
    assert re.search(r"envelope: 0 mismatches in [1-9]", printed)
    found = re.search(r"levels: (\d+), then (\d+)", printed).groups()
    assert list(map(int, found)) == pytest.approx([30, 90], rel=0.08)
    assert (tmp_path / "ip/phaseface_envelope_tb.v").exists()
    assert len(re.findall(r"\d+ MHz, \d+ LUTs", printed)) == len(parts)
