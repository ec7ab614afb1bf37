"""Demodulate pictures into amplitude, phase, FM and channel."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from phaseface.errors import InputError
from phaseface_cli import options as shared
from phaseface_cli.output import BAD_INPUT, DONE, complain, report

if TYPE_CHECKING:
    from phaseface.amfm.design import Design
    from phaseface.amfm.result import Demodulator


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help="a picture or a folder")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="PATH", help="FILE.npz, FILE.png or a folder"
    )
    parser.add_argument("--backend", choices=["model", "float", "rtl"], default="model")
    parser.add_argument(
        "--frequency", action="store_true", help="add the phase gradient (float only)"
    )
    parser.add_argument("--threads", type=shared.within(int, 1, 1024), help="(one a processor)")
    shared.add_design(parser)


def run(options: Namespace) -> int:
    from phaseface.media.images import read_grey

    if options.frequency and options.backend != "float":
        raise InputError("--frequency needs --backend float")
    design = shared.design(options)
    jobs = shared.destinations(shared.pictures(options.inputs), options.out, (".npz", ".png"))
    demodulate = _backend(options, design)
    status = DONE
    for source, out in jobs.items():
        try:
            grey = read_grey(source)
            result = demodulate(grey)
        except InputError as error:
            complain(error)
            status = BAD_INPUT
            continue
        if out.suffix.lower() == ".png":
            from phaseface.amfm.plots import plot_demodulation

            plot_demodulation(grey, result, design, out)
        else:
            result.save(out)
        height, width = grey.shape
        record = {"input": source, "out": str(out), "width": width, "height": height}
        report(options, record, f"{source} -> {out}")
    return status


def _backend(options: Namespace, design: "Design") -> "Demodulator":
    if options.backend == "rtl":
        from phaseface.amfm.result import Demodulation
        from phaseface_hw.cores import amfm_cores
        from phaseface_sim import rtl

        core = amfm_cores(design)["amfm"]
        return lambda grey: Demodulation.from_words(rtl.run(core, grey), design)
    if options.backend == "float":
        from phaseface.amfm import reference

        return partial(
            reference.demodulate,
            design=design,
            frequency=options.frequency,
            threads=options.threads,
        )
    from phaseface.amfm import model

    return partial(model.demodulate, design=design, threads=options.threads)
