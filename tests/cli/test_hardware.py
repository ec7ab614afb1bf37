import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import samples
from phaseface.media.drawing import GREEN


def test_demo(phaseface):
    amfm, cascade = phaseface("demo", "--out", "demo")
    assert (amfm["mismatches"], amfm["compared"]) == (0, 512 * 600)
    assert np.asarray(Image.open(amfm["picture"])).std() > 10
    assert cascade["mismatches"] == 0 and cascade["compared"] > 4
    assert (np.asarray(Image.open(cascade["picture"])) == GREEN).all(axis=2).sum() > 400


def test_verify_passes_and_writes_nothing(phaseface):
    [result] = phaseface("verify", "hilbert", "--stalls", 0.5)
    assert result["mismatches"] == 0 and result["clocks"] > 1.9 * 512 * 600 < 2 * result["compared"]
    assert not list(Path().iterdir())


@pytest.mark.parametrize("simulator", ["verilator", "icarus"])
def test_verify_explains_a_mismatch(phaseface, simulator):
    right = samples.design("coarse")
    right.save("right.json")
    replace(right, hilbert=right.hilbert + np.eye(11, dtype=int)[0]).save("wrong.json")
    phaseface("export", "hilbert", "--design", "wrong.json", "--size", "30x20", "--out", "ip")
    Path("ip/phaseface_hilbert.v").rename("wrong.v")
    phaseface("export", "hilbert", "--design", "right.json", "--size", "30x20", "--out", "ip")
    Path("wrong.v").replace("ip/phaseface_hilbert.v")
    Image.fromarray(samples.noise(20, 30)).save("noise.png")
    options = ["--verilog", "ip/phaseface_hilbert.v", "--simulator", simulator, "--waves"]
    [result] = phaseface("verify", "hilbert", "noise.png", *options, status=1)
    difference = np.asarray(Image.open(result["difference"]))
    y, x = np.argwhere(difference)[0]
    assert f"x={x} y={y}: imag is" in result["first_mismatch"]
    assert np.count_nonzero(difference) == result["mismatches"]
    assert Path(result["waves"]).stat().st_size > 2000
    assert "not the ports" in phaseface.refusal("verify", "dca", *options)


def test_build_reports_the_routed_design_and_fails_an_impossible_clock(phaseface):
    samples.design("one tap").save("tiny.json")
    options = ["--design", "tiny.json", "--part", "LFE5U-25F-8", "--size", "64x48", "--out", "out"]
    [report] = phaseface("build", "hilbert", *options, "--clock-mhz", 1500, status=1)
    assert 100 < report["fmax_mhz"] < 1000 and report["luts"] > 100 and report["dsps"] == 0
    assert json.loads(Path("out/report.json").read_text()) == report


@pytest.mark.long
def test_amfm_routes_for_1080p60(phaseface):
    options = ["--part", "LFE5U-25F-8", "--size", "1920x1080", "--clock-mhz", 150, "--out", "out"]
    [report] = phaseface("build", "amfm", *options)
    assert report["fmax_mhz"] >= 150 and report["dsps"] == 0 and report["rams"] >= 40
    assert 0.98 * report["fmax_mhz"] / report["luts"] >= 15e-3
