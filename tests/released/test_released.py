"""What users stored with commit 342ac61 opens, whole, with the results that it gave then.

``make.py`` says how the files were made. They are never made again by later code.
"""

import json
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
import zarr

from phaseface import Design
from phaseface.arrays import read_arrays
from phaseface.attributes.model import AttributeModel
from phaseface.detectors.blocks.model import BlockModel
from phaseface.detectors.eyes import EyeFinder
from phaseface.haar.cascade import Cascade

FILES = Path(__file__).with_name("files.zip")
RESULTS = json.loads(zipfile.Path(FILES, "results.json").read_text())
JOBS = {name: job["command"].split() for name, job in RESULTS["jobs"].items()}

# The jobs were begun with no --design, and go on with that day's default, named or not.
either_way = pytest.mark.parametrize(
    "design", [["--design", "design-default.json"], []], ids=["named", "same command"]
)


@pytest.fixture(autouse=True)
def copies(phaseface):
    shutil.unpack_archive(FILES)


def assert_same(found, then, tolerance=2e-3):
    """A record may have gained keys, and processors differ in the last digits of floats."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_same(found[key], value, tolerance)
    elif isinstance(then, list):
        for pair in zip(found, then, strict=True):
            assert_same(*pair, tolerance)
    else:
        assert found == (pytest.approx(then, abs=tolerance) if isinstance(then, float) else then)


def assert_same_store(path):
    shutil.unpack_archive(FILES, "then")
    found, then = (zarr.open_group(each, mode="r") for each in (path, "then/finished.zarr"))
    assert found.attrs["complete"] and sorted(found) == sorted(then)
    assert Design.from_dict(found.attrs["design"]).digest == then.attrs["settings"]["design"]
    for name in then:
        np.testing.assert_allclose(found[name][:], then[name][:], atol=1e-6)


@pytest.mark.parametrize("name", ["default", "small"])
def test_a_design_gives_the_same_arrays(phaseface, name):
    phaseface("amfm", "badge.png", "--design", f"design-{name}.json", "--out", "new.npz")
    for array, then in np.load(f"amfm-{name}.npz").items():
        np.testing.assert_allclose(np.load("new.npz")[array], then, atol=1e-6)


@pytest.mark.parametrize("command", RESULTS["models"])
def test_a_model_gives_the_same_faces(phaseface, command):
    [then] = RESULTS["models"][command]
    assert then["faces"] or np.ptp(then["blocks"])
    assert_same(phaseface(*command.split()), [then])


def test_an_eye_finder_is_the_one_that_the_classifiers_hold():
    held = AttributeModel.load("classifier-svm.npz").finder
    assert np.array_equal(EyeFinder.load("eyes.npz").steps, held.steps)


@either_way
@pytest.mark.parametrize("store", ["finished.zarr", "unfinished.zarr"])
def test_a_store_is_completed_and_keeps_what_it_had(phaseface, store, design):
    before = (chunk := Path(store, "channel/c/0/0/0")).stat()
    [done] = phaseface(*JOBS["store"][:-1], store, *design)
    assert done["frames"] == 70 and chunk.stat().st_mtime_ns == before.st_mtime_ns
    assert_same_store(store)


def test_a_search_goes_on_from_its_journal(phaseface):
    [entry] = Path("found.json.partial").glob("*.0")
    records = json.loads(entry.read_text())
    records[0]["faces"] = []  # which only the journal can say
    entry.write_text(json.dumps(records))
    first, *rest = RESULTS["jobs"]["journal"]["printed"]
    assert first["faces"]
    assert_same(phaseface(*JOBS["journal"]), [first | {"faces": []}, *rest])
    assert not entry.parent.exists()


def test_a_cascades_training_goes_on_from_its_checkpoint(phaseface):
    assert "another seed" in phaseface.refusal(*JOBS["cascade"], "--seed", 1)
    phaseface(*JOBS["cascade"])
    resumed, whole = (Cascade.load(name).stages for name in ("resumed.xml", "cascade.xml"))
    assert resumed[0] == whole[0] and len(resumed) > 1
    assert not Path("resumed.xml.checkpoint").exists()


@either_way
def test_a_networks_training_goes_on_from_its_checkpoint(phaseface, design):
    pytest.importorskip("torch")
    stored, _ = read_arrays("resumed.npz.checkpoint", "checkpoint", 1, ["state"])
    [found], [then] = phaseface(*JOBS["blocks"], *design), RESULTS["jobs"]["blocks"]["printed"]
    first, second = found["history"]
    assert [first] == stored["state"]  # its seconds too
    assert second["loss"] == pytest.approx(then["history"][1]["loss"], rel=1e-3)
    assert BlockModel.load("resumed.npz").design.digest == Design.load("design-default.json").digest


def test_a_bundle_can_be_exported_over_but_for_the_users_own_files(phaseface):
    export = [
        "export",
        "hilbert",
        "--design",
        "design-small.json",
        "--size",
        "8x4",
        "--out",
        "over",
    ]
    shutil.copytree("bundle", "over")
    (own := Path("over/phaseface_hilbert_cocotb.py")).write_text("mine")
    assert own.name in phaseface.refusal(*export)
    own.unlink()
    phaseface(*export)


def test_a_bundle_is_still_verified(phaseface):
    options = ["--design", "design-small.json", "--verilog", "bundle/phaseface_hilbert.v"]
    [verdict] = phaseface("verify", "hilbert", *options)
    assert verdict["mismatches"] == 0 < verdict["compared"]
