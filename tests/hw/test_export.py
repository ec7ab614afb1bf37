import json
import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from checks import run_tool
from phaseface import Design, InputError
from phaseface.haar.cascade import Cascade
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import quantise
from phaseface.words import GREY
from phaseface_hw.arith.pipeline import Datapath
from phaseface_hw.cores import amfm_cores, cascade_core, integral_core
from phaseface_hw.export.verilog import export
from phaseface_hw.ports.outputs import RasterOutput
from phaseface_hw.stream.core import VideoCore
from phaseface_hw.stream.flow import Flow
from phaseface_hw.stream.video import shapes

CORES = amfm_cores(Design.default())


def run(tool, *command, cwd):
    assert "arning" not in run_tool(tool, *command, cwd=cwd)


def test_a_plain_export_has_the_documented_ports_and_is_clean_verilog_2005(tmp_path):
    path = export(CORES["amfm"], (1920, 1080)).write(tmp_path)
    text = path.read_text()
    ports = re.search(r"module phaseface_amfm\((.*?)\);", text, re.DOTALL)[1]
    signals = ["tdata", "tvalid", "tready", "tuser", "tlast"]
    buses = {f"{side}_axis_video_{signal}" for side in "sm" for signal in signals}
    assert set(re.findall(r"(\w+),?\n", ports)) == {"aclk", "aresetn", *buses}
    assert ".py" not in text
    assert (
        json.loads((tmp_path / "ports.json").read_text())["streams"]["m_axis_video"]["tdata_width"]
        == 32
    )
    run("icarus", "iverilog", "-g2005", "-o", "compiled", path.name, cwd=tmp_path)
    run("verilator", "verilator", "--lint-only", path.name, cwd=tmp_path)


def test_two_exports_compile_side_by_side(tmp_path):
    paths = [
        export(CORES["hilbert"], (64, 8), name=name).write(tmp_path) for name in ("one", "two")
    ]
    run("icarus", "iverilog", "-g2005", "-o", "compiled", *paths, cwd=tmp_path)


@pytest.mark.parametrize("core", ["amfm", "cascade --stages 2 --lanes 3 --registers"])
def test_the_same_options_give_the_same_bytes(core, tmp_path):
    def bundle(folder):
        command = [
            sys.executable,
            "-m",
            "phaseface_cli",
            "export",
            *core.split(),
            "--size",
            "64x48",
        ]
        environment = os.environ | {"PHASEFACE_CACHE": str(folder / "empty")}
        subprocess.run([*command, "--out", folder], env=environment, check=True)
        return {path.name: path.read_bytes() for path in folder.glob("*.*")}

    first = bundle(tmp_path / "first")
    assert len(first) >= 8 and first == bundle(tmp_path / "second")


@pytest.mark.parametrize("name", ["", "1st", "a b", "../x", "a;b", "module", "logic", "x\n"])
def test_a_name_that_is_not_an_identifier_is_refused(name):
    with pytest.raises(InputError, match="cannot name"):
        export(CORES["dca"], (8, 8), name=name)


def test_a_name_that_could_start_a_pragma_is_harmless(tmp_path):
    path = export(integral_core(), (8, 8), name="verilator_top").write(tmp_path)
    run("verilator", "verilator", "--lint-only", path.name, cwd=tmp_path)


@pytest.mark.parametrize("timescale", ["`timescale 1ns / 1ps\n", ""])
def test_an_export_suits_a_design_with_or_without_a_timescale(timescale, tmp_path):
    path = export(integral_core(), (8, 8)).write(tmp_path)
    (tmp_path / "top.v").write_text(f"{timescale}module top; phaseface_integral core(); endmodule")
    for files in [("top.v", path.name), (path.name, "top.v")]:
        run("verilator", "verilator", "--lint-only", "-Wno-PINMISSING", *files, cwd=tmp_path)
    run("icarus", "iverilog", "-Wtimescale", "-o", "compiled", path.name, cwd=tmp_path)
    assert "`timescale 1ns / 1ps" in path.read_text()


def test_a_users_own_component_is_never_stale():
    def exported(offset):
        class Brighter(Datapath):
            def compute(self, pipeline, inputs):
                return [pipeline.register("brighter", lambda grey: grey + offset, *inputs)]

        def component(largest):
            stages = Brighter(Flow(shapes(GREY)), Flow(shapes(GREY)))
            return VideoCore(stages, takes=GREY, gives=GREY, largest=largest)

        return export(
            replace(integral_core(), output=RasterOutput(GREY), component=component), (8, 8)
        ).verilog

    assert exported(1) == exported(1) != exported(2)


def test_a_cascades_notice_is_kept_and_stays_text(tmp_path):
    stock = Cascade.load("eye").cut(1)
    notice = f"{stock.notice}\n*/ endmodule /*\r`define X \\"
    notice += "\nverilator lint_on NOTHING\nsynthesis translate_off\n© Modesto Castrillón"
    core = cascade_core(quantise(replace(stock, notice=notice)), Scan(), lanes=1)
    path = export(core, (24, 24)).write(tmp_path)
    assert "© Modesto Castrillón" in path.read_text(encoding="utf-8")
    assert (
        "Intel Corporation" in path.read_text()
        and "endmodule" in path.read_text().split("lint_save")[0]
    )
    run("icarus", "iverilog", "-g2005", "-o", "compiled", path.name, cwd=tmp_path)
    run("verilator", "verilator", "--lint-only", path.name, cwd=tmp_path)
