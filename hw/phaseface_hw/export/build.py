"""Synthesis and routing, with Yosys and nextpnr."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from phaseface.errors import InputError, ToolError
from phaseface.files import write_text
from phaseface_hw.export.parts import Part
from phaseface_hw.export.resources import count_resources
from phaseface_hw.export.verilog import Export

_MOST_DATA_PINS = 144
_TOOL_FILES = [
    f"{name}.json" for name in ("cells", "netlist", "routed", "timing", "timing-plain", "report")
]
_MILESTONES = {
    "Executing SYNTH_": "Synthesising",
    "Executing ABC9 pass": "Mapping to LUTs",
    "Packing constants": "Packing",
    "Running main analytical placer": "Placing",
    "Running simulated annealing placer": "Refining the placement",
    "Routing..": "Routing",
}


@dataclass(frozen=True, kw_only=True)
class BuildReport:
    """Figures are None for a board that has no open flow."""

    part: str
    clock_mhz: float | None
    fmax_mhz: float | None = None
    """For a part of the 5G grade, the lower of its own figure and the plain part's."""
    luts: int | None = None
    ffs: int | None = None
    rams: int | None = None
    dsps: int | None = None
    bitstream: str | None = None
    """None for a bare part: with no pins assigned, a bitstream could harm a board."""

    @property
    def fails_timing(self) -> bool:
        return bool(self.clock_mhz and self.fmax_mhz and self.fmax_mhz < self.clock_mhz)

    def __str__(self) -> str:
        if self.fmax_mhz is None:
            return f"{self.part}: not built. In its folder, run: vivado -mode batch -source top.tcl"
        lines = [
            f"{self.part}: {self.fmax_mhz} MHz, {self.luts} LUTs, {self.ffs} flip-flops,"
            f" {self.rams} RAM blocks, {self.dsps} multipliers"
        ]
        if self.fails_timing:
            lines.append(f"FAILED: slower than {self.clock_mhz:g} MHz")
        if self.bitstream:
            lines.append(f"Wrote {self.bitstream}, which runs at {self.clock_mhz:g} MHz")
        return "\n".join(lines)


@dataclass(frozen=True)
class Toolchain:
    """The tools, run in ``folder``, where they leave their logs."""

    part: Part
    folder: Path
    seed: int = 1
    progress: Callable[[str], None] = lambda step: None

    def bare(self, exported: Export, clock_mhz: float | None) -> BuildReport:
        """Route a core on its own, on pins of the placer's choosing."""
        self.begin(exported, {})
        name, after = exported.name, []
        if 8 * (exported.source.word.bytes + exported.sink.word.bytes) > _MOST_DATA_PINS:
            after.append(f"delete -port {name}/*_tdata")  # the logic stays, unconnected
        # The target is always the same, so that the result does not depend on what was asked for.
        report = self.route(name, [f"read_verilog {name}.v"], after, ["--freq", "200"], clock_mhz)
        return self.finish(report)

    def begin(
        self, exported: Export, sources: Mapping[str, str], outputs: Sequence[str] = ()
    ) -> None:
        """Refuse at once what plainly cannot fit, or would replace a file of the user's.

        Then clear away an earlier build's verdict. The ``sources`` are written beside the Verilog,
        and ``outputs`` are further files that the tools will make.
        """
        bits = count_resources(exported.verilog).large_memory_bits
        least, part = bits // self.part.family.block_bits, self.part
        if least > 1.1 * part.ram_blocks:  # synthesis prunes a little
            raise InputError(
                f"too large for {part.name}: it needs {least} RAM blocks or more,"
                f" of {part.ram_blocks}"
            )
        logs = [f"{tool}.log" for tool in ("yosys", f"nextpnr-{part.family.name}", "nextpnr-plain")]
        exported.write_with(self.folder, sources, [*_TOOL_FILES, *logs, *outputs])
        (self.folder / "report.json").unlink(missing_ok=True)

    def finish(self, report: BuildReport) -> BuildReport:
        write_text(self.folder / "report.json", json.dumps(asdict(report), indent=2) + "\n")
        return report

    def route(
        self,
        top: str,
        reads: Sequence[str],
        after_synthesis: Sequence[str],
        options: Sequence[str],
        clock_mhz: float | None,
    ) -> BuildReport:
        family = self.part.family
        script = [*reads, f"{family.synthesis} -top {top}", *after_synthesis]
        script += ["tee -q -o cells.json stat -json", "write_json netlist.json"]
        self.run("yosys", "-p", "; ".join(script))
        cells = json.loads((self.folder / "cells.json").read_text())["design"]["num_cells_by_type"]
        ffs = sum(n for cell, n in cells.items() if cell.startswith(("TRELLIS_FF", "SB_DFF")))
        self.run(
            f"nextpnr-{family.name}",
            *self.part.flags,
            *("--json", "netlist.json", "--report", "timing.json", "--seed", str(self.seed)),
            *("--timing-allow-fail", *family.placer, *options),
            *(("--write", "routed.json") if self.part.plain else ()),
        )
        measured = json.loads((self.folder / "timing.json").read_text())
        clocks = [*measured["fmax"].values(), *self._plain_clocks()]
        return BuildReport(
            part=self.part.name,
            clock_mhz=clock_mhz,
            fmax_mhz=int(100 * min(clock["achieved"] for clock in clocks)) / 100,
            ffs=ffs,
            **{key: measured["utilization"][cell]["used"] for key, cell in family.cells.items()},
        )

    def _plain_clocks(self) -> list[dict[str, float]]:
        """Time the very same placement and wires as the plain part, if there is one."""
        if not (plain := self.part.plain):
            return []
        self.run(
            f"nextpnr-{plain.family.name}",
            *plain.flags,
            *("--json", "routed.json", "--report", "timing-plain.json", "--timing-allow-fail"),
            *("--no-pack", "--no-place"),  # the router finds nothing to do, but gives the timing
            label="nextpnr-plain",
        )
        (self.folder / "routed.json").unlink()
        return [*json.loads((self.folder / "timing-plain.json").read_text())["fmax"].values()]

    def run(self, tool: str, *options: str, label: str | None = None) -> None:
        """Run a tool, whose log is named after it or the ``label``."""
        self.progress(f"Starting {label or tool}")
        path, cause = self.folder / f"{label or tool}.log", "it stopped"
        with (
            path.open("w", buffering=1) as log,
            subprocess.Popen(
                [*self._command(tool), *options],
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
            ) as process,
        ):
            assert process.stdout
            for line in process.stdout:
                log.write(line)
                for marker, step in _MILESTONES.items():
                    if marker in line:
                        self.progress(step)
                if "ERROR:" in line:
                    cause = line.split("ERROR:")[1].strip()
                usage = re.fullmatch(r"Info:\s+(\w+):\s+(\d+)/\s*(\d+)\s+\d+%\s*", line)
                if usage and int(usage[2]) > int(usage[3]):
                    process.kill()
                    raise InputError(
                        f"too large for {self.part.name}: it needs {usage[2]} {usage[1]},"
                        f" of {usage[3]}"
                    )
        if process.returncode:
            raise ToolError(f"{tool} failed: {cause} (see {path})")

    def _command(self, tool: str) -> list[str]:
        """The native tool if there is one, as it is faster; else the YoWASP build."""
        if native := shutil.which(tool):
            return [native]
        package = "yosys" if tool == "yosys" else f"nextpnr_{self.part.family.name}"
        function = f"run_{tool.replace('-', '_')}"
        run = f"import sys, yowasp_{package} as tool; sys.exit(tool.{function}(sys.argv[1:]))"
        return [sys.executable, "-P", "-c", run]
