"""Running :mod:`phaseface_sim.bench` under Icarus or Verilator."""

import json
import logging
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from unittest.mock import patch

import cocotb_tools
import numpy as np
from cocotb_tools.runner import get_runner

from phaseface.cache import cached, digest
from phaseface.errors import ToolError
from phaseface.files import replacing
from phaseface_hw.export.verilog import Export
from phaseface_sim import tools
from phaseface_sim.traffic import Outcome, Traffic

log = logging.getLogger("phaseface")

# cocotb would make every signal public, which stops Verilator from optimising any.
_VERILATOR = ["--no-public-flat-rw", "-Wno-fatal", "--no-timing", *tools.QUICK_BUILD, "ports.vlt"]
_PUBLIC_PORTS = '`verilator_config\npublic_flat_rw -module "{name}" -var "*"\n'


class CocotbDriver:
    def __init__(
        self, exported: Export, simulator: str, *, bench: str = "phaseface_sim.bench"
    ) -> None:
        self.exported, self._simulator, self._bench = exported, simulator, bench

    def run(self, traffic: Sequence[Traffic]) -> list[Outcome]:
        with self._replay(traffic, waves=False) as folder:
            stored = [dict(np.load(folder / f"outcome{n}.npz")) for n in range(len(traffic))]
        return [Outcome(each["beats"], str(each["fault"]), each["replies"]) for each in stored]

    def trace(self, traffic: Traffic, path: Path, *, until: int) -> None:
        with self._replay([traffic], waves=True) as folder, replacing(path) as scratch:
            shutil.copy(folder / "dump.fst", scratch)

    @contextmanager
    def _replay(self, traffic: Sequence[Traffic], *, waves: bool) -> Iterator[Path]:
        """Yield the folder that the bench ran in. It stays, with its log, if the bench fails."""
        exported, tool = self.exported, tools.find(self._simulator)
        # The runner takes no environment but this process's.
        with patch.dict(os.environ, tool.variables):
            key = digest(
                exported.verilog,
                tool.version,
                version("cocotb"),
                *cocotb_tools.__path__,
                str(waves),
            )
            built = cached(f"cocotb/{key}", lambda folder: self._build(folder, waves))
            folder = Path(mkdtemp(prefix="phaseface-bench-"))
            job = {
                "source": exported.source.name,
                "sink": exported.sink.name,
                "count": len(traffic),
            }
            (folder / "job.json").write_text(json.dumps(job))
            for number, each in enumerate(traffic):
                np.savez(folder / f"traffic{number}.npz", **vars(each))
            failure = ToolError(f"the cocotb bench failed: see {folder / 'bench.log'}")
            try:
                self._runner().test(
                    test_module=self._bench,
                    hdl_toplevel=exported.name,
                    hdl_toplevel_lang="verilog",
                    build_dir=built,
                    test_dir=folder,
                    results_xml=str(folder / "results.xml"),
                    log_file=folder / "bench.log",
                    plusargs=["+dumpfile_path=dump.fst"],
                    waves=waves,
                )
            except (RuntimeError, SystemExit) as error:
                raise failure from error
        if not (folder / f"outcome{len(traffic) - 1}.npz").exists():
            raise failure
        yield folder
        shutil.rmtree(folder)

    def _build(self, folder: Path, waves: bool) -> None:
        name = self.exported.name
        log.info("Compiling %s for cocotb with %s (once)", name, self._simulator.title())
        options = []
        if self._simulator == "verilator":
            (folder / "ports.vlt").write_text(_PUBLIC_PORTS.format(name=name))
            options = _VERILATOR + ["--trace-fst"] * waves
            # Python sets the pace here, so compile quickly.
            os.environ["MAKEFLAGS"] += " OPT_FAST=-O0 OPT_GLOBAL=-O0"
        (source := folder / f"{name}.v").write_text(self.exported.verilog, encoding="utf-8")
        try:
            self._runner().build(
                sources=[source],
                hdl_toplevel=name,
                build_args=options,
                build_dir=folder,
                timescale=("1ns", "1ns"),
                waves=waves,
                log_file=folder / "build.log",
            )
        except RuntimeError as error:
            raise tools.failure(f"could not build {name}", folder / "build.log") from error
        for leftover in [*folder.glob("*.[oa]"), *folder.glob("*.gch")]:
            leftover.unlink()

    def _runner(self) -> Any:
        runner = get_runner(self._simulator)
        runner.log.disabled = True
        return runner
