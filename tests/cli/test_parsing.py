"""The frame, shown on a small command that has every kind of option."""

import json
import sys
from dataclasses import asdict, dataclass
from types import ModuleType
from typing import Annotated, Literal

import pytest

import phaseface as library
from phaseface.haar.settings import CascadeSettings
from phaseface.settings import FrameSize, Names, Range, Settings
from phaseface_cli.main import COMMANDS, main
from phaseface_cli.output import Report


@dataclass(frozen=True, kw_only=True)
class ToySettings(Settings):
    rounds: Annotated[int, Range(1, 9)] = 3
    """Play this many rounds."""
    size: FrameSize = (4, 2)
    shade: Literal["grey", "colour"] = "colour"
    split: Names = ()
    peers: Annotated[Names, "[NAME...]"] | None = None
    sigmas: tuple[float, ...] = (1.0, 2.0)
    model: list[str] | None = None
    bias: float = 0.0
    quick: bool = False
    search: CascadeSettings = CascadeSettings()  # noqa: RUF009


def toy(inputs: list[str], /, *, out: str | None = None, settings: ToySettings, report: Report):
    """Play.

    Parameters
    ----------
    inputs
        These are the toys.
    """
    report({"inputs": inputs, "out": out, **asdict(settings)}, "")


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    module = ModuleType("toy")
    module.run = toy
    monkeypatch.setitem(sys.modules, "phaseface_cli.toy", module)
    monkeypatch.setitem(COMMANDS, "toy", "Play.")


def test_a_path_keeps_its_commas(phaseface):
    assert "x,y.png" in phaseface.refusal("bench", "--only", "accuracy", "--photos", "x,y.png")


def test_every_kind_of_option(phaseface):
    line = (
        "toy [a] --rounds 2 --rounds 4 none --size 8x6 --shade gray --split a,b c --peers --bias -1"
        " --sigmas 3 4,5 --model m --model n z --min-size 30 --quick --out o/"
    )
    [given] = phaseface(*line.split())
    assert given.pop("search")["min_size"] == [30, 30]
    assert given == {
        "inputs": ["[a]", "none", "z"],
        "out": "o/",
        "rounds": 4,
        "size": [8, 6],
        "shade": "grey",
        "split": ["a", "b", "c"],
        "peers": [],
        "sigmas": [3, 4, 5],
        "model": ["m", "n"],
        "bias": -1,
        "quick": True,
    }


def test_an_option_with_an_equals_sign_leaves_the_inputs(phaseface):
    [given] = phaseface("toy", "--split=a", "b", "--sigmas=3,4", "c", "--quick", "--quick")
    assert (given["inputs"], given["split"], given["sigmas"]) == (["b", "c"], ["a"], [3, 4])
    assert given["quick"]


def test_what_follows_two_dashes_is_inputs(capsys):
    assert main(["toy", "--json", "--", "--split=a", "-b"]) == 0
    assert json.loads(capsys.readouterr().out)["inputs"] == ["--split=a", "-b"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "a command is required"),
        ("nothing", "invalid choice"),
        ("train", "a command is required"),
        ("toy", "INPUTS"),
        ("export integral --out ip", "--size is required"),
        ("dataset", "DATA is required"),
        ("toy a --out", "--out requires an argument"),
        ("toy a --rounds 10", "--rounds must be an integer from 1 to 9"),
        ("toy a --rounds x", "--rounds must be an integer"),
        ("toy a --size 4", "WIDTHxHEIGHT"),
        ("toy a --shade red", "grey, colour"),
        ("toy a --out a --out b", "only one --out"),
        ("toy a --split", "--split"),
        ("toy a --wrong", "--wrong"),
    ],
)
def test_usage_errors_are_one_line(phaseface, line, cause):
    assert cause in phaseface.refusal(*line.split())


def test_python_gets_the_same_checks():
    assert ToySettings(shade="gray", split="a") == ToySettings(shade="grey", split=("a",))
    with pytest.raises(library.InputError, match="from 1 to 9"):
        ToySettings(rounds=0)


def test_help_and_version(capsys):
    assert main(["toy", "--help"]) == main(["--version"]) == 0
    shown = capsys.readouterr().out
    for part in ("These are the toys.", "Play this many rounds.", "Cascade options", "4x2"):
        assert part in shown
    assert shown.splitlines()[-1] == library.__version__
