"""Default thresholds: what the shipped ones report, how they are set, and how they are scored."""

import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from skimage import data

import made_up
from phaseface.arrays import read_arrays, write_arrays
from phaseface.datasets.scenes import read_scenes
from phaseface.detectors.blocks.model import BlockModel
from phaseface.detectors.skin.model import SkinModel
from phaseface.evaluation.thresholds import divide_negatives, false_scores, threshold_above
from phaseface.faces import Face, overlaps
from phaseface.files import SHIPPED
from phaseface.media.images import sample_path
from phaseface_cli.main import main

HOPPER, ASTRONAUT = (157, 106, 220, 220), (177, 66, 95, 95)
"""The boxes of OpenCV's own cascade."""
METHODS = ["svm", "neighbours", "blocks", "skin"]


@pytest.mark.parametrize(
    "method", [["--cascade", "phaseface"], *(["--method", name] for name in METHODS)], ids=str
)
def test_a_portrait_has_one_face_and_a_cup_none(phaseface, method):
    Image.fromarray(data.astronaut()).save("astronaut.bmp")
    Image.fromarray(data.coffee()).save("coffee.bmp")
    *portraits, cup = phaseface("detect", sample_path(), "astronaut.bmp", "coffee.bmp", *method)
    for found, box in zip(portraits, [HOPPER, ASTRONAUT], strict=True):
        [face] = found["faces"]
        assert overlaps(np.array([[face[key] for key in "xywh"]]), np.array([box])) > 0.5
    assert not cup["faces"]


def test_a_threshold_leaves_one_false_box_in_30_pictures():
    alarms = [[0.9, 0.6], [0.8], [0.7], *[[]] * 57]
    assert threshold_above(alarms, 0.5) == 0.7001
    assert threshold_above(alarms, 0.75) == 0.75
    assert threshold_above(alarms[:29], 0.5) == 0.9001
    assert threshold_above([[], []], 0.5) == threshold_above([], 0.5) == 0.5


def test_a_box_that_fits_a_face_badly_is_no_false_alarm():
    found = [Face(0, 0, 99, 99, 3), Face(12, 12, 5, 5, 2), Face(28, 10, 20, 20, 1)]
    assert false_scores(found, np.array([[10.0, 10, 20, 20]])) == [1]


def test_negatives_give_no_face_and_are_not_both_mined_and_kept(badges):
    mined, kept = divide_negatives(scenes := read_scenes(badges))
    assert sorted(s.name for s in mined + kept) == sorted(s.name for s in scenes)
    assert 5 < len(kept) < 20
    assert all(not len(scene.faces) and len(scene.ignored) == 1 for scene in mined)


def test_training_sets_the_threshold_on_the_negatives(phaseface, badges):
    """Here they hold badges that nobody labelled, which the threshold must then leave out."""
    names = [shutil.copy(badges.with_name(name), name) for name in ("38.png", "39.png")]
    rows = [{"path": name, "split": "train", **dict.fromkeys("xywh", "")} for name in names]
    made_up.write_csv("none.csv", rows)
    train = ["train", "svm", badges, "--window", 12, "--samples", 100, "--absolute", 0]
    [trained] = phaseface(*train, "--rounds", 0, "--negatives", "none.csv", "--out", "m.json")
    _, [kept] = divide_negatives(read_scenes(Path("none.csv")))
    detect = ["detect", kept.path, "--method", "svm", "--model", "m.json"]
    [usual], [loose] = phaseface(*detect), phaseface(*detect, "--min-score", 0)
    assert not usual["faces"]
    assert trained["min_score"] == pytest.approx(loose["faces"][0]["score"] + 1e-4)
    assert "training data already" in phaseface.refusal(*train, "--negatives", badges, "--out", "n")


@pytest.mark.parametrize(
    ("kind", "reader", "then"), [("blocks", BlockModel, 0.5), ("skin", SkinModel, 0.3)]
)
def test_a_file_keeps_its_threshold_and_version_1_has_the_old_one(kind, reader, then, tmp_path):
    replace(reader.load(), least=0.77).save(path := tmp_path / "model.npz")
    assert reader.load(path).least == 0.77
    stored, arrays = read_arrays(path, kind, 2, [])
    del stored["least"], stored["version"]
    write_arrays(path, kind, 1, stored, arrays)
    assert reader.load(path).least == then


def test_the_shipped_models_are_small():
    assert max(path.stat().st_size for path in SHIPPED.iterdir()) < 10**6


@pytest.mark.parametrize("method", ["cascade", *METHODS])
def test_evaluate_gives_what_detect_finds_and_names_its_settings(phaseface, method):
    """One portrait is labelled, and another is said to have no face."""
    for name in ("a.png", "b.png"):
        Image.fromarray(data.astronaut()[:240, 100:350]).save(name)
    Image.new("L", (40, 40)).save("blank.png")
    rows = [{"path": "a.png", "x": 77, "y": 66, "w": 95, "h": 95}, {"path": "b.png"}]
    made_up.write_csv("faces.csv", [*rows, {"path": "blank.png"}])
    [scored] = phaseface("evaluate", method, "faces.csv", "--box-style", "window")
    [found] = phaseface("detect", "b.png", "--method", method)
    usual = scored["detect"]
    assert (usual["recall"], usual["faceless_pictures"]) == (1, 2)
    assert usual["false_boxes_a_faceless_picture"] == len(found["faces"]) / 2 > 0
    assert all(scored["settings"][name] < value for name, value in usual["settings"].items())
    options = [f"--{name.replace('_', '-')}={value}" for name, value in scored["settings"].items()]
    [loose] = phaseface("detect", "b.png", "--method", method, *options)
    assert scored["lowest_score"] == min(face["score"] for face in loose["faces"])


def test_evaluate_counts_false_boxes_where_no_picture_has_a_face(phaseface, capsys):
    Image.new("L", (40, 40)).save("blank.png")
    made_up.write_csv("none.csv", [{"path": "blank.png", **dict.fromkeys("xywh", "")}])
    assert main(["evaluate", "cascade", "none.csv"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "detect, with --min-neighbors 3: 0 false positives; "
        "0.000 false boxes a picture on the 1 with no face"
    ]
