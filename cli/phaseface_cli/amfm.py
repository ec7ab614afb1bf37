"""Demodulate pictures and videos into amplitude, phase, FM and channel."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from phaseface.errors import InputError
from phaseface_cli import backends
from phaseface_cli import options as shared
from phaseface_cli.output import counted, for_each, report

ARRAYS = ("amplitude", "phase", "fm", "channel")


def configure(parser: ArgumentParser) -> None:
    shared.add_inputs(parser)
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="PATH", help="FILE.npz, .png, .zarr or a folder")
    add("--backend", choices=["model", "float", "rtl", "board"], default="model")
    add("--arrays", nargs="+", metavar="NAME", help=f"to keep, of {', '.join(ARRAYS)} (all)")
    add("--frequency", action="store_true", help="add the phase gradient (float only)")
    add(
        "--pool",
        type=shared.within(int, 1, 16384),
        default=1,
        metavar="N",
        help="keep one value for each NxN block (1)",
    )
    shared.add_design(parser)
    shared.add_pixels_per_clock(parser)
    backends.add_board(parser)


def run(options: Namespace) -> int:
    from phaseface.jobs import running
    from phaseface.jobs.extraction import Extraction

    backends.check(options)
    design, out, arrays = shared.design(options), options.out, _arrays(options)
    found = shared.inputs(options.inputs, out=out)
    targets = shared.destinations(options, found, (".npz", ".png", ".zarr"), (".zarr",))
    in_one = out.suffix.lower() == ".zarr"
    stores = frozenset(k for k, target in targets.items() if in_one or target.suffix == ".zarr")
    if in_one and out not in targets.values() and any(Path(each).exists() for each in targets):
        from phaseface.jobs.store import nest

        nest(out, targets.values())

    def finish(source: str, items: Iterator[tuple[int, Any]]) -> None:
        if source in stores:
            from phaseface.jobs.store import finish

            count, height, width = finish(targets[source], counted(source, items))
        else:
            [(_, (height, width))], count = items, 1
        record = {"input": source, "out": str(targets[source]), "width": width, "height": height}
        length = f", {count} frames" * (count > 1)
        text = f"{source} -> {targets[source]} ({width}x{height}{length})"
        report(options, record | {"frames": count}, text)

    outer, inner = backends.threads(options, sources := list(targets))
    with backends.demodulator(options, design, inner) as demodulate:
        job = Extraction(
            demodulate=demodulate,
            design=design,
            arithmetic=_arithmetic(options),
            clip=shared.clip(options),
            size=backends.scaling(options),
            arrays=arrays,
            pool=options.pool,
            targets={source: target.absolute() for source, target in targets.items()},
            stores=stores,
            reuses=len(sources) > 1,
        )
        return for_each(
            running.run(job, sources, threads=outer, scheduler=options.scheduler), finish
        )


def _arrays(options: Namespace) -> tuple[str, ...]:
    wanted = shared.listed(options.arrays or ARRAYS)
    if unknown := [name for name in wanted or [""] if name not in ARRAYS]:
        raise InputError(f"--arrays takes {', '.join(ARRAYS)}, not {unknown[0]!r}")
    if options.frequency and options.backend != "float":
        raise InputError("--frequency needs --backend float")
    if options.out.suffix.lower() == ".png" and (options.arrays or options.pool > 1):
        raise InputError("--arrays and --pool do not apply to a picture")
    return tuple([name for name in ARRAYS if name in wanted] + ["frequency"] * options.frequency)


def _arithmetic(options: Namespace) -> str:
    if options.resize:
        return f"resized for {options.port} {options.size}"
    return "float" if options.backend == "float" else "integer"
