"""Simulate a core's Verilog, and compare every word with the golden model."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface_cli import options as shared
from phaseface_cli.output import CHECK_FAILED, DONE, report

if TYPE_CHECKING:
    from phaseface_hw.cores import Core
    from phaseface_sim.traffic import Driver
    from phaseface_sim.trials import Trial
    from phaseface_sim.verify import Verdict

_SLOW_PHOTO = (64, 48)
"""cocotb runs a few thousand clocks a second, so it gets the sample photograph small."""
_MOST_TILED_PIXELS = 10_000


def configure(parser: ArgumentParser) -> None:
    shared.add_core(parser)
    share = shared.within(float, 0, 0.9)
    add = parser.add_argument
    add("images", nargs="*", metavar="IMAGE", help="(a photograph and a set of hard frames)")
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
    import numpy as np

    from phaseface.media.images import read_grey, resize, sample_photo
    from phaseface_hw.export.verilog import Export, export
    from phaseface_sim import rtl, trials
    from phaseface_sim.native import NativeDriver
    from phaseface_sim.verify import verify

    core = shared.core(options)
    uses_cocotb = options.cocotb or options.simulator == "icarus"
    pictures = {name: read_grey(name) for name, _ in shared.pictures(options.images)}
    if not pictures:
        photo = sample_photo()
        pictures = {"photograph": resize(photo, _SLOW_PHOTO) if uses_cocotb else photo}

    if options.verilog:
        exported = Export.read(options.verilog, core)
    elif options.size:
        exported = export(core, options.size)
    else:
        exported = rtl.export_for(core, [grey.shape[::-1] for grey in pictures.values()])
    # An export of a stated size is tried at that size.
    size = exported.size if options.size or options.verilog else None

    pauses = trials.pauses(
        np.random.default_rng(options.seed), gaps=options.gaps, stalls=options.stalls
    )

    def picture_trial(name: str) -> "Trial":
        grey = resize(pictures[name], size) if size else pictures[name]
        return trials.Trial(
            name, [trials.frame(name, core.takes, core.from_picture(grey))], pauses=pauses
        )

    driver: Driver = NativeDriver(exported)
    if uses_cocotb:
        from phaseface_sim.cocotb_driver import CocotbDriver

        driver = CocotbDriver(exported, options.simulator)

    def batches() -> "Iterator[list[Trial]]":
        if not options.images and (not size or size[0] * size[1] <= _MOST_TILED_PIXELS):
            yield trials.hard_trials(core, size, seed=options.seed)
        for name in pictures:
            yield [picture_trial(name)]

    verdicts = (verdict for batch in batches() for verdict in verify(core, driver, batch))
    return conclude(options, core, driver, verdicts, waves=options.waves)


def conclude(
    options: Namespace,
    core: "Core",
    driver: "Driver",
    verdicts: "Iterable[Verdict]",
    *,
    waves: bool,
) -> int:
    """Report the totals, and leave in ``options.out`` what explains the first mismatch."""
    from phaseface.media.images import write_picture
    from phaseface_sim.traffic import TRACE_CLOCKS
    from phaseface_sim.verify import traffic

    record: dict[str, Any] = {"core": core.name, "mismatches": 0, "compared": 0, "clocks": 0}
    shown = None
    for verdict in verdicts:
        if shown is None or (verdict.mismatches and not shown.mismatches):
            shown = verdict
        record["mismatches"] += verdict.mismatches
        record["compared"] += verdict.compared
        record["clocks"] += verdict.outcome.clocks
    assert shown
    lines = [
        "{core}: {mismatches:,} mismatches in {compared:,} words, {clocks:,} clocks".format(
            **record
        )
    ]
    if shown.mismatches:
        record |= {"trial": shown.trial.name, "first_mismatch": shown.message}
        lines.append(f"First mismatch: {shown.message}")
    if shown.difference is not None:
        write_picture(path := options.out / f"{core.name}-difference.png", shown.difference)
        record["difference"] = str(path)
        lines.append(f"Wrong pixels are white in {path}")
    if waves:
        until = TRACE_CLOCKS if shown.clock is None else shown.clock + 100
        driver.trace(traffic(shown.trial), path := options.out / f"{core.name}.fst", until=until)
        record["waves"] = str(path)
        lines.append(f"Wrote a trace of '{shown.trial.name}' to {path}")
    report(options, record, "\n".join(lines))
    return CHECK_FAILED if record["mismatches"] else DONE
