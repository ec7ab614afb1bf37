"""Finding the simulators, and installing them if need be."""

import asyncio
import logging
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from phaseface.cache import cached
from phaseface.errors import InputError, ToolError

log = logging.getLogger("phaseface")

QUICK_BUILD = ("--output-split", "1000000", "--output-split-cfuncs", "400")
"""For Verilator: one C++ file of many small functions compiles fastest."""


@dataclass(frozen=True)
class Requirement:
    program: str
    version_flag: str
    oldest: tuple[int, int]
    packages: tuple[str, ...]


REQUIREMENTS = {
    # cocotb 2 sets the oldest Verilator. Its FST traces link with zlib and LZ4.
    "verilator": Requirement(
        "verilator", "--version", (5, 36), ("verilator>=5.036,<6", "zlib", "lz4-c")
    ),
    # For the proofs, which need its ABC.
    "yosys": Requirement("yosys", "-V", (0, 60), ("yosys>=0.60",)),
    "icarus": Requirement("iverilog", "-V", (12, 0), ("iverilog>=12",)),
}


@dataclass(frozen=True)
class Tool:
    version: str
    variables: dict[str, str]
    """What to add to the environment to run it."""


@cache
def find(simulator: str) -> Tool:
    """The simulator on PATH if it is new enough, or else conda-forge's, in the user's cache."""
    needed = REQUIREMENTS[simulator]
    path = os.environ.get("PATH", os.defpath)
    # Verilator's makefiles run `python3`, and only this one suits cocotb's PYTHONPATH.
    variables = {"MAKEFLAGS": f"PYTHON3={sys.executable}"}
    if (version := _version(needed, path)) >= needed.oldest:
        return Tool(f"{shutil.which(needed.program)} {version}", variables)

    prefix = cached(f"tools/{simulator}", partial(_install, needed))
    variables |= {
        "PATH": f"{prefix / 'bin'}{os.pathsep}{path}",
        "CPATH": str(prefix / "include"),
        "LIBRARY_PATH": str(prefix / "lib"),
    }
    if simulator == "verilator":
        variables["VERILATOR_ROOT"] = str(prefix / "share/verilator")
    return Tool(f"{prefix} {_version(needed, variables['PATH'], variables)}", variables)


def failure(what: str, log: Path) -> ToolError:
    """Quote the first error in a tool's log."""
    return ToolError(f"{what}: {first_error(log.read_text(errors='replace'))} (see {log})")


def first_error(printed: str) -> str:
    found = re.search(r"^.*(?:error|not found).*", printed, re.IGNORECASE | re.MULTILINE)
    return found[0].strip()[:300] if found else "it stopped"


def preprocess(files: Sequence[Path], simulator: str) -> str:
    """One text of these Verilog files and all that they include, so that it can name a build."""
    folders = [f"-I{folder}" for folder in dict.fromkeys(file.absolute().parent for file in files)]
    command = [REQUIREMENTS[simulator].program, "-E", *folders]
    command += ["-o", "-"] if simulator == "icarus" else []
    done = subprocess.run(
        [*command, *(str(file.absolute()) for file in files)],
        env=os.environ | find(simulator).variables,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise InputError(f"{simulator} cannot read the Verilog: {first_error(done.stderr)}")
    return done.stdout


def _version(
    needed: Requirement, path: str, variables: dict[str, str] | None = None
) -> tuple[int, ...]:
    if not (program := shutil.which(needed.program, path=path)):
        return ()
    environment = os.environ | (variables or {})
    said = subprocess.run(
        [program, needed.version_flag], capture_output=True, text=True, env=environment
    )
    match = re.search(r"(\d+)\.(\d+)", said.stdout)
    return tuple(map(int, match.groups())) if match else ()


def _install(needed: Requirement, prefix: Path) -> None:
    import rattler

    async def install() -> None:
        system = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], needed.packages, virtual_packages=system)
        await rattler.install(
            records, prefix, cache_dir=prefix.parent / "packages", show_progress=False
        )

    oldest = needed.packages[0].split(">=")[1].split(",")[0]
    log.info(
        "No %s %s or later on PATH: installing conda-forge's into %s",
        needed.program,
        oldest,
        prefix,
    )
    try:
        asyncio.run(install())
    except Exception as error:  # rattler's errors share no narrower base
        cause = " ".join(str(error).split())
        raise ToolError(
            f"could not install {needed.program} from conda-forge ({cause}); "
            f"put version {oldest} or later on PATH"
        ) from error
