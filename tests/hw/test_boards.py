import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from phaseface_cli.main import main
from phaseface_hw.boards import clocks
from phaseface_hw.boards.catalogue import BOARDS
from phaseface_hw.cores import integral_core
from phaseface_hw.export.build import BuildReport, Toolchain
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


@pytest.mark.parametrize(
    ("name", "place"), [("icebreaker", "flash, overwriting"), ("ulx3s-25f", "SRAM")]
)
def test_program_says_where_it_writes_before_building_and_then(name, place, monkeypatch, capsys):
    built = BuildReport(part="", clock_mhz=24, fmax_mhz=30, bitstream="a.bit")
    monkeypatch.setattr("phaseface_hw.building.build_board", lambda *_, **__: built)
    monkeypatch.setenv("OPENFPGALOADER", "true")
    assert main(f"build integral --board {name} --size 8x8 --out out --program".split()) == 0
    assert capsys.readouterr().err.count(f"{name}'s {place}") == 2


def routed(phaseface, board, *options, status=0):
    sizes = ["--size", "1024x8", "--out", "."]  # wide enough for block RAM
    [report] = phaseface("build", "integral", "--board", board, *sizes, *options, status=status)
    return report


@pytest.mark.parametrize("name", ["ulx3s-25f", "ulx3s-85f"])
def test_the_ulx3s_holds_both_pins_that_may_be_wifi_gpio0(name):
    board = BOARDS[name]
    files = board.sources(export(integral_core(), (640, 480), size_ports=True), board.clock(50))
    driven, pulled = (
        re.search(rf'COMP "(\w+)" SITE "{site}";\n.*PULLMODE=UP', files["top.lpf"])[1]
        for site in ("L2", "F1")
    )
    for port, direction in [(driven, "output"), (pulled, "input")]:
        assert re.search(rf"wire width 1 {direction} \d+ +\\{port}\n", files["top.il"])


@pytest.mark.long
def test_the_ulx3s_bitstream_drives_one_high_and_pulls_the_other_up(phaseface, monkeypatch):
    run, placed = Toolchain.run, []

    def keeping(flow, tool, *options):
        placed.extend([Path("placed.txt").read_text()] if tool == "ecppack" else [])
        run(flow, tool, *options)

    monkeypatch.setattr(Toolchain, "run", keeping)
    routed(phaseface, "ulx3s-25f")
    top = json.loads(Path("netlist.json").read_text())["modules"]["top"]
    pad = top["ports"]["wifi_gpio0_0__io"]["bits"]
    [wires] = [c["connections"] for c in top["cells"].values() if c["connections"].get("B") == pad]
    assert (wires["I"], wires["T"]) == (["1"], ["0"])
    assert placed[0].count("PULLMODE UP") == 3  # with the button's


@pytest.mark.long
def test_the_ecpix5_fails_a_clock_that_only_its_own_grade_meets(phaseface):
    report = routed(phaseface, "ecpix5-85f", "--clock-mhz", 150, status=1)
    own, plain = (
        min(clock["achieved"] for clock in json.loads(Path(name).read_text())["fmax"].values())
        for name in ("timing.json", "timing-plain.json")
    )
    assert own > 150 > plain == pytest.approx(report["fmax_mhz"], abs=0.01)
    assert report["bitstream"] is None


@pytest.mark.parametrize(("own", "plain"), [(190, 90), (90, 190)])
def test_a_5g_part_is_given_the_lower_of_its_two_figures(own, plain, tmp_path, monkeypatch):
    part = BOARDS["ecpix5-85f"].part

    def run(flow, tool, *options, label=None):
        if tool == "yosys":
            (tmp_path / "cells.json").write_text('{"design": {"num_cells_by_type": {}}}')
            return
        mhz = {"--um5g-85k": own, "--85k": plain}[options[0]]
        used = {cell: {"used": 1} for cell in part.family.cells.values()}
        report = {"fmax": {"clock": {"achieved": mhz}}, "utilization": used}
        (tmp_path / options[options.index("--report") + 1]).write_text(json.dumps(report))
        (tmp_path / "routed.json").touch()

    monkeypatch.setattr(Toolchain, "run", run)
    report = Toolchain(part, tmp_path).route("top", [], [], [], 100)
    assert report.fmax_mhz == 90 and report.fails_timing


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
