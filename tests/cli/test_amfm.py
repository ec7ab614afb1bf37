from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import samples
from phaseface import Design, demodulate

GREY = samples.photos()[1][100:140, 200:260]


def save(name):
    Path(name).parent.mkdir(exist_ok=True)
    Image.fromarray(GREY).save(name)
    return name


@pytest.mark.parametrize("backend", ["model", "rtl"])
def test_stores_what_python_returns(phaseface, backend):
    phaseface("amfm", save("in.png"), "--out", "out.npz", "--backend", backend)
    with np.load("out.npz") as stored:
        assert set(stored) == {"amplitude", "phase", "fm", "channel"}
        for name, plane in stored.items():
            assert np.array_equal(plane, getattr(demodulate(GREY), name))


def test_float_offers_frequency(phaseface):
    phaseface("amfm", save("in.png"), "--out", "out.npz", "--backend", "float", "--frequency")
    with np.load("out.npz") as stored:
        assert stored["frequency"].shape == (2, *GREY.shape)
    assert "float" in phaseface.refusal("amfm", "in.png", "--out", "out.npz", "--frequency")


def test_a_folder_goes_on_past_a_bad_file(phaseface):
    Path(save("in/b.PNG")).with_name("a.jpg").write_text("text")
    save("in/deeper/c.png")
    done = phaseface("amfm", "in", "--out", "out", status=2)
    assert [each["out"] for each in done] == ["out/b.npz", "out/deeper/c.npz"]
    assert all(Path(each["out"]).is_file() for each in done)


def test_nothing_is_overwritten_by_mistake(phaseface):
    assert "both" in phaseface.refusal("amfm", save("a.png"), save("x/a.png"), "--out", "out")
    assert "folder" in phaseface.refusal("amfm", "a.png", "x/a.png", "--out", "out.npz")
    assert "replace the input" in phaseface.refusal("amfm", "a.png", "--out", "./a.png")
    assert sorted(path.name for path in Path().iterdir()) == ["a.png", "x"]


def test_design_prints_the_default_and_writes_others(phaseface):
    [printed] = phaseface("design")
    assert Design.from_dict(printed).to_dict() == Design.default().to_dict()
    [made] = phaseface(
        "design", "--taps", 15, "--bits", 6, "--orientations", 2, "--out", "d/small.json"
    )
    assert (len(made["hilbert"]), made["hilbert_scale"], len(made["gabor_real"])) == (15, 32, 4)
    phaseface("amfm", save("in.png"), "--design", "d/small.json", "--out", "d/panels.png")
    for name in ("small-hilbert", "small-bank", "panels"):
        assert np.asarray(Image.open(f"d/{name}.png")).std() > 10
