"""From a core to a routed part, or to a board's bitstream."""

import logging
from collections.abc import Callable
from pathlib import Path

from phaseface.errors import InputError
from phaseface.outs import out_folder
from phaseface_hw.boards.build import build_board, find_loader, program
from phaseface_hw.boards.catalogue import find_board
from phaseface_hw.core import Core
from phaseface_hw.export.build import BuildReport, Toolchain
from phaseface_hw.export.parts import ecp5
from phaseface_hw.export.verilog import export
from phaseface_hw.settings import BuildSettings, ExportSettings

log = logging.getLogger("phaseface")


def build(
    core: Core,
    exporting: ExportSettings,
    settings: BuildSettings,
    folder: str | Path,
    progress: Callable[[str], None] = lambda step: None,
) -> BuildReport:
    """Synthesise, place and route a core with Yosys and nextpnr, as ``phaseface build`` does.

    Parameters
    ----------
    core
        From the catalogue, or your own.
    exporting
        Its frame size, its name and its ports.
    settings
        The part or the board, and the clock rate that must be met.
    folder
        For the Verilog, the tools' logs, ``report.json`` and any bitstream.
    progress
        Called with the name of each step as it begins.

    Returns
    -------
    BuildReport
        The routed clock rate and the resources. Check its ``fails_timing``.

    Examples
    --------
    >>> from phaseface_hw.catalogue import make_core
    >>> settings = BuildSettings(board="arty-a7-35")  # which only writes Vivado's sources
    >>> build(make_core("integral"), ExportSettings(size=(64, 48)), settings, "arty").part
    'xc7a35ti'
    """
    folder, size, name = out_folder(folder), exporting.size, exporting.name
    if settings.part:
        toolchain = Toolchain(ecp5(settings.part), folder, settings.seed, progress)
        return toolchain.bare(export(core, **vars(exporting)), settings.clock_mhz)
    if exporting.registers:
        raise InputError("a board has no bus for --registers: its link sets the frame size")
    if core.takes.pixels > 1:
        raise InputError(
            "a board's link is far slower than one pixel a clock, so it takes no --pixels-per-clock"
        )
    board = find_board(str(settings.board))
    if settings.program:
        find_loader(board)  # before minutes of routing, in which the user may think again
        log.info("Once built, this goes to %s", board.destination)
    exported = export(core, size, name=name, size_ports=core.input.resizable)
    report = build_board(
        exported, board, folder, clock_mhz=settings.clock_mhz, seed=settings.seed, progress=progress
    )
    if settings.program and report.bitstream:
        log.info("Writing %s to %s", report.bitstream, board.destination)
        program(board, Path(report.bitstream))
    return report
