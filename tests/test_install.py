"""The product installs where the manual says, and works away from its checkout."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]

# Between them, these use every package that the product depends on.
SAMPLER = [
    "tests/released",
    "tests/sw/media",
    "tests/sw/datasets",
    "tests/sw/attributes",
    "tests/sw/haar/test_cascade.py",
    "tests/cli/test_amfm.py",
    "tests/cli/test_classify.py",
    "tests/cli/test_video.py",
    "tests/cli/test_hardware.py::test_verify_explains_a_mismatch",
    "tests/hw/test_adders.py",
    "tests/hw/test_boards.py",
    "tests/sim/test_virtual_board.py::test_no_answer_is_an_error",
]


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *map(str, arguments)], check=True)


@pytest.mark.parametrize(
    ("system", "machine", "version", "gets_it"),
    [
        ("linux", "x86_64", "#1 SMP PREEMPT_DYNAMIC Debian 6.1.140-1", True),
        ("linux", "aarch64", "#1 SMP PREEMPT_DYNAMIC Debian 6.1.140-1", False),
        ("darwin", "arm64", "Darwin Kernel Version 24.1.0: Thu Oct 10 2024", True),
        ("darwin", "arm64", "Darwin Kernel Version 23.6.0: Mon Jul 29 2024", False),
        ("darwin", "x86_64", "Darwin Kernel Version 24.1.0: Thu Oct 10 2024", False),
        ("win32", "AMD64", "10.0.26100", False),
    ],
)
def test_alkaid_is_asked_for_only_where_it_has_wheels(system, machine, version, gets_it):
    [alkaid] = [Requirement(each) for each in PROJECT["dependencies"] if each.startswith("alkaid")]
    platform = {"sys_platform": system, "platform_machine": machine, "platform_version": version}
    assert alkaid.marker.evaluate(platform) == gets_it


@pytest.mark.long
@pytest.mark.parametrize(
    "platform",
    [
        "x86_64-manylinux_2_28",
        "x86_64-pc-windows-msvc",
        "aarch64-apple-darwin",
        "x86_64-apple-darwin",
    ],
)
def test_every_dependency_has_a_wheel(platform, monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "15.0")
    target = ["--python-platform", platform, "--python-version", "3.11", "--only-binary", ":all:"]
    uv("pip", "compile", *target, ROOT / "pyproject.toml")


@pytest.mark.long
def test_the_lowest_versions_work(tmp_path):
    """All but PyTorch's, which is gigabytes."""
    python = tmp_path / "venv/bin/python"
    tools = [
        each
        for each in PROJECT["optional-dependencies"]["test"]
        if Requirement(each).name in ("hypothesis", "pytest", "scikit-image")
    ]
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    install = ["pip", "install", "--python", python, "--resolution", "lowest-direct"]
    uv(*install, "--requirement", ROOT / "pyproject.toml", "--extra", "cluster", *tools)
    uv(*install, "--no-deps", ROOT)
    trains_no_network = "not network or released"
    subprocess.run(
        [python, "-m", "pytest", *SAMPLER, "-k", trains_no_network], cwd=ROOT, check=True
    )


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
