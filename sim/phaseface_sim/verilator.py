"""Compiling Verilog with a C++ main, once for each distinct text."""

import logging
import os
import shutil
import subprocess
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from phaseface.cache import cached, digest
from phaseface.threads import processors
from phaseface_sim import tools

log = logging.getLogger("phaseface")

_OPTIONS = ("--cc", "--exe", "--prefix", "Vtop", "-o", "program", "--timescale", "1ns/1ns")
_LENIENT = ("-Wno-fatal", "--no-timing")
"""A user's own Verilog may draw warnings, and may have delays on its assignments."""
_SPEED = ("-O3", "--x-assign", "fast", *tools.QUICK_BUILD)
_RUNTIME = ("verilated.o", "verilated_threads.o")


def verilate(top: str, verilog: str, main: str, *extra: str, header: str = "") -> Path:
    """The program made of ``verilog`` and this package's ``main``, which may include ports.h."""
    verilator = tools.find("verilator")
    options = [*_OPTIONS, *_LENIENT, *_SPEED, *extra]
    files = {
        "design.v": verilog,
        main: Path(__file__).with_name(main).read_text(),
        "ports.h": header,
    }

    def fill(folder: Path) -> None:
        log.info("Compiling %s with Verilator (once)", top)
        with TemporaryDirectory() as scratch, (folder / "build.log").open("w") as output:
            for name, text in files.items():
                Path(scratch, name).write_text(text, encoding="utf-8")

            def run(*command: str) -> None:
                environment = os.environ | verilator.variables
                done = subprocess.run(
                    command, cwd=scratch, env=environment, stdout=output, stderr=output
                )
                if done.returncode:
                    raise tools.failure(f"Verilator could not build {top}", Path(output.name))

            def make(targets: Sequence[str], destination: Path) -> None:
                settings = f"-j{processors()}", "OPT_FAST=-O1", "OPT_GLOBAL=-O0"
                run("make", "-C", "obj_dir", "-f", "Vtop.mk", *settings, *targets)
                for target in targets:
                    shutil.copy(Path(scratch, "obj_dir", target), destination)

            run("verilator", *options, "--top-module", top, "design.v", main)
            # Verilator's own library takes as long to compile as a small core.
            runtime = cached(
                f"verilator/{digest(verilator.version, *options)}", partial(make, _RUNTIME)
            )
            for name in _RUNTIME:
                shutil.copy(runtime / name, Path(scratch, "obj_dir"))
            make(["program"], folder)

    return (
        cached(f"verilator/{digest(*files.values(), top, verilator.version, *options)}", fill)
        / "program"
    )
