"""The examples in the docstrings run."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from checks import some_long

ROOT = Path(__file__).parents[1]
MODULES = [
    ".".join(path.relative_to(ROOT / tree).with_suffix("").parts).removesuffix(".__init__")
    for tree in ("sw", "hw", "sim")
    for path in sorted((ROOT / tree).rglob("*.py"))
    if re.search(r"(?m)^ *>>> ", path.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("name", some_long(zip(MODULES), lambda name: name.endswith(".demo")))
def test_the_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testmod(import_module(name))
    assert tried and not failed
