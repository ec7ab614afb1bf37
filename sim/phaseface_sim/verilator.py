"""Compiling Verilog with a C++ main, once for each distinct text."""

import logging
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from phaseface.cache import cached, digest
from phaseface.errors import ToolError
from phaseface.threads import processors
from phaseface_sim import tools

log = logging.getLogger("phaseface")

_BUILD = ("--cc", "--exe", "--build", "--prefix", "Vtop", "-o", "program", "--timescale", "1ns/1ns")
_SPEED = ("-O3", "--x-assign", "fast", "-MAKEFLAGS", "OPT_FAST=-O1 OPT_GLOBAL=-O0")


def verilate(top: str, verilog: str, main: str, *extra: str, header: str = "") -> Path:
    """The program made of ``verilog`` and this package's ``main``, which may include ports.h."""
    verilator = tools.find("verilator")
    options = [*_BUILD, *_SPEED, *tools.QUICK_BUILD, *extra, "--top-module", top]
    files = {
        "design.v": verilog,
        main: Path(__file__).with_name(main).read_text(),
        "ports.h": header,
    }

    def fill(folder: Path) -> None:
        log.info("Compiling %s with Verilator (once)", top)
        with TemporaryDirectory() as scratch, (folder / "build.log").open("w") as output:
            for name, text in files.items():
                Path(scratch, name).write_text(text)
            command = ["verilator", *options, "-j", str(processors()), "design.v", main]
            environment = os.environ | verilator.variables
            done = subprocess.run(
                command, cwd=scratch, env=environment, stdout=output, stderr=output
            )
            if done.returncode:
                raise ToolError(f"Verilator could not build {top}: see {output.name}")
            shutil.copy(Path(scratch, "obj_dir/program"), folder)

    return (
        cached(f"verilator/{digest(*files.values(), verilator.version, *options)}", fill)
        / "program"
    )
