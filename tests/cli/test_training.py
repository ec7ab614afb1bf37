import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import made_up
from phaseface import read_grey
from phaseface.detectors.svm import verdict
from phaseface.faces import overlaps
from phaseface.files import SHIPPED
from phaseface.haar.cascade import Cascade
from phaseface.training import cascade
from phaseface_cli.benchmarks.agreement import shared_windows

SMALL = ["--samples", 300, "--features", 300, "--stage-nodes", 12, "--window", 16, "--rounds", 2]


def best_overlap(record, box):
    return overlaps(np.array([[record["faces"][0][key] for key in "xywh"]]), np.array([box])).item()


def test_a_cascade_for_a_made_up_object_finds_it_in_simulation(phaseface, badges):
    [trained] = phaseface("train", "cascade", badges, *SMALL, "--out", "badge.xml")
    assert "ran out" in trained["stopped"]
    assert len(Cascade.load("badge.xml").stages) == trained["stages"] > 1
    [scored] = phaseface(
        "evaluate", "cascade", badges, "--cascade", "badge.xml", "--false-positives", 2
    )
    assert scored["pictures"] == 10 and scored["recall"] >= 0.8

    photos = [read_grey(badges.with_name(f"{k}.png")) for k in range(40)]
    both, either = shared_windows(Path("badge.xml"), trained["stages"], photos)
    assert both >= 0.99 * either > 0

    grey, box = made_up.badge_scene(np.random.default_rng(1), (64, 56))
    Image.fromarray(grey).save("new.png")
    options = ["new.png", "--cascade", "badge.xml", "--lanes", 3]
    [simulated] = phaseface("detect", *options, "--backend", "rtl")
    assert [simulated] == phaseface("detect", *options)
    assert best_overlap(simulated, box) > 0.6


def test_a_killed_run_and_a_cluster_give_the_same_cascade(phaseface, badges, cluster, monkeypatch):
    train = ["train", "cascade", badges, *SMALL, "--stages", 2]
    phaseface(*train, "--out", "whole.xml", "--threads", 1)
    phaseface(*train, "--out", "shared.xml", "--scheduler", cluster.scheduler_address)

    grow, grown = cascade.grow_stage, []

    def once(*arguments):
        if grown:
            raise KeyboardInterrupt
        grown.append(grow(*arguments))
        return grown[0]

    monkeypatch.setattr(cascade, "grow_stage", once)
    phaseface(*train, "--out", "resumed.xml", status=130)
    assert "another seed" in phaseface.refusal(*train, "--out", "resumed.xml", "--seed", 1)
    grown.clear()
    phaseface(*train, "--out", "resumed.xml")
    assert len({Path(f"{name}.xml").read_text() for name in ("whole", "shared", "resumed")}) == 1
    assert not list(Path().glob("*.checkpoint"))


@pytest.mark.parametrize("method", ["svm", "neighbours"])
def test_the_two_pass_classifiers_find_a_made_up_object(phaseface, badges, method):
    small = ["--window", 12, "--samples", 300, "--absolute", 16]
    [trained] = phaseface("train", method, badges, *small, "--out", "model")
    [scored] = phaseface("evaluate", method, badges, "--model", "model", "--out", "seen", "--peers")
    assert scored["average_precision"] > 0.9 and scored["detect"]["false_positives"] <= 1
    assert scored["detect"]["settings"] == {"min_neighbors": 3, "min_score": trained["min_score"]}
    tests = [badges.with_name(f"{k}.png") for k in range(30, 40)]
    found = phaseface("detect", *tests, "--method", method, "--model", "model")
    assert sum(bool(each["faces"]) for each in found) >= 8
    assert {p.name for p in Path("seen").iterdir()} == {
        "recall.png",
        "misses.png",
        "false-alarms.png",
    }


def test_a_trained_svm_runs_in_the_haar_core(phaseface, badges):
    phaseface(
        "train",
        "svm",
        badges,
        "--window",
        8,
        "--samples",
        200,
        "--absolute",
        8,
        "--out",
        "svm.json",
    )
    options = [badges.with_name("39.png"), "--method", "svm", "--model", "svm.json"]
    [model] = phaseface("detect", *options, "--min-neighbors", 0)
    assert {face["verdict"] for face in model["faces"]} <= {"face", "probably face"}
    assert model["faces"]
    assert [model] == phaseface("detect", *options, "--min-neighbors", 0, "--backend", "rtl")


def test_the_four_verdicts():
    assert list(map(verdict, [1, 0.99, -0.01, -1.01])) == [
        "face",
        "probably face",
        "probably not",
        "not face",
    ]


@pytest.mark.parametrize(
    "method", [["--cascade", "phaseface"], ["--method", "svm"], ["--method", "neighbours"]]
)
def test_the_shipped_detectors_find_a_face(phaseface, method):
    colour, _ = made_up.portrait(np.random.default_rng(0), False)
    Image.fromarray(np.pad(colour, [(20, 20), (20, 20), (0, 0)], "edge")).save("a.png")
    [found] = phaseface("detect", "a.png", *method)
    assert best_overlap(found, (37, 34, 62, 62)) > 0.5


@pytest.mark.parametrize("method", ["cascade", "svm", "neighbours"])
@pytest.mark.parametrize(
    ("count", "box", "cause"),
    [
        (4, (0, 0, 24, 24), "too few samples"),
        (20, (90, 0, 24, 24), "is outside"),
        (20, (0, 0, 24, 24), "backgrounds ran out"),
    ],
)
def test_hopeless_data_ends_with_its_cause(phaseface, method, count, box, cause):
    for k in range(count):
        Image.effect_noise((24, 24), 50).save(f"{k}.png")
    made_up.write_csv(
        "a.csv", [{"path": f"{k}.png", **dict(zip("xywh", box, strict=True))} for k in range(count)]
    )
    assert cause in phaseface.refusal("train", method, "a.csv", "--out", "model")
    assert not Path("model").exists()


def test_no_output_replaces_what_the_command_reads(phaseface, badges, portraits):
    model = shutil.copy(SHIPPED / "svm.json", "svm.json")
    for *command, out in [
        ("train", "svm", badges.parent, badges),
        ("train", "cascade", badges, badges.with_name("39.png")),
        ("train", "gender", portraits.parent, "--column", "lip", portraits),
        ("detect", badges.with_name("0.png"), "--method", "svm", "--model", model, model),
    ]:
        assert "would replace the input" in phaseface.refusal(*command, "--out", out)
