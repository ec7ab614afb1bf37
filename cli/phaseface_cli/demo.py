"""Send a photograph through the exported Verilog, check it, and draw the result."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from phaseface_cli.output import CHECK_FAILED, DONE, progress, report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("phaseface-demo"), metavar="DIR")


def run(options: Namespace) -> int:
    from phaseface.amfm.design import Design
    from phaseface.amfm.plots import plot_demodulation
    from phaseface.media.images import sample_photo
    from phaseface_hw.cores import amfm_cores
    from phaseface_hw.export.verilog import export
    from phaseface_sim import rtl
    from phaseface_sim.native import NativeDriver
    from phaseface_sim.trials import Trial, frame
    from phaseface_sim.verify import verify

    design, grey = Design.default(), sample_photo()
    core, (height, width) = amfm_cores(design)["amfm"], grey.shape
    picture = options.out / "amfm.png"
    with progress() as step:
        step("Exporting the amfm core")
        exported = export(core, (width, height))
        verilog = exported.write(options.out)
        step("Simulating it")
        trial = Trial("photograph", [frame("photograph", core.takes, core.from_picture(grey))])
        [verdict] = verify(core, NativeDriver(exported), [trial])
        if not verdict.outcome.fault:
            result = rtl.demodulation(verdict.outcome, grey, design)
            plot_demodulation(grey, result, design, picture)

    record = {
        "mismatches": verdict.mismatches,
        "compared": verdict.compared,
        "clocks": verdict.outcome.clocks,
        "verilog": str(verilog),
        "picture": str(picture),
    }
    lines = [
        f"A {width}x{height} photograph took {verdict.outcome.clocks:,} clocks through {verilog}",
        f"{verdict.mismatches:,} of {verdict.compared:,} pixels differ from the golden model.",
        verdict.message or f"The Verilog's output is drawn in {picture}",
    ]
    report(options, record, "\n".join(lines))
    return CHECK_FAILED if verdict.mismatches else DONE
