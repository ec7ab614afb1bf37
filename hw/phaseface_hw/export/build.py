"""Synthesis and routing for a bare ECP5 part, with Yosys and nextpnr."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

from phaseface.errors import InputError, ToolError
from phaseface.files import write_text
from phaseface_hw.export.verilog import Export

Progress = Callable[[str], None]

_RESOURCES = {"luts": "TRELLIS_COMB", "ffs": "TRELLIS_FF", "rams": "DP16KD", "dsps": "MULT18X18D"}
_MOST_DATA_PINS = 144
_RAM_BLOCKS = {"12": 32, "25": 56, "45": 108, "85": 208}
_BLOCK_BITS = 18 * 1024
_MILESTONES = {
    "Executing SYNTH_": "Synthesising",
    "Executing ABC9 pass": "Mapping to LUTs",
    "Packing IOs": "Packing",
    "Running main analytical placer": "Placing",
    "Running simulated annealing placer": "Refining the placement",
    "Routing..": "Routing",
}


@dataclass(frozen=True)
class Part:
    name: str
    flags: tuple[str, ...]
    ram_blocks: int

    @classmethod
    def parse(cls, name: str) -> "Part":
        match = re.fullmatch(r"LFE5(U|UM|UM5G)-(12|25|45|85)F-([678])", name.upper())
        family, size, grade = match.groups() if match else ("", "", "")
        if not match or (size == "12" and family != "U") or (family == "UM5G" and grade != "8"):
            raise InputError(
                f"unknown part {name!r}: expected an ECP5, such as LFE5U-25F-8 or LFE5UM5G-85F-8"
            )
        device = f"--{size}k" if family == "U" else f"--{family.lower()}-{size}k"
        return cls(match[0], (device, "--speed", grade, "--package", "CABGA381"), _RAM_BLOCKS[size])


@dataclass(frozen=True)
class Report:
    part: str
    fmax_mhz: float
    clock_mhz: float | None
    luts: int
    ffs: int
    rams: int
    dsps: int
    bitstream: str | None = None
    """None for a bare part: with no pins assigned, a bitstream could harm a board."""

    @property
    def meets_timing(self) -> bool:
        return self.clock_mhz is None or self.fmax_mhz >= self.clock_mhz


def build(
    exported: Export,
    part: Part,
    folder: Path,
    *,
    clock_mhz: float | None = None,
    seed: int = 1,
    progress: Progress = lambda step: None,
) -> Report:
    """Route the export on its own, and leave it in ``folder`` with logs and ``report.json``."""
    memories = re.findall(r"^  reg \[(\d+):0\] .+ \[(\d+):0\];$", exported.verilog, re.MULTILINE)
    bits = sum((int(top) + 1) * (int(last) + 1) for top, last in memories if int(last) >= 255)
    if (least := bits // _BLOCK_BITS) > 1.1 * part.ram_blocks:  # synthesis prunes a little
        raise InputError(
            f"too large for {part.name}: it needs {least} RAM blocks or more, of {part.ram_blocks}"
        )
    exported.write(folder)
    name = exported.name
    (folder / "report.json").unlink(missing_ok=True)
    script = [f"read_verilog {name}.v", f"synth_ecp5 -top {name}"]
    if 8 * (exported.source.bytes + exported.sink.bytes) > _MOST_DATA_PINS:
        script.append(f"delete -port {name}/*_tdata")  # the logic stays, unconnected
    script.append(f"write_json {name}.netlist.json")
    _run("yosys", ["-p", "; ".join(script)], folder, progress)
    options = [*part.flags, "--json", f"{name}.netlist.json", "--report", "timing.json"]
    # The target is always the same, so that the result does not depend on what was asked for.
    options += ["--freq", "200", "--seed", str(seed), "--timing-allow-fail"]
    options += ["--placer-heap-timingweight", "30"]
    _run("nextpnr-ecp5", options, folder, progress)

    measured = json.loads((folder / "timing.json").read_text())
    fmax = min(clock["achieved"] for clock in measured["fmax"].values())
    used = {key: measured["utilization"][cell]["used"] for key, cell in _RESOURCES.items()}
    report = Report(part.name, round(fmax, 2), clock_mhz, **used)
    write_text(folder / "report.json", json.dumps(asdict(report), indent=2) + "\n")
    return report


def _command(tool: str) -> list[str]:
    """The native tool if there is one, as it is several times as fast; else the YoWASP build."""
    if native := shutil.which(tool):
        return [native]
    name = tool.replace("-", "_")
    run = f"import sys, yowasp_{name} as tool; sys.exit(tool.run_{name}(sys.argv[1:]))"
    return [sys.executable, "-P", "-c", run]


def _run(tool: str, options: list[str], folder: Path, progress: Progress) -> None:
    progress(f"Starting {tool}")
    path = folder / f"{tool}.log"
    with (
        path.open("w", buffering=1) as log,
        subprocess.Popen(
            [*_command(tool), *options],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as process,
    ):
        assert process.stdout
        cause = "it stopped"
        for line in process.stdout:
            log.write(line)
            for marker, step in _MILESTONES.items():
                if marker in line:
                    progress(step)
            if "ERROR:" in line:
                cause = line.split("ERROR:")[1].strip()
            usage = re.fullmatch(r"Info:\s+(\w+):\s+(\d+)/\s*(\d+)\s+\d+%\s*", line)
            if usage and int(usage[2]) > int(usage[3]):
                process.kill()
                raise InputError(
                    f"too large for the part: it needs {usage[2]} {usage[1]}, of {usage[3]}"
                )
    if process.returncode:
        raise ToolError(f"{tool} failed: {cause} (see {path})")
