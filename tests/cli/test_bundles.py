"""Exports as their users keep them: side by side, moved, edited, and beside files of their own."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

import samples

INTEGRAL = ["export", "integral", "--size", "20x9", "--out", "ip"]
VERILOG = Path("ip/phaseface_integral.v")


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_a_moved_bundle_is_verified_and_remade_from_its_own_record(phaseface, monkeypatch):
    samples.design("one tap").save(design := Path("my design.json").absolute())
    options = ["--design", design, "--pixels-per-clock", 2, "--name", "mine", "--size-ports"]
    phaseface("export", "hilbert", "--size", "20x9", *options, "--out", "first")
    design.unlink()
    shutil.move("first", "ip")
    [result] = phaseface("verify", "hilbert", "--verilog", "ip/mine.v")
    assert result["mismatches"] == 0 < result["compared"]

    refusal = phaseface.refusal("verify", "hilbert", "--verilog", "ip/mine.v", "--design", "thesis")
    command = json.loads(Path("ip/ports.json").read_text())["command"]
    assert "with --design the model has" in refusal and command in refusal
    assert "not the ports of dca" in phaseface.refusal("verify", "dca", "--verilog", "ip/mine.v")

    before = contents("ip")
    assert command in Path("ip/mine.md").read_text()
    assert not any(str(design.parent).encode() in each for each in before.values())
    monkeypatch.chdir("ip")
    phaseface(*shlex.split(command)[1:])
    assert contents(".") == before


def test_a_cascades_options_are_recorded(phaseface):
    options = "--cascade frontalface_alt2 --stages 2 --lanes 3 --scale-factor 2 --min-size 20"
    phaseface("export", "cascade", "--size", "24x22", *options.split(), "--out", "ip")
    [result] = phaseface("verify", "cascade", "--verilog", "ip/phaseface_cascade.v")
    assert result["mismatches"] == 0 < result["compared"]


def test_two_exports_share_a_folder(phaseface):
    [first] = phaseface(*INTEGRAL)
    before = contents("ip")
    [second] = phaseface(*INTEGRAL, "--name", "other", "--registers")
    del before[".phaseface-files"]
    assert before.items() <= contents("ip").items()
    for made, module in [(first, "phaseface_integral"), (second, "other")]:
        assert json.loads(Path(made["ports"]).read_text())["module"] == module
        assert phaseface("verify", "integral", "--verilog", made["verilog"])[0]["mismatches"] == 0


@pytest.mark.parametrize("file", ["top.v", "top.md", "top_tb.v", "top_input.hex"])
def test_a_file_of_the_users_is_never_replaced(phaseface, file):
    Path("ip").mkdir()
    Path("ip", file).write_text("mine")
    assert file in phaseface.refusal(*INTEGRAL, "--name", "top")
    assert contents("ip") == {file: b"mine"}


def test_an_export_replaces_itself_until_it_is_edited(phaseface):
    phaseface(*INTEGRAL)
    phaseface(*INTEGRAL, "--registers")
    assert json.loads(Path("ip/ports.json").read_text())["registers"]
    VERILOG.write_text(VERILOG.read_text().replace("1'b1", "1'b0", 1))
    assert "changed since" in phaseface.refusal(*INTEGRAL)


@pytest.mark.parametrize("simulator", ["verilator", "icarus"])
def test_verilog_in_several_files_that_prints(phaseface, simulator):
    phaseface(*INTEGRAL)
    rest, top = VERILOG.read_text().rsplit("endmodule", 1)[0].split("module phaseface_integral(")
    VERILOG.write_text(f'module phaseface_integral({top}`include "chatter.vh"\nendmodule\n')
    Path("ip/chatter.vh").write_text('always @(posedge aclk) if (!aresetn) $display("reset");\n')
    Path("rest.v").write_text(rest)
    options = ["verify", "integral", "--simulator", simulator, "--verilog", VERILOG]
    for more in (["rest.v"], ["--verilog", "rest.v"]):
        [result] = phaseface(*options, *more)
        assert result["mismatches"] == 0 < result["compared"]


def test_verilog_that_stops_or_does_not_compile_is_reported(phaseface):
    phaseface(*INTEGRAL)
    good, options = VERILOG.read_text(), ["verify", "integral", "--verilog", VERILOG]
    stop = "always @(posedge aclk) if (m_axis_video_tvalid) $fatal;\nendmodule"
    VERILOG.write_text(stop.join(good.rsplit("endmodule", 1)))
    assert "ended the simulation" in phaseface(*options, status=1)[0]["first_mismatch"]
    VERILOG.write_text(good.replace("endmodule", "wire wire;\nendmodule", 1))
    phaseface(*options, status=2)
