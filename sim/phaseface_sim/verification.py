"""``phaseface verify`` as one call: from names and files to a report, on a simulator or a board."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from numpy.lib.recfunctions import require_fields

from phaseface.errors import InputError, naming
from phaseface.files import require_ours
from phaseface.host.fitting import fitted
from phaseface.media.folders import find
from phaseface.media.grey import Grey
from phaseface.media.images import read_grey, resize, sample_photo
from phaseface.outs import out_folder
from phaseface_hw.catalogue import make_core
from phaseface_hw.core import Core
from phaseface_hw.export.reading import read_export
from phaseface_hw.export.verilog import Export, export
from phaseface_hw.link.frames import run_frame
from phaseface_hw.settings import CoreOptions
from phaseface_sim import tools
from phaseface_sim.backends import SerialBoard, VirtualBoard
from phaseface_sim.checking import VerifyReport, verify_core
from phaseface_sim.frames import frame
from phaseface_sim.settings import SimulationSettings, VerifySettings
from phaseface_sim.traffic import Outcome, received_beat
from phaseface_sim.trials import Trial
from phaseface_sim.verify import Verdict, judge

log = logging.getLogger("phaseface")

_VERILOG_SUFFIXES = (".v", ".sv", ".vh", ".svh")
_BOARD_PHOTO = (150, 176)


def verify_named(
    name: str,
    images: Sequence[str | Path] = (),
    options: CoreOptions | None = None,
    settings: VerifySettings | None = None,
    simulation: SimulationSettings | None = None,
) -> VerifyReport:
    """Compare one of phaseface's cores with its golden model, as ``phaseface verify`` does.

    Parameters
    ----------
    name
        The core.
    images
        Pictures, or folders of them. With none, a photograph and the hard frames are sent.
    options
        What the core is made from. Verilog that was exported earlier records its own.
    settings
        The Verilog or the board to check, and where to explain a mismatch.
    simulation
        The simulator, and any gaps and stalls.

    Returns
    -------
    VerifyReport
        Its ``mismatches`` are zero if the core is right.

    Examples
    --------
    >>> verify_named("integral").mismatches
    0
    """
    settings, simulation = settings or VerifySettings(), simulation or SimulationSettings()
    difference, waves = (
        out_folder(settings.out) / f"{name}{end}" for end in ("-difference.png", ".fst")
    )
    require_ours([difference, *[waves] * settings.waves])
    # On a command line, further files after --verilog arrive among the pictures.
    more = [each for each in images if settings.verilog and Path(each).suffix in _VERILOG_SUFFIXES]
    found = find([str(each) for each in images if each not in more], videos=False)
    pictures = {source: read_grey(source) for source, _ in found}

    if settings.port:
        if simulation.gaps or simulation.stalls or simulation.cocotb:
            raise InputError("--gaps, --stalls and --cocotb are not for a board")
        scales, is_virtual = settings.resize or not pictures, settings.port == "virtual"
        board = (
            VirtualBoard(settings.size, resize=scales)
            if is_virtual
            else SerialBoard(settings.port, resize=scales)
        )
        with board:
            report = verify_board(make_core(name, options), board, pictures)
    else:
        exported: Export | None
        if settings.verilog:
            files = [Path(each) for each in (*settings.verilog, *more)]
            core, exported = read_verilog(name, files, options, simulation.simulator)
        else:
            core = make_core(name, options)
            exported = export(core, settings.size) if settings.size else None
        report = verify_core(core, pictures, exported=exported, settings=simulation)
    return replace(
        report,
        difference=report.write_difference(difference),
        waves=report.write_waves(waves) if settings.waves else None,
    )


def read_verilog(
    name: str,
    files: Sequence[Path],
    options: CoreOptions | None = None,
    simulator: str = "verilator",
) -> tuple[Core, Export]:
    """Give the core that these Verilog files were exported from, and the files as one export."""
    for file in files:
        if not file.is_file():
            raise InputError(f"{file}: no such file")
    core, exported = read_export(name, files, tools.preprocess(files, simulator), options)
    if not exported.takes_live_source:
        log.warning(
            "%s comes from version 0.1, which drops tready in each frame. It is not tried with a"
            " source that cannot wait: export it again for that.",
            files[0],
        )
    return core, exported


def verify_board(
    core: Core, board: SerialBoard, pictures: Mapping[str, Grey] | None = None
) -> VerifyReport:
    """Compare a board's words with the model's. Its link can carry only whole pictures."""
    if core.takes.pixels > 1:
        raise InputError("a board's link is slow, so it takes no --pixels-per-clock")

    def verdicts() -> Iterator[tuple[None, Verdict]]:
        for name, picture in (
            pictures or {"photograph": resize(sample_photo(), _BOARD_PHOTO)}
        ).items():
            link = board.link(core, (picture.shape[1], picture.shape[0]))
            with naming(name):
                _, grey = fitted(picture, link, board.resize)
            sent = frame(name, core.takes, core.from_picture(grey))
            given = core.output.beats(run_frame(link, core, sent.planes)).ravel()
            outcome = Outcome(require_fields(given, received_beat(core.gives.bytes)))
            yield None, judge(core, Trial(name, [sent]), outcome)

    return VerifyReport.of(core, verdicts())
