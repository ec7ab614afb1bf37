"""Route a core for a part, or make a board's bitstream, and report its speed and size."""

import logging
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from phaseface.errors import InputError
from phaseface_cli import cores, export
from phaseface_cli import options as shared
from phaseface_cli.backends import SERIAL
from phaseface_cli.output import CHECK_FAILED, DONE, progress, report

if TYPE_CHECKING:
    from phaseface_hw.export.build import Report

_log = logging.getLogger("phaseface")


def configure(parser: ArgumentParser) -> None:
    export.configure(parser)
    target = parser.add_mutually_exclusive_group(required=True).add_argument
    target("--part", help="an ECP5, such as LFE5U-25F-8")
    target(
        "--board", help="ulx3s-25f, ulx3s-85f, ecpix5-85f, icebreaker, arty-a7-35 or arty-a7-100"
    )
    add = parser.add_argument
    add(
        "--clock-mhz",
        type=shared.within(float, 1, 2000),
        metavar="F",
        help="fail if this is not met",
    )
    add("--seed", type=shared.within(int, 1, 2**31 - 1), default=1, help="for placement (1)")
    add(
        "--program",
        action="store_true",
        help="load an ECP5 board's SRAM, or overwrite the iCEBreaker's flash, with openFPGALoader",
    )


def run(options: Namespace) -> int:
    result = _for_board(options) if options.board else _for_part(options)
    if result.fmax_mhz is None:
        lines = [
            f"Not built, as it needs Vivado. In {options.out}: vivado -mode batch -source top.tcl"
        ]
    else:
        lines = [
            f"{options.core} on {result.part}: {result.fmax_mhz} MHz, {result.luts} LUTs,"
            f" {result.ffs} flip-flops, {result.rams} RAM blocks, {result.dsps} multipliers"
        ]
    if result.fails_timing:
        lines.append(f"FAILED: slower than {result.clock_mhz:g} MHz")
    if result.bitstream:
        lines.append(f"Wrote {result.bitstream}, which runs at {result.clock_mhz:g} MHz")
    report(options, asdict(result), "\n".join(lines))
    if options.program and result.bitstream:
        from phaseface_hw.boards.build import program
        from phaseface_hw.boards.catalogue import find_board

        board = find_board(options.board)
        _log.info("Writing to %s", board.destination)
        program(board, Path(result.bitstream))
    return CHECK_FAILED if result.fails_timing else DONE


def _for_part(options: Namespace) -> "Report":
    from phaseface_hw.export.build import Toolchain
    from phaseface_hw.export.parts import ecp5

    if options.program:
        raise InputError("--program needs --board")
    part = ecp5(options.part)
    exported = export.exported(options, cores.core(options))
    with progress() as step:
        return Toolchain(part, options.out, options.seed, step).bare(exported, options.clock_mhz)


def _for_board(options: Namespace) -> "Report":
    from phaseface_hw.boards.build import build_board, find_loader
    from phaseface_hw.boards.catalogue import find_board
    from phaseface_hw.export.verilog import export

    if options.registers:
        raise InputError("a board has no bus for --registers: its link sets the frame size")
    if (options.pixels_per_clock or 1) > 1:
        raise InputError(SERIAL)
    board, core = find_board(options.board), cores.core(options)
    if options.program:
        find_loader(board)  # before minutes of routing, in which the user may think again
        _log.info("Once built, this goes to %s", board.destination)
    exported = export(core, options.size, name=options.name, size_ports=core.input.resizable)
    with progress() as step:
        return build_board(
            exported,
            board,
            options.out,
            clock_mhz=options.clock_mhz,
            seed=options.seed,
            progress=step,
        )
