"""``train``, ``evaluate``, ``study`` and ``dataset`` give from Python what their commands give."""

import subprocess
import sys
from pathlib import Path

import pytest

from phaseface import InputError, evaluation, studies, training
from phaseface.datasets.samples import sample_data
from phaseface.datasets.scenes import read_scenes
from phaseface.detectors import DetectorSettings
from phaseface.files import reserved
from phaseface.settings import flag
from phaseface.training.data import training_scenes

TWO_PASSES = {"window": 8, "samples": 100, "absolute": 0, "rounds": 0}
SMALL = {
    "cascade": {"stages": 1, "samples": 100, "features": 50, "stage_nodes": 3, "generations": 0},
    "svm": TWO_PASSES | {"centres": 16},
    "neighbours": TWO_PASSES | {"stored": 16},
    "blocks": {"network": "single", "epochs": 1, "pool": 23, "size": (100, 100)},
    "skin": {"scenes": 50},
    "eyes": {},
    "gender": {"column": "lip", "classifier": "table", "rounds": 3, "size": 12},
}


def options(settings):
    texts = {k: "{}x{}".format(*v) if isinstance(v, tuple) else v for k, v in settings.items()}
    return [flag(name) if text is True else f"{flag(name)}={text}" for name, text in texts.items()]


def untimed(record):
    if isinstance(record, list):
        return list(map(untimed, record))
    if isinstance(record, dict):
        return {key: untimed(value) for key, value in record.items() if "second" not in key}
    return record


def written(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.parametrize("kind", training.RECIPES, ids=lambda kind: kind.kind)
def test_training_writes_the_same_model(phaseface, badges, portraits, kind):
    data = portraits if kind.kind in ("skin", "eyes", "gender") else badges
    settings = SMALL[kind.kind] | {"seed": 7, "threads": 1, "terms": "Mine."}
    [printed] = phaseface("train", kind.kind, data, *options(settings), "--out", "out/model")
    Path("out").rename("command")
    trained = training.train(str(data), "out/model", kind(**settings))
    assert untimed(trained.record()) == untimed(printed)
    assert trained.out.stat().st_size and written("out") == written("command")


@pytest.mark.parametrize("method", ["cascade", "blocks"])
def test_a_detector_gets_the_same_scores(phaseface, method):
    with sample_data() as folder:
        data, scoring = folder / "faces.csv", {"split": "test", "peers": "phaseface"}
        [printed] = phaseface("evaluate", method, data, *options(scoring), "--min-size", 30)
        detector = DetectorSettings(method=method, min_size=30)
        scores = evaluation.evaluate_detector(data, detector, evaluation.ScoringSettings(**scoring))
    assert scores.record() == printed and ("block_auc" in printed) == (method == "blocks")
    assert scores.peers["phaseface"].recall > 0 < scores.faces


def test_staged_crops_get_the_same_scores(phaseface, portraits):
    settings = {"split": "test", "seed": 3, "where": "lip=bare"}
    [printed] = phaseface("evaluate", "skin", portraits, *options(settings))
    scores = evaluation.evaluate_skin(
        portraits, settings=evaluation.SkinScoringSettings(**settings)
    )
    assert untimed(scores.record()) == untimed(printed) and scores.pictures == 5


def test_a_classifier_gets_the_same_scores(phaseface, portraits):
    trained = training.train(portraits, "m.npz", training.GenderRecipe(**SMALL["gender"]))
    settings = {"model": trained.out, "detect": True}
    [printed] = phaseface("evaluate", "gender", portraits, *options(settings))
    scores = evaluation.evaluate_classifier(portraits, evaluation.ClassifierSettings(**settings))
    assert scores.record() == printed and scores.undetected < scores.faces == 10


def test_a_data_set_gets_the_same_counts_and_sheets(phaseface, badges, portraits):
    for name, data, settings in [("a", badges, {}), ("b", portraits, {"column": "lip"})]:
        [printed] = phaseface("dataset", data, *options(settings), "--out", name)
        checked = evaluation.check_dataset(
            data, evaluation.DatasetSettings(**settings), out=name * 2
        )
        assert checked.record() == printed and checked.pictures == 40
        assert written(name) == written(name * 2) != {}


def test_python_has_the_same_guards(phaseface, badges):
    with pytest.raises(InputError, match="--samples must be an integer from 100"):
        training.SvmRecipe(samples=5)
    with pytest.raises(InputError, match="would replace the input"):
        training.train(badges, badges, training.SvmRecipe())
    with reserved(Path("m.xml")), pytest.raises(InputError, match="another run"):
        training.train(badges, "m.xml", training.CascadeRecipe())
    Path("roc.png").write_text("mine")
    with pytest.raises(InputError, match="did not write"):
        studies.study_phase(badges, ".")
    with pytest.raises(InputError, match=r"not a \.png one"):
        training.train(badges, "roc.png", training.SvmRecipe())
    assert written(".") == {"roc.png": b"mine"}


def test_no_picture_is_both_learnt_from_and_held_out(phaseface, badges):
    Path("not.txt").write_text("3.png,4.png\n")
    recipe = training.SvmRecipe(exclude="not.txt")
    learnt, tuning = ({s.name for s in each} for each in training_scenes(badges, Path("m"), recipe))
    tested = {scene.name for scene in read_scenes(badges) if scene.split == "test"}
    assert tuning and not learnt & (tuning | tested | {"3.png", "4.png"}) and not tuning & tested
    with pytest.raises(InputError, match="no picture is left"):
        studies.study_phase(badges, "s", studies.PhaseStudySettings(split="test"))


def test_the_commands_help_loads_no_heavy_library():
    commands = ["train blocks", "evaluate skin", "study phase", "dataset", "bench"]
    script = (
        "import sys; from phaseface_cli.main import main\n"
        "for command in sys.argv[1:]: main([*command.split(), '--help'])\n"
        "sys.exit('numpy' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, *commands], text=True)
    assert "--tune-split" in printed and "--mobilenet-epochs" in printed
