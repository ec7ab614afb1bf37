"""The product works away from its checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.long
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_demo_runs_from_an_install_with_an_empty_cache(source, tmp_path):
    def run(*command):
        environment = os.environ | {"PHASEFACE_CACHE": str(tmp_path / "cache")}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    run(sys.executable, "-m", "venv", "venv")
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run("venv/bin/pip", "wheel", "--no-deps", ROOT)
        [package] = tmp_path.glob("phaseface-*.whl")
    run("venv/bin/pip", "install", package)
    results = [
        json.loads(line) for line in run("venv/bin/phaseface", "demo", "--json").splitlines()
    ]
    assert results and all(each["mismatches"] == 0 < each["compared"] for each in results)
