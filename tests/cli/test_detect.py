import csv
import json
from pathlib import Path

import numpy as np
from PIL import Image
from skimage import data

from phaseface import detect, read_grey
from phaseface.media.drawing import GREEN
from phaseface_cli.main import main


def save(name, size=256):
    Path(name).parent.mkdir(exist_ok=True)
    Image.fromarray(data.astronaut()[:256, 100:356]).resize((size, size)).save(name)
    return name


def test_prints_and_stores_what_python_returns(phaseface):
    faces = [face._asdict() for face in detect(read_grey(save("=a, b.png")))]
    assert len(faces) == 1
    [printed] = phaseface("detect", "=a, b.png", "--out", "faces.json")
    assert printed == {"input": "=a, b.png", "frame": 0, "faces": faces}
    assert json.loads(Path("faces.json").read_text()) == printed
    phaseface("detect", "=a, b.png", "--out", "faces.csv")
    [row] = csv.DictReader(Path("faces.csv").read_text().splitlines())
    assert row == {"input": "./=a, b.png", "frame": "0", **{k: str(v) for k, v in faces[0].items()}}


def test_marks_pictures_in_colour(phaseface):
    save("in/tiny.png", 10)
    [found, tiny] = phaseface("detect", Path(save("in/a.jpg")).parent, "--out", "marked")
    [face], marked = found["faces"], np.asarray(Image.open("marked/a.png"))
    assert tuple(marked[face["y"], face["x"]]) == GREEN
    assert np.array_equal(marked[:9], np.asarray(Image.open("in/a.jpg"))[:9])
    assert tiny["faces"] == []
    assert "replace the input" in phaseface.refusal("detect", "in", "--out", "in")


def test_the_rtl_backend_prints_the_same(phaseface):
    options = [save("a.png", 75), "--cascade", "frontalface_alt", "--stages", 4, "--lanes", 3]
    for neighbours in (0, 3):
        [model] = phaseface("detect", *options, "--min-neighbors", neighbours)
        assert model["faces"]
        assert [model] == phaseface(
            "detect", *options, "--min-neighbors", neighbours, "--backend", "rtl"
        )


def test_a_picture_too_wide_for_its_format_is_named(phaseface, capsys):
    Image.new("L", (17000, 1)).save("wide.png")
    assert main(["detect", "wide.png", "--out", "out.webp"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "out.webp: cannot write" in line


def test_limits_on_size_are_in_the_inputs_pixels(phaseface):
    command = ["detect", save("large.png", 1024), save("small.png"), "--size", "256x256"]

    def sides(*limits):
        return [[face["w"] for face in each["faces"]] for each in phaseface(*command, *limits)]

    [[large], [small]] = sides()
    assert small < 200 < 300 < large < 500
    assert list(map(len, sides("--min-size", 200))) == [1, 0]
    assert list(map(len, sides("--max-size", 200))) == [0, 1]
    assert sides("--max-size", 20) == [[], []]
    assert list(map(len, sides("--min-size", 200, "--method", "skin"))) == [1, 0]
