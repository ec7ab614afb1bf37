"""Running a bench file on some Verilog: from Python, and as a command."""

import logging
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from typing import Literal, NoReturn
from unittest.mock import patch

from phaseface.errors import InputError, ToolError
from phaseface_hw.catalogue import make_core
from phaseface_hw.export.verilog import export
from phaseface_hw.settings import CoreOptions
from phaseface_sim import tools
from phaseface_sim.drivers.described import CORE_VARIABLE, PORTS_VARIABLE, described
from phaseface_sim.drivers.runner import Tally, simulate

_REGISTER_BENCH = "phaseface_sim.benches.registers"
_SMALL_CASCADE = CoreOptions(cascade="frontalface_alt2", stages=2, lanes=3, scale_factor=2)


def run_bench(
    bench: str | Path,
    core: str = "",
    verilog: Sequence[Path] = (),
    *,
    ports: Path | None = None,
    top: str | None = None,
    simulator: str = "verilator",
    tests: str = "",
    seed: int = 0,
    waves: Path | None = None,
) -> Tally:
    """Run the cocotb tests in the file ``bench``, and those of any registers that the export has.

    Parameters
    ----------
    bench
        The file of tests. They print their own results.
    core
        What they are for: a core's name, ``module:variable`` for your own, or "" for the registers
        of any core.
    verilog, ports, top, simulator, tests, seed, waves
        As the options of a bench's command; see :func:`main`.

    Returns
    -------
    Tally
        How many tests ran, and how many failed. A simulator that stops early is one failure.

    Examples
    --------
    >>> from phaseface_sim.benches import integral
    >>> run_bench(integral.__file__, "integral", simulator="icarus", tests="reset")
    Tally(tests=1, failed=0)
    """
    bench = Path(bench).absolute()
    _check_options(bench, verilog, tests, waves)
    with TemporaryDirectory() as scratch, patch.object(sys, "path", [*sys.path, str(bench.parent)]):
        ports = ports or (_beside(verilog) if verilog else _small_export(core, Path(scratch)))
        _, exported = described(ports := ports.absolute(), core)
        has_registers = bool(exported.ports["registers"])
        if not (core or has_registers):
            raise InputError(f"{ports}: this export has no registers; add them with --registers")
        verilog = verilog or [ports.with_name(f"{exported.name}.v")]
        _require_files(verilog)
        text, top = tools.preprocess(verilog, simulator), top or exported.name
        if top not in re.findall(r"\bmodule\s+(\w+)", text):
            raise InputError(f"the Verilog has no module {top:.100}; name its top with --top")
        variables = {
            PORTS_VARIABLE: str(ports),
            CORE_VARIABLE: core,
            "COCOTB_RANDOM_SEED": str(seed),
            "GPI_LOG_LEVEL": "WARNING",
            "COCOTB_REWRITE_ASSERTION_FILES": f"{bench.name} benches/*.py",
            "PYTHONDONTWRITEBYTECODE": "1",  # a bundle's folder stays as it was exported
        } | ({"COCOTB_TEST_FILTER": tests} if tests else {})
        modules = [bench.stem, *[_REGISTER_BENCH] * bool(core and has_registers)]
        exported = replace(exported, name=top, verilog=text)
        tally = simulate(exported, simulator, modules, Path.cwd(), variables=variables, waves=waves)
    if tally and not tally.tests:
        raise InputError(f"{bench.name} has no test that matches {tests!r}")
    return tally or Tally(tests=1, failed=1)


def _check_options(bench: Path, verilog: Sequence[Path], tests: str, waves: Path | None) -> None:
    _require_files([bench, *verilog])
    if "." in bench.stem or "," in bench.stem:
        raise InputError(f"{bench.name}: cocotb cannot import a file with that name")
    if waves and waves.suffix != ".fst":
        raise InputError(f"--waves needs the name of an .fst file, not {waves}")
    try:
        re.compile(tests)
    except re.error as error:
        raise InputError(f"--tests is not a regular expression: {error}") from None


def _require_files(files: Sequence[Path]) -> None:
    for file in files:
        if not file.is_file():
            raise InputError(f"{file}: no such file")


def _beside(verilog: Sequence[Path]) -> Path:
    paths = [file.with_suffix(".ports.json") for file in verilog]
    for path in filter(Path.is_file, paths + [file.with_name("ports.json") for file in verilog]):
        return path
    raise InputError(f"{verilog[0]}: no ports.json is beside it; name an export's with --ports")


def _small_export(name: str, folder: Path) -> Path:
    if name == "cascade":
        exported = export(make_core(name, _SMALL_CASCADE), (24, 22))
    else:
        core = resolve_name(name) if ":" in name else make_core(name or "integral")
        resizes = bool(name) and core.input.resizable
        exported = export(core, (64, 64), size_ports=resizes, registers=not name)
    return exported.write_with(folder, {})[1]


def main(bench: str, core: str = "", *, ports: str | None = None) -> NoReturn:
    """Be the command line of the file ``bench``, whose tests are for that ``core``.

    A bundle's bench also names the description beside it. The exit status is 0 if every test
    passes, 1 if one fails, and 2 for bad input.
    """
    from cyclopts import App, CycloptsError

    own_ports = Path(bench).with_name(ports) if ports else None

    def command(
        *verilog: Path,
        ports: Path | None = None,
        top: str | None = None,
        simulator: Literal["verilator", "icarus"] = "verilator",
        tests: str | None = None,
        seed: int = 0,
        waves: Path | None = None,
    ) -> int:
        """Run this file's cocotb tests, which compare Verilog with phaseface's golden model.

        Parameters
        ----------
        verilog
            Test these Verilog files. Default: the bundle's own, or else a small new export.
        ports
            Make the model from this description of an export. Default: the bundle's own, or else
            the ports.json beside the Verilog.
        top
            Drive the module of this name. Default: the one that the description names.
        simulator
            Run the Verilog in this simulator. Only Icarus has unknown (X) values.
        tests
            Run only the tests whose names match this regular expression.
        seed
            Seed the noise frames and the pauses.
        waves
            Write a trace of every signal to this .fst file.
        """
        return run_bench(
            bench,
            core,
            verilog,
            ports=ports or own_ports,
            top=top,
            simulator=simulator,
            tests=tests or "",
            seed=seed,
            waves=waves,
        ).failed

    logging.basicConfig(format="%(message)s")
    logging.getLogger("phaseface").setLevel(logging.INFO)
    name = f"python {Path(bench).name}"
    app = App(name, default_command=command, version_flags=[], result_action="return_value")
    try:
        sys.exit(int(bool(app(print_error=False, exit_on_error=False))))
    except (InputError, ToolError, CycloptsError, OSError) as error:
        print(f"{Path(bench).name}: {error}", file=sys.stderr)
        sys.exit(2)
