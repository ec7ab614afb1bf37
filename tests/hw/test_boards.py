import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from phaseface_hw.boards import clocks
from phaseface_hw.boards.catalogue import BOARDS
from phaseface_hw.cores import integral_core
from phaseface_hw.export.verilog import export

CONSTRAINTS = Path(__file__).parents[2] / "constraints"


@pytest.mark.parametrize("name", BOARDS)
def test_the_published_constraints_are_what_the_builds_use(name):
    board, exported = BOARDS[name], export(integral_core(), (640, 480), size_ports=True)
    [published] = CONSTRAINTS.glob(f"{name}.*")
    assert (
        board.sources(exported, board.clock(50))[f"top{published.suffix}"] == published.read_text()
    )


@pytest.mark.parametrize("mhz", [24, 30, 48])
def test_ice40_dividers_are_icepll_s(mhz):
    setting = clocks.ICE40.at_most(12, mhz)
    said = subprocess.check_output(
        [Path(sys.executable).with_name("yowasp-icepll"), "-o", str(mhz)], text=True
    )
    assert setting.dividers == tuple(
        int(re.search(rf"{name}:\s+(\d+)", said)[1]) for name in ("DIVF", "DIVQ")
    )


@pytest.mark.parametrize("reference", [25, 100])
def test_every_ecp5_setting_keeps_the_oscillator_in_range(reference):
    for mhz, (divide, multiply, output) in clocks.ECP5.settings(reference):
        assert mhz == reference / divide * multiply and 400 <= mhz * output <= 800


def test_the_smallest_board_gets_a_clock_that_it_meets_and_is_programmed(phaseface, monkeypatch):
    monkeypatch.setitem(BOARDS, "icebreaker", replace(BOARDS["icebreaker"], usual_mhz=120))
    (loader := Path("openFPGALoader")).write_text('#!/bin/sh\necho "$@" > loaded\n')
    loader.chmod(0o755)
    monkeypatch.setenv("PATH", f"{Path.cwd()}{os.pathsep}{os.environ['PATH']}")
    options = [
        "integral",
        "--board",
        "icebreaker",
        "--size",
        "320x240",
        "--out",
        "out",
        "--program",
    ]
    [report] = phaseface("build", *options)
    assert 24 <= report["clock_mhz"] <= report["fmax_mhz"] < 120 and report["ffs"] > 500
    assert (
        b"\x7e\xaa\x99\x7e" in Path(report["bitstream"]).read_bytes()[:64]
    )  # the iCE40's preamble
    assert Path("loaded").read_text().split() == [
        "-b",
        "ice40_generic",
        str(Path(report["bitstream"]).absolute()),
    ]

    Path("loaded").unlink()
    [failed] = phaseface("build", *options, "--clock-mhz", 120, status=1)
    assert failed["bitstream"] is None
    assert not Path(report["bitstream"]).exists() and not Path("loaded").exists()


def test_arty_gets_sources_that_say_they_are_not_built(phaseface):
    [report] = phaseface(
        "build", "integral", "--board", "arty-a7-35", "--size", "64x64", "--out", "."
    )
    assert report["bitstream"] is report["fmax_mhz"] is None
    script = Path("top.tcl").read_text()
    assert "has not run" in script.splitlines()[0] and "xc7a35ticsg324-1L" in script
    assert all(
        Path(name).is_file() for name in re.findall(r'(?:add_files|read_xdc) "?([\w.]+)', script)
    )
    assert "PLLE2_BASE" in Path("top.v").read_text()
