"""Simulate a core's Verilog, and compare every word with the golden model."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface.errors import InputError, naming
from phaseface_cli import backends, cores
from phaseface_cli import options as shared
from phaseface_cli.output import CHECK_FAILED, DONE, report

if TYPE_CHECKING:
    from phaseface_hw.cores import Core
    from phaseface_sim.traffic import Driver
    from phaseface_sim.trials import Trial
    from phaseface_sim.verify import Verdict

_SMALL_PHOTO = (44, 36)
"""cocotb runs a few thousand clocks a second, so it gets the sample photograph small."""
_LISTING_SIZE = (80, 60)
"""For a core that is built for one size, when nothing says which."""
_MOST_TILED_PIXELS = 10_000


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
    which("--verilog", type=Path, metavar="FILE", help="check this export; needs its ports.json")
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
    core = cores.core(options)
    backends.check(options)
    if options.backend == "board":
        return conclude(options, core, _board_verdicts(options, core))
    return conclude(options, core, _verdicts(options, core))


def _board_verdicts(options: Namespace, core: "Core") -> Iterator[tuple[None, "Verdict"]]:
    """The link frames the words itself, so only whole frames can be tried."""
    from numpy.lib.recfunctions import require_fields

    from phaseface.media.images import read_grey, resize, sample_photo
    from phaseface_hw.link.frames import run_frame
    from phaseface_sim import trials
    from phaseface_sim.traffic import Outcome, received_beat
    from phaseface_sim.verify import judge

    simulated = options.waves or options.verilog or options.gaps or options.stalls or options.cocotb
    if simulated or (options.size and options.port != "virtual"):
        raise InputError(
            "--waves, --verilog, --gaps, --stalls, --cocotb and --size are not for a board"
        )
    pictures = {name: read_grey(name) for name, _ in shared.inputs(options.images, videos=False)}
    pictures = pictures or {"photograph": resize(sample_photo(), (150, 176))}
    with backends.boards(options, core) as board_for:
        for name, picture in pictures.items():
            board = board_for((picture.shape[1], picture.shape[0]))
            with naming(name):
                _, grey = backends.fitted(picture, board, options.resize or not options.images)
            sent = trials.frame(name, core.takes, core.from_picture(grey))
            given = trials.frame(name, core.gives, run_frame(board, core, sent.planes)).beats
            outcome = Outcome(require_fields(given, received_beat(core.gives.bytes)))
            yield None, judge(core, trials.Trial(name, [sent]), outcome)


def _verdicts(options: Namespace, core: "Core") -> Iterator[tuple["Driver", "Verdict"]]:
    import numpy as np

    from phaseface.media.images import read_grey, resize, sample_photo
    from phaseface_hw.export.verilog import Export, export
    from phaseface_sim import rtl, trials
    from phaseface_sim.native import NativeDriver
    from phaseface_sim.verify import verify

    uses_cocotb = options.cocotb or options.simulator == "icarus"
    pictures = {name: read_grey(name) for name, _ in shared.inputs(options.images, videos=False)}
    size = options.size
    if not pictures:
        photo = sample_photo()
        pictures = {"photograph": resize(photo, _SMALL_PHOTO) if uses_cocotb else photo}
        if core.lists:
            size = size or (_SMALL_PHOTO if uses_cocotb else _LISTING_SIZE)
    # An export of a stated size is tried at that size.
    stated = Export.read(options.verilog, core) if options.verilog else size and export(core, size)
    size = stated.size if stated else None

    @cache
    def driver(size: tuple[int, int]) -> "Driver":
        exported = stated or rtl.export_for(core, size)
        if not uses_cocotb:
            return NativeDriver(exported)
        from phaseface_sim.cocotb_driver import CocotbDriver

        return CocotbDriver(exported, options.simulator)

    def tried(size: Any, batch: list["Trial"]) -> list[tuple["Driver", "Verdict"]]:
        return [(driver(size), verdict) for verdict in verify(core, driver(size), batch)]

    if not options.images and (not size or size[0] * size[1] <= _MOST_TILED_PIXELS):
        yield from tried(
            size or (core.takes.pixels, 1), trials.hard_trials(core, size, seed=options.seed)
        )
    random = np.random.default_rng(options.seed)
    pauses = trials.pauses(random, gaps=options.gaps, stalls=options.stalls)
    for name, picture in pictures.items():
        grey = resize(picture, size) if size else picture
        frames = [trials.frame(name, core.takes, core.from_picture(grey))]
        yield from tried(frames[0].planes.shape[:0:-1], [trials.Trial(name, frames, pauses=pauses)])


def conclude(
    options: Namespace, core: "Core", verdicts: Iterable[tuple["Driver | None", "Verdict"]]
) -> int:
    """Report the totals, and leave in ``options.out`` what explains the first mismatch."""
    from phaseface.media.writing import write_picture
    from phaseface_sim.traffic import TRACE_CLOCKS
    from phaseface_sim.verify import traffic

    record: dict[str, Any] = {"core": core.name, "mismatches": 0, "compared": 0, "clocks": 0}
    shown = shown_by = None
    for driver, verdict in verdicts:
        if shown is None or (verdict.mismatches and not shown.mismatches):
            shown, shown_by = verdict, driver
        record["mismatches"] += verdict.mismatches
        record["compared"] += verdict.compared
        record["clocks"] += verdict.outcome.clocks
    assert shown
    lines = ["{core}: {mismatches:,} mismatches in {compared:,} words".format(**record)]
    if shown_by:
        lines[0] += f", {record['clocks']:,} clocks"
    else:
        record["clocks"] = None  # a board's are not counted
    if shown.mismatches:
        record |= {"trial": shown.trial.name, "first_mismatch": shown.message}
        lines.append(f"First mismatch: {shown.message}")
    if shown.difference is not None:
        write_picture(path := options.out / f"{core.name}-difference.png", shown.difference)
        record["difference"] = str(path)
        lines.append(f"Wrong pixels are white in {path}")
    if options.waves and shown_by:
        until = TRACE_CLOCKS if shown.clock is None else shown.clock + 100
        path = options.out / f"{core.name}.fst"
        shown_by.trace(traffic(shown.trial, shown_by.exported), path, until=until)
        record["waves"] = str(path)
        lines.append(f"Wrote a trace of '{shown.trial.name}' to {path}")
    report(options, record, "\n".join(lines))
    return CHECK_FAILED if record["mismatches"] else DONE
