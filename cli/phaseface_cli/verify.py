"""Simulate a core's Verilog, and compare every word with the golden model."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface.errors import InputError, naming
from phaseface_cli import backends, cores
from phaseface_cli import options as shared
from phaseface_cli.output import CHECK_FAILED, DONE, report

if TYPE_CHECKING:
    from phaseface.media.grey import Grey
    from phaseface_hw.core import Core
    from phaseface_sim.checking import Report
    from phaseface_sim.verify import Verdict

_VERILOG_SUFFIXES = (".v", ".sv", ".vh", ".svh")


def configure(parser: ArgumentParser) -> None:
    cores.add_core(parser)
    share = shared.within(float, 0, 0.9)
    add = parser.add_argument
    add("images", nargs="*", metavar="IMAGE", help="(a photograph and a set of hard frames)")
    add("--backend", choices=["rtl", "board"], default="rtl")
    backends.add_board(parser, size=False)
    add("--simulator", choices=["verilator", "icarus"], default="verilator")
    add("--cocotb", action="store_true", help="drive Verilator from cocotb, as Icarus always is")
    which = parser.add_mutually_exclusive_group().add_argument
    which(
        "--size", type=shared.size, metavar="WxH", help="check that plain export; resizes pictures"
    )
    which(
        "--verilog",
        action="append",
        metavar="FILE",
        help="check these files, made by `export`",
    )
    add(
        "--gaps",
        type=share,
        default=0,
        metavar="SHARE",
        help="of clocks when a picture's source pauses",
    )
    add("--stalls", type=share, default=0, metavar="SHARE", help="of clocks when its sink pauses")
    add("--seed", type=shared.within(int, 0, 2**63 - 1), default=0, help="for noise and pauses (0)")
    add("--waves", action="store_true", help="write a trace of the first mismatch, or of the start")
    add("--out", type=Path, default=Path("phaseface-verify"), metavar="DIR", help="for both")


def run(options: Namespace) -> int:
    from phaseface.media.images import read_grey
    from phaseface_hw.export.verilog import export
    from phaseface_sim.checking import Report, read_verilog, verify_core
    from phaseface_sim.settings import SimulationSettings

    backends.check(options)
    # Further files after --verilog arrive among the pictures.
    more = [name for name in options.images if options.verilog and name.endswith(_VERILOG_SUFFIXES)]
    images = [name for name in options.images if name not in more]
    pictures = {name: read_grey(name) for name, _ in shared.inputs(images, videos=False)}
    if options.backend == "board":
        core = cores.core(options)
        return _conclude(options, Report.of(core, _board_verdicts(options, core, pictures)))
    if options.verilog:
        files = [Path(name) for name in options.verilog + more]
        core, exported = read_verilog(options.core, files, cores.chosen(options), options.simulator)
    else:
        core = cores.core(options)
        exported = options.size and export(core, options.size)
    names = "simulator", "cocotb", "gaps", "stalls", "seed"
    simulation = SimulationSettings(**shared.given(options, *names))
    return _conclude(options, verify_core(core, pictures, exported=exported, settings=simulation))


def _board_verdicts(
    options: Namespace, core: "Core", pictures: "dict[str, Grey]"
) -> Iterator[tuple[None, "Verdict"]]:
    """The link frames the words itself, so only whole frames can be tried."""
    from numpy.lib.recfunctions import require_fields

    from phaseface.media.images import resize, sample_photo
    from phaseface_hw.link.frames import run_frame
    from phaseface_sim.frames import frame
    from phaseface_sim.traffic import Outcome, received_beat
    from phaseface_sim.trials import Trial
    from phaseface_sim.verify import judge

    simulated = options.waves or options.verilog or options.gaps or options.stalls or options.cocotb
    if simulated or (options.size and options.port != "virtual"):
        raise InputError(
            "--waves, --verilog, --gaps, --stalls, --cocotb and --size are not for a board"
        )
    pictures = pictures or {"photograph": resize(sample_photo(), (150, 176))}
    with backends.boards(options, core) as board_for:
        for name, picture in pictures.items():
            board = board_for((picture.shape[1], picture.shape[0]))
            with naming(name):
                _, grey = backends.fitted(picture, board, options.resize or not options.images)
            sent = frame(name, core.takes, core.from_picture(grey))
            given = frame(name, core.gives, run_frame(board, core, sent.planes)).beats
            outcome = Outcome(require_fields(given, received_beat(core.gives.bytes)))
            yield None, judge(core, Trial(name, [sent]), outcome)


def _conclude(options: Namespace, result: "Report") -> int:
    """Report the totals, and leave in ``options.out`` what explains the first mismatch."""
    record: dict[str, Any] = {
        "core": result.core,
        "mismatches": result.mismatches,
        "compared": result.compared,
        "clocks": result.clocks if result.driver else None,  # a board's are not counted
    }
    lines = ["{core}: {mismatches:,} mismatches in {compared:,} words".format(**record)]
    lines[0] += f", {result.clocks:,} clocks" * bool(result.driver)
    trial = result.shown.trial.name
    if result.mismatches:
        record |= {"trial": trial, "first_mismatch": result.shown.message}
        lines.append(f"First mismatch, in '{trial}': {result.shown.message}")
    if path := result.write_difference(options.out):
        record["difference"] = str(path)
        lines.append(f"Wrong pixels are white in {path}")
    if options.waves:
        record["waves"] = str(result.write_waves(options.out))
        lines.append(f"Wrote a trace of '{trial}' to {record['waves']}")
    report(options, record, "\n".join(lines))
    return CHECK_FAILED if result.mismatches else DONE
