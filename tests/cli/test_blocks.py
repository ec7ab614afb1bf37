import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image

import made_up
import samples
from phaseface.checkpoints import Checkpoint
from phaseface.detectors.blocks.model import BlockModel
from phaseface.detectors.inference import run_onnx
from phaseface.faces import overlaps
from phaseface.learners import descent
from phaseface.studies import PhaseStudySettings, study_phase
from phaseface.training import networks


@pytest.fixture
def photo(phaseface):
    Image.fromarray(samples.photos()[1][:240, 80:390]).resize((155, 120)).save("a.png")
    return "a.png"


def test_the_shipped_network_gives_blocks_and_boxes_from_either_backend(phaseface, photo):
    assert BlockModel.load().card["parameters"] <= 25_000
    [found] = phaseface("detect", photo, "--method", "blocks", "--out", "marked.png")
    [face], shares = found["faces"], np.array(found["blocks"])
    assert overlaps(np.array([[face[k] for k in "xywh"]]), np.array([[51, 25, 44, 63]])) > 0.6
    assert shares.shape == (3, 4) and shares[:2, 1].min() > 0.2 > shares[:, 3].max()
    assert [found] == phaseface("detect", photo, "--method", "blocks", "--backend", "rtl")
    [larger] = phaseface("detect", photo, "--method", "blocks", "--size", "310x240")
    np.testing.assert_allclose(larger["blocks"], shares, atol=0.15)


def test_running_a_network_needs_no_pytorch(photo):
    script = (
        "import sys; from phaseface_cli.main import main\n"
        "sys.exit(main(sys.argv[1:]) or 'torch' in sys.modules or 'onnx' in sys.modules)"
    )
    command = [sys.executable, "-c", script, "classify", photo, "--method", "blocks"]
    assert "1 face" in subprocess.check_output(command, text=True)


@pytest.mark.parametrize(
    ("build", "shape"),
    [
        (lambda: networks.whole_frame(3), (1, 3, 40, 72)),
        (lambda: networks.single_block(1, 6), (5, 1, 50, 50)),
        (lambda: networks.multi_block(45), (1, 45)),
        (lambda: networks.mobilenet(1), (2, 1, 50, 50)),
    ],
)
def test_opencv_runs_a_network_as_pytorch_does(build, shape):
    torch.manual_seed(0)
    network, batch = build(), torch.randn(shape)
    for _ in range(20):  # so that the normalisation passes a signal
        network(batch)
    expected = descent.predict(network.eval(), batch.numpy())
    found = run_onnx(descent.to_onnx(network, shape, [0]), batch.numpy())
    np.testing.assert_allclose(found, expected, atol=1e-4)


def test_a_killed_training_resumes_to_the_same_network(phaseface, badges, monkeypatch):
    train = ["train", "blocks", badges, "--epochs", 2, "--threads", 1]
    [whole] = phaseface(*train, "--out", "whole.npz")
    assert whole["history"][1]["loss"] < whole["history"][0]["loss"]
    assert Path(whole["curves"]).exists()
    save = Checkpoint.save

    def and_die(*arguments):
        save(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Checkpoint, "save", and_die)
        phaseface(*train, "--out", "resumed.npz", status=130)
    assert "another input" in phaseface.refusal(*train, "--out", "resumed.npz", "--input", "fm")
    phaseface(*train, "--out", "resumed.npz")
    assert BlockModel.load("whole.npz").graphs == BlockModel.load("resumed.npz").graphs


# Thirty frames are few for the second network, which sees each as one sample.
@pytest.mark.parametrize(("network", "least"), [("single", 0.8), ("multi", 0.6)])
def test_the_thesis_networks_learn_from_a_users_folder(phaseface, badges, network, least):
    options = ["--network", network, "--input", "ia", "--size", "300x250", "--epochs", 12]
    phaseface("train", "blocks", badges.parent, *options, "--out", "m.npz")
    [scored] = phaseface(
        "evaluate", "blocks", badges.parent, "--model", "m.npz", "--size", "300x250"
    )
    assert scored["block_auc"] > least
    made_up.write_csv("none.csv", [{"path": "gone.png", "x": 1, "y": 1, "w": 9, "h": 9}])
    assert "none.csv: line 2: no file" in phaseface.refusal("evaluate", "blocks", "none.csv")


def test_the_study_writes_its_table_and_plot(phaseface, badges):
    small = ["--inputs", "fm", "--pools", 6, "--seeds", 2, "--epochs", 1, "--mobilenet-epochs", 0]
    rows = phaseface("study", "phase", badges, *small, "--size", "200x150", "--out", "s")
    multi, position, single = rows
    assert position["input"] == "position" and position["auc"] > 0.6
    assert (
        single["parameters"] == 6 * 26 + (6 * 7 * 7 + 1) * 40 + 41 * 24 + 25 < multi["parameters"]
    )
    assert single["spread"] > 0 and single["auc"] != single["shadow"]
    assert {path.name for path in Path("s").iterdir()} == {"roc.png", "table.csv", "table.md"}
    same = PhaseStudySettings(
        inputs="fm", pools=6, seeds=2, epochs=1, mobilenet_epochs=0, size=(200, 150)
    )
    timeless = {"seconds_an_epoch": None}
    table = study_phase(badges, "python", same)
    assert [row | timeless for row in table.rows] == [row | timeless for row in rows]
