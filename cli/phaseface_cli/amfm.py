"""Demodulate pictures into amplitude, phase, FM and channel."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from phaseface.errors import InputError
from phaseface_cli import backends
from phaseface_cli import options as shared
from phaseface_cli.output import for_each, naming, report

if TYPE_CHECKING:
    from phaseface.amfm.design import Design
    from phaseface.amfm.result import Demodulator


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help="a picture or a folder")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="PATH", help="FILE.npz, FILE.png or a folder"
    )
    parser.add_argument("--backend", choices=["model", "float", "rtl", "board"], default="model")
    parser.add_argument(
        "--frequency", action="store_true", help="add the phase gradient (float only)"
    )
    parser.add_argument("--threads", type=shared.within(int, 1, 1024), help="(one a processor)")
    shared.add_design(parser)
    backends.add_board(parser)


def run(options: Namespace) -> int:
    from phaseface.media.images import read_grey

    backends.check(options)
    if options.frequency and options.backend != "float":
        raise InputError("--frequency needs --backend float")
    design = shared.design(options)
    jobs = shared.destinations(shared.pictures(options.inputs), options.out, (".npz", ".png"))
    with _backend(options, design) as demodulate:

        def process(source: str) -> None:
            grey, out = read_grey(source), jobs[source]
            with naming(source):
                result = demodulate(grey)
            if out.suffix.lower() == ".png":
                from phaseface.amfm.plots import plot_demodulation

                plot_demodulation(grey, result, design, out)
            else:
                result.save(out)
            height, width = result.fm.shape
            record = {"input": source, "out": str(out), "width": width, "height": height}
            report(options, record, f"{source} -> {out} ({width}x{height})")

        return for_each(jobs, process)


@contextmanager
def _backend(options: Namespace, design: "Design") -> Iterator["Demodulator"]:
    if options.backend == "model":
        from phaseface.amfm import model

        yield partial(model.demodulate, design=design, threads=options.threads)
    elif options.backend == "float":
        from phaseface.amfm import reference

        yield partial(
            reference.demodulate,
            design=design,
            frequency=options.frequency,
            threads=options.threads,
        )
    else:
        from phaseface.amfm.result import Demodulation
        from phaseface_hw.cores import amfm_cores

        with backends.gateware(options, amfm_cores(design)["amfm"]) as run:
            yield lambda grey: Demodulation.from_words(run(grey).words, design)
