import math
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import made_up
import samples
from phaseface.media.drawing import GREEN, RED
from phaseface.media.images import resize, sample_face
from phaseface.saliency import rank_faces, segments
from phaseface_cli.main import main


def test_the_formula_by_hand(phaseface):
    grey = np.zeros((60, 100), np.uint8)
    grey[:10, :10], grey[:10, 30:40], grey[40:50, :10] = 100, 160, 90
    Image.fromarray(grey).save("a.png")
    Path("b.csv").write_text("X;Y;W;H\n0;0;10;10\n30;0;10;10\n\n0;40;10;10\n")
    [record] = phaseface("saliency", "a.png", "--boxes", "b.csv", "--sigma", 20, "--out", "o.png")
    floor = 1 / (20 * math.sqrt(2 * math.pi))
    ab, ac = (60 + floor) * math.exp(-900 / 800), (10 + floor) * math.exp(-1600 / 800)
    bc = (70 + floor) * math.exp(-2500 / 800)
    faces = record["faces"]
    assert [face["saliency"] for face in faces] == pytest.approx([ab + ac, ab + bc, ac + bc])
    assert [(f["mean"], f["segments"], f["rank"]) for f in faces] == [
        (100, 1, 2),
        (160, 1, 1),
        (90, 1, 3),
    ]
    assert [(f["attention"], f["recognition"]) for f in faces[1:]] == [
        ("more", "better"),
        ("less", "average"),
    ]
    marked = np.asarray(Image.open("o.png"))
    assert (tuple(marked[0, 30]), tuple(marked[0, 0])) == (RED, GREEN)
    [usual] = phaseface("saliency", "a.png", "--boxes", "b.csv")
    assert [usual] == phaseface("saliency", "a.png", "--boxes", "b.csv", "--sigma", 15)


def test_order_changes_nothing():
    grey, boxes = samples.photos()[0], np.array([[37 * k, 11 * k * k, 40, 50] for k in range(5)])
    found = rank_faces(grey, boxes)
    for order in np.random.default_rng(0).permuted([range(5)] * 6, axis=1):
        assert rank_faces(grey, boxes[order]) == [found[k] for k in order]


@pytest.mark.parametrize("odd", range(6))
def test_the_odd_face_in_a_row_stands_out(odd):
    face = resize(sample_face(), (40, 40)) // 2
    row = np.hstack([face + 20 * np.uint8(k == odd) for k in range(6)])
    found = rank_faces(row, np.array([[40 * k, 0, 40, 40] for k in range(6)]), sigma=41)
    assert found[odd].rank == 1


def test_segments_are_counted_through_noise():
    quarters = np.kron([[40, 100], [160, 220]], np.ones((32, 32))) + samples.noise(64, 64) % 7
    assert segments(quarters.astype(np.uint8)) == 4


def test_one_face_or_none_is_a_result(phaseface):
    Image.fromarray(samples.photos()[1][:256, 100:356]).save("one.png")
    Image.new("L", (50, 50)).save("none.png")
    one, none = phaseface("saliency", "one.png", "none.png", "--out", "found.csv")
    assert ([face["saliency"] for face in one["faces"]], none["faces"]) == ([0], [])
    assert [one, none] == phaseface("saliency", "one.png", "none.png", "--boxes", "found.csv")
    assert "name none of the inputs" in phaseface.refusal(
        "saliency", "none.png", "--boxes", "found.csv"
    )
    Path("far.csv").write_text("x,y,w,h\n60,0,9,9")
    assert "far.csv: line 2" in phaseface.refusal("saliency", "none.png", "--boxes", "far.csv")
    assert "replace" in phaseface.refusal(
        "saliency", "one.png", "--boxes", "far.csv", "--out", "far.csv"
    )


@pytest.mark.parametrize(
    ("row", "status", "said"),
    [
        ("B.png,0", 2, "line 3: B.png is none of the inputs"),
        ("copy/b.png,0", 2, "line 3: copy/b.png is none of the inputs"),
        ("b.png,1", 2, "line 3: the input has no frame 1"),
        ("v.mkv,0.5", 2, "line 3: the input has no frame 0.5"),
        ("v.mkv,3", 2, "line 3: the input has no frame 3"),
        ("other.png,0", 0, "passed over 1 of its rows"),
    ],
)
def test_no_row_is_dropped_in_silence(phaseface, capsys, row, status, said):
    Path("copy").mkdir()
    for name in ("a.png", "b.png", "copy/b.png", "other.png"):
        Image.new("L", (16, 16)).save(name)
    made_up.video("v.mkv", [samples.noise(16, 16)] * 3)
    Path("boxes.csv").write_text(f"path,frame,x,y,w,h\na.png,0,1,1,9,9\n{row},1,1,9,9")
    assert main(["saliency", "a.png", "b.png", "v.mkv", "--boxes", "boxes.csv"]) == status
    [line] = capsys.readouterr().err.splitlines()
    assert said in line
