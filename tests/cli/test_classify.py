import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from skimage import data

import made_up
from phaseface.attributes.model import AttributeModel
from phaseface.media.images import sample_photo
from phaseface.studies import GenderStudySettings, study_gender

QUICK = {
    "perceptron": ["--size", 16],
    "svm": [],
    "lbp": [],
    "table": ["--rounds", 20, "--size", 24],
    "network": ["--epochs", 20, "--size", 24],
}


@pytest.mark.parametrize("kind", QUICK)
def test_any_label_is_learnt_stored_and_used(phaseface, portraits, kind):
    options = ["--column", "Lip", "--classifier", kind, "--crop", "face", *QUICK[kind]]
    [trained] = phaseface("train", "gender", portraits, *options, "--out", "lip.npz")
    assert trained["faces"] == {"bare": 15, "moustache": 15}
    [scored] = phaseface("evaluate", "gender", portraits, "--model", "lip.npz")
    assert (scored["faces"], scored["balanced_accuracy"]) == (10, 1)
    assert [row["group"] for row in scored["groups"]] == ["bare", "moustache", "3-9", "10-19"]
    tests = [portraits.with_name(f"{k}.png") for k in (38, 39)]
    for way in (["--cropped"], ["--method", "skin"]):
        found = phaseface("classify", *tests, "--model", "lip.npz", *way)
        assert [each["faces"][0]["label"] for each in found] == ["bare", "moustache"]


@pytest.mark.parametrize("method", ["cascade", "blocks", "skin"])
def test_the_shipped_model_labels_what_any_detector_finds(phaseface, method):
    Image.fromarray(data.astronaut()[:256, 100:356]).save("a.png")
    [found] = phaseface("detect", "a.png", "--method", method, "--out", "plain.png")
    [labelled] = phaseface("classify", "a.png", "--method", method, "--out", "labelled.png")
    [face] = labelled["faces"]
    assert face.pop("label") in ("female", "male") and face.pop("label_score") > 0
    assert labelled == found
    assert Path("plain.png").read_bytes() != Path("labelled.png").read_bytes()


def test_bad_labels_and_models_are_refused(phaseface, portraits):
    train = ["train", "gender", portraits, "--out", "m.npz"]
    assert "no column hat" in phaseface.refusal(*train, "--column", "hat")
    assert "two values, not 30" in phaseface.refusal(*train, "--column", "path")
    assert "--rounds does not apply" in phaseface.refusal(*train, "--column", "lip", "--rounds", 1)
    assert "female from male" in phaseface.refusal(
        "evaluate", "gender", portraits, "--column", "lip"
    )
    np.savez("m.npz", json=np.array([print], object))
    assert "damaged" in phaseface.refusal(
        "classify", portraits.with_name("0.png"), "--model", "m.npz"
    )


def test_the_study_writes_its_tables_and_plots(phaseface, portraits):
    rows = phaseface(
        "study", "gender", portraits, "--column", "lip", "--classifiers", "svm", "--out", "s"
    )
    turned = {
        r["amount"]: r["balanced_accuracy"] for r in rows if "rotation" in r.get("change", "")
    }
    assert turned[0] == 1 > turned[45]
    assert [row["study"] for row in rows if row["study"] != "sensitivity"] == ["sizes"] * 4 + [
        "alignment"
    ] * 5
    assert {"roc.png", "sensitivity.png", "sizes.csv", "alignment.md"} <= {
        p.name for p in Path("s").iterdir()
    }
    tables = study_gender(portraits, "python", GenderStudySettings(column="lip", classifiers="svm"))
    assert [{"study": name} | row for name in tables for row in tables[name].rows] == rows


def test_a_labelled_folder_is_checked_and_drawn(phaseface, portraits):
    for k in range(4):
        Path("set", "ab"[k % 2]).mkdir(parents=True, exist_ok=True)
        shutil.copy(portraits.with_name(f"{k}.png"), Path("set", "ab"[k % 2]))
    [clean] = phaseface("dataset", "set", "--out", "seen")
    assert [(row["label"], row["pictures"]) for row in clean["counts"]] == [("a", 2), ("b", 2)]
    means = np.asarray(Image.open("seen/mean-faces.png").convert("L"), float)
    assert means[50:64, 40:58].mean() > means[50:64, 138:156].mean() + 15  # the moustache
    shutil.copy("set/a/0.png", "set/b/copy.png")
    Path("set/b/empty.png").touch()
    copy, empty = phaseface("dataset", "set", status=1)[0]["faults"]
    assert "same picture as a/0.png" in copy and "empty" in empty


def test_the_skin_detector_gives_landmarks_and_its_steps(phaseface):
    Image.fromarray(data.astronaut()).rotate(15, center=(225, 102)).save("a.png")
    [found] = phaseface("detect", "a.png", "--method", "skin", "--steps", "--out", "steps.png")
    [face], centre = found["faces"], 225 + 102j
    true = np.append(made_up.ASTRONAUT[:3], made_up.ASTRONAUT[3:].mean())
    expected = centre + (true - centre) * 1j ** (-15 / 90)
    assert np.abs(np.array([*face["landmarks"].values()]) @ (1, 1j) - expected).max() < 10
    assert Image.open("steps.png").width > 1400


def test_the_skin_detector_needs_colour(phaseface):
    Image.fromarray(sample_photo()).convert("RGB").save("grey.jpg")
    assert "grey.jpg: there is no colour" in phaseface.refusal(
        "detect", "grey.jpg", "--method", "skin"
    )
    colour = data.astronaut()[:256, 100:356]
    made_up.video("fade.mkv", [0 * colour, colour])
    assert [len(each["faces"]) for each in phaseface("detect", "fade.mkv", "--method", "skin")] == [
        0,
        1,
    ]
    phaseface("detect", made_up.video("grey.mkv", [colour[..., 0]]), "--method", "skin", status=2)


def test_eyes_and_skin_are_trained_and_scored_on_staged_scenes(phaseface, portraits):
    phaseface("train", "eyes", portraits, "--out", "eyes.npz")
    phaseface(
        "train", "skin", portraits, "--eyes", "eyes.npz", "--scenes", 100, "--out", "skin.npz"
    )
    [scored] = phaseface("evaluate", "skin", portraits, "--model", "skin.npz")
    assert scored["pictures"] == 10
    assert scored["found"] >= 0.8 and scored["false_boxes_a_picture"] <= 0.5


@pytest.mark.parametrize("size", [(70000, 30), (30, 70000)])
def test_a_crop_of_any_shape_is_classified(phaseface, size):
    Image.linear_gradient("L").resize(size).save("strip.png")
    [record] = phaseface("classify", "strip.png", "--cropped")
    assert [(face["w"], face["h"]) for face in record["faces"]] == [size]


def test_a_face_far_along_a_panorama_gets_the_same_margin():
    model, photo = AttributeModel.load(), sample_photo()
    eyes, panorama = np.array([222 + 192j, 305 + 190j]), np.pad(photo, [(0, 0), (40000, 0)])
    margin = model.margins(photo, [eyes])
    assert model.margins(panorama, [eyes + 40000]) == pytest.approx(margin, abs=0.1)
