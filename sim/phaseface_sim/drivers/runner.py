"""Building Verilog for cocotb under Icarus or Verilator, and running test modules on it."""

import logging
import os
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import cocotb_tools
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import Runner, get_runner

from phaseface.cache import cached, digest
from phaseface.files import replacing
from phaseface_hw.export.verilog import Export
from phaseface_sim import tools

log = logging.getLogger("phaseface")

# cocotb would make every signal public, which stops Verilator from optimising any.
_VERILATOR = ["--no-public-flat-rw", "-Wno-fatal", "--no-timing", *tools.QUICK_BUILD, "ports.vlt"]
_PUBLIC_PORTS = '`verilator_config\npublic_flat_rw -module "{name}" -var "*"\n'
_LONG_SCAN_CLOCKS = 100_000


class Tally(NamedTuple):
    """How many cocotb tests ran, and how many of those failed."""

    tests: int
    failed: int


def simulate(
    exported: Export,
    simulator: str,
    modules: Sequence[str],
    folder: Path,
    *,
    variables: Mapping[str, str] | None = None,
    waves: Path | None = None,
    log_file: Path | None = None,
) -> Tally | None:
    """Run the cocotb tests of these ``modules`` in ``folder``, with those environment variables.

    The build is cached by its Verilog. The result is None if the simulator stopped before the end.
    """
    tool, traces = tools.find(simulator), waves is not None
    # Left to itself, cocotb has pytest recompile every module that is imported, NumPy included.
    settings = {"COCOTB_REWRITE_ASSERTION_FILES": "", "WAVES": str(int(traces))}
    # The runner takes no environment but this process's.
    environment = patch.dict(os.environ, {**tool.variables, **settings, **(variables or {})})
    with environment, TemporaryDirectory() as scratch:
        os.environ.pop("PYTEST_CURRENT_TEST", None)  # or a failed test would end this process
        parts = tool.version, version("cocotb"), *cocotb_tools.__path__, str(traces)
        built = cached(
            f"cocotb/{digest(exported.verilog, exported.name, _optimisation(exported), *parts)}",
            lambda folder: _build(exported, simulator, folder, traces),
        )
        results, trace = Path(scratch, "results.xml"), Path(scratch, "dump.fst")
        with suppress(RuntimeError, SystemExit):
            _runner(simulator).test(
                test_module=modules,
                hdl_toplevel=exported.name,
                hdl_toplevel_lang="verilog",
                build_dir=built,
                test_dir=folder,
                results_xml=str(results),
                log_file=log_file,
                # Without -n, Icarus answers $stop with a prompt.
                test_args=["-n"] if simulator == "icarus" else ["--trace-file", str(trace)],
                plusargs=[f"+dumpfile_path={trace}"],
                waves=traces,
            )
        if waves and trace.exists():
            with replacing(waves) as copy:
                shutil.copy(trace, copy)
        return Tally(*get_results(results)) if results.exists() else None


def _build(exported: Export, simulator: str, folder: Path, traces: bool) -> None:
    name, options = exported.name, []
    log.info("Compiling %s for cocotb with %s (once)", name, simulator.title())
    if simulator == "verilator":
        (folder / "ports.vlt").write_text(_PUBLIC_PORTS.format(name=name))
        options = _VERILATOR + ["--trace-fst"] * traces
        level = _optimisation(exported)
        os.environ["MAKEFLAGS"] += f" OPT_FAST={level} OPT_GLOBAL={level}"
    (source := folder / f"{name}.v").write_text(exported.verilog, encoding="utf-8")
    try:
        _runner(simulator).build(
            sources=[source],
            hdl_toplevel=name,
            build_args=options,
            build_dir=folder,
            timescale=("1ns", "1ns"),
            waves=traces,
            log_file=folder / "build.log",
        )
    except (RuntimeError, CalledProcessError) as error:
        raise tools.failure(f"could not build {name}", folder / "build.log") from error
    for leftover in [*folder.glob("*.[oa]"), *folder.glob("*.gch")]:
        leftover.unlink()


def _optimisation(exported: Export) -> str:
    """Python sets the pace, so compile quickly, unless the core works alone for long."""
    return "-O1" if exported.ports.get("scan_clocks", 0) > _LONG_SCAN_CLOCKS else "-O0"


def _runner(simulator: str) -> Runner:
    runner = get_runner(simulator)
    runner.log.disabled = True
    return runner
