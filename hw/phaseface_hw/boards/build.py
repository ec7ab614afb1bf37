"""From a core to a board's bitstream, and into the board."""

import os
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from phaseface.errors import InputError, ToolError
from phaseface_hw.boards.catalogue import TOP, Board
from phaseface_hw.boards.clocks import Setting
from phaseface_hw.export.build import BuildReport, Toolchain
from phaseface_hw.export.verilog import Export

_MARGIN = 0.9
"""A new clock changes the link's logic, and so the routing."""
_NOT_BUILT = "# phaseface has not run this script, nor timed this design: check Vivado's reports.\n"


def build_board(
    exported: Export,
    board: Board,
    folder: Path,
    *,
    clock_mhz: float | None = None,
    seed: int = 1,
    progress: Callable[[str], None] = lambda step: None,
) -> BuildReport:
    """Build at the clock asked for, or else at one that is met. A failure leaves no bitstream."""
    if exported.name == TOP:
        raise InputError(f"{TOP!r} is the name of the board's own top module")
    clock = board.clock(clock_mhz or board.usual_mhz)
    if board.part is None:
        exported.write_with(folder, _sources(exported, board, clock))
        return BuildReport(part=board.platform.device, clock_mhz=clock.mhz)

    tools, family = Toolchain(board.part, folder, seed, progress), board.part.family
    bitstream = folder / f"{exported.name}.{family.bitstream}"
    outputs = [bitstream.name, "placed.txt", "packed.part", f"{family.packer[0]}.log"]
    tools.begin(exported, _sources(exported, board, clock), outputs)
    bitstream.unlink(missing_ok=True)
    reads = [f"read_verilog {exported.name}.v", f"read_rtlil {TOP}.il"]
    options = [
        f"--{family.constraints}",
        f"{TOP}.{family.constraints}",
        family.placed_option,
        "placed.txt",
    ]
    while True:
        report = tools.route(TOP, reads, [], options, round(clock.mhz, 3))
        if not report.fails_timing or clock_mhz or clock.mhz <= board.slowest_mhz:
            break
        clock = board.clock(max(_MARGIN * (report.fmax_mhz or 0), board.slowest_mhz))
        progress(f"It reached {report.fmax_mhz} MHz, so trying again for {clock.mhz:g}")
        exported.write_with(folder, _sources(exported, board, clock))
    if not report.fails_timing:
        tools.run(*family.packer, "placed.txt", "packed.part")
        report = replace(report, bitstream=str((folder / "packed.part").replace(bitstream)))
    (folder / "placed.txt").unlink()
    return tools.finish(report)


def find_loader(board: Board) -> str:
    if board.part is None:
        raise InputError(f"--program needs a bitstream, and {board.name} is built with Vivado")
    if not (loader := shutil.which(os.environ.get("OPENFPGALOADER", "openFPGALoader"))):
        raise ToolError("--program needs openFPGALoader on PATH")
    return loader


def program(board: Board, bitstream: Path) -> None:
    """Write the bitstream to the board's ``destination``."""
    command = [find_loader(board), "-b", board.loader, str(bitstream.absolute())]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        raise ToolError(f"openFPGALoader failed: {' '.join(done.stdout.split())[-300:]}")


def _sources(exported: Export, board: Board, clock: Setting) -> dict[str, str]:
    sources = board.sources(exported, clock).items()
    return {name: _NOT_BUILT * name.endswith(".tcl") + text for name, text in sources}
