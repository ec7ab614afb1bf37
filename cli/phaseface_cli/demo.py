"""Send a photograph through the exported Verilog, check it, and draw the results."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from phaseface_cli.output import CHECK_FAILED, DONE, progress, report

if TYPE_CHECKING:
    from phaseface.media.grey import Grey
    from phaseface.words import Planes
    from phaseface_hw.core import Core

_CASCADE_SIZE = (320, 240)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("phaseface-demo"), metavar="DIR")


def run(options: Namespace) -> int:
    import numpy as np

    from phaseface.amfm.design import Design
    from phaseface.amfm.plots import plot_demodulation
    from phaseface.amfm.result import Demodulation
    from phaseface.haar.cascade import Cascade
    from phaseface.haar.detector import group, listed_windows
    from phaseface.haar.pyramid import Scan
    from phaseface.haar.spec import quantise
    from phaseface.media.drawing import mark
    from phaseface.media.images import resize, sample_photo
    from phaseface.media.writing import write_picture
    from phaseface_hw.cores import amfm_cores, cascade_core

    design, photo = Design.default(), sample_photo()
    small = resize(photo[20:404], _CASCADE_SIZE)

    def draw_amfm(words: "Planes", path: Path) -> str:
        plot_demodulation(photo, Demodulation.from_words(words, design), design, path)
        return "Amplitude, FM and channel"

    def draw_faces(words: "Planes", path: Path) -> str:
        faces = group(listed_windows(words), small.shape, min_neighbors=3)
        write_picture(path, mark(np.dstack([small] * 3), faces))
        return (
            "; ".join("A face at x={} y={} w={} h={}".format(*face) for face in faces) or "No face"
        )

    exact = [
        _show(options, amfm_cores(design)["amfm"], photo, draw_amfm),
        _show(options, cascade_core(quantise(Cascade.load()), Scan()), small, draw_faces),
    ]
    return DONE if all(exact) else CHECK_FAILED


def _show(
    options: Namespace, core: "Core", grey: "Grey", draw: Callable[["Planes", Path], str]
) -> bool:
    from phaseface_hw.export.verilog import export
    from phaseface_sim import rtl
    from phaseface_sim.frames import frame
    from phaseface_sim.native import NativeDriver
    from phaseface_sim.trials import Trial
    from phaseface_sim.verify import verify

    height, width = grey.shape
    picture = options.out / f"{core.name}.png"
    with progress() as step:
        step(f"Exporting and simulating the {core.name} core")
        exported = export(core, (width, height))
        verilog = exported.write(options.out / core.name)
        trial = Trial("photograph", [frame("photograph", core.takes, core.from_picture(grey))])
        [verdict] = verify(core, NativeDriver(exported), [trial])
        drawn = draw(rtl.words(core, verdict.outcome), picture)

    record = {
        "core": core.name,
        "mismatches": verdict.mismatches,
        "compared": verdict.compared,
        "clocks": verdict.outcome.clocks,
        "verilog": str(verilog),
        "picture": str(picture),
    }
    lines = [
        f"{verilog}: a {width}x{height} photograph took {verdict.outcome.clocks:,} clocks.",
        f"  {verdict.mismatches:,} of {verdict.compared:,} words differ from the golden model.",
        *[f"  {verdict.message}"] * bool(verdict.mismatches),
        f"  {drawn}, from the Verilog: {picture}",
    ]
    report(options, record, "\n".join(lines))
    return not verdict.mismatches
