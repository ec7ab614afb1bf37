from pathlib import Path
from time import sleep

import numpy as np
import pytest
from PIL import Image

import made_up
from phaseface import heartbeat
from phaseface.media.drawing import GREEN
from phaseface.training import cascade
from phaseface_cli.main import main

EXPORTS = made_up.exports()


@pytest.mark.parametrize("kind", EXPORTS)
def test_boxes_are_counted_and_drawn(phaseface, kind):
    made_up.write_files("set", EXPORTS[kind])
    for _ in range(2):
        [record] = phaseface("dataset", "set", "--category", "head", "--out", "set/train/images")
        assert (record["pictures"], record["boxes"], record["backgrounds"]) == (3, 3, 1)
    drawn = np.array(Image.open("set/train/images/sheet-pictures.png"))[1:193, 1:257]
    rows, columns = np.nonzero((drawn == GREEN).all(2))
    edges = [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
    np.testing.assert_allclose(edges, np.array([30, 20, 70, 70]) * 256 / 120, atol=1)


def test_a_users_picture_is_never_replaced_by_a_sheet(phaseface):
    made_up.write_files(".", EXPORTS["opencv"] | {"seen/sheet-boxes.png": (9, 9)})
    assert "did not write" in phaseface.refusal("dataset", "info.dat", "--out", "seen")
    assert [Image.open(each).size for each in Path("seen").iterdir()] == [(9, 9)]


@pytest.mark.parametrize("names", [["a.jpg"], ["images/a.jpg", "labels.mat"]])
def test_pictures_with_no_known_labels_get_the_list_of_formats(phaseface, names):
    made_up.write_files("set", {name: (9, 9) if ".jpg" in name else "?" for name in names})
    assert "Pascal VOC, YOLO" in phaseface.refusal("dataset", "set")


def test_every_fault_is_listed(phaseface):
    made_up.write_files(".", EXPORTS["opencv"] | {"my img/b.jpg": (40, 70), "my img/c.jpg": "?"})
    outside, unreadable = phaseface("dataset", ".", status=1)[0]["faults"]
    assert "is outside" in outside and "c.jpg" in unreadable


@pytest.mark.parametrize("name", ["train", "evaluate"])
def test_other_commands_take_exports(phaseface, name):
    made_up.write_files("set", EXPORTS["coco"])
    arguments = [name, "cascade", "set", *["--out", "model"] * (name == "train")]
    assert "--category from head (3), tie (1)" in phaseface.refusal(*arguments)
    if name == "evaluate":
        assert phaseface(*arguments, "--category", "head")[0]["faces"] == 3


def test_training_speaks_of_small_boxes_and_during_a_stage(badges, tmp_path, monkeypatch, capsys):
    printed = []

    def until_it_speaks(*_):
        for _ in range(2000):
            printed.append(capsys.readouterr().err)
            if "stage 1: measuring features" in printed[-1]:
                break
            sleep(0.01)
        raise KeyboardInterrupt

    monkeypatch.setattr(heartbeat, "QUIET_SECONDS", 0.05)
    monkeypatch.setattr(cascade, "grow_stage", until_it_speaks)
    options = ["--samples=100", "--features=10", "--window=32", f"--out={tmp_path}/model"]
    assert main(["train", "cascade", str(badges), *options]) == 130
    assert "stage 1: measuring features" in printed[-1]
    assert "boxes are smaller than the 32x32 window" in "".join(printed)
