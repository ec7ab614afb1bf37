"""Demodulate pictures and videos into amplitude, phase, FM and channel."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from phaseface.errors import InputError
from phaseface_cli import backends, outs
from phaseface_cli import options as shared
from phaseface_cli.output import counted, for_each, report

ARRAYS = ("amplitude", "phase", "fm", "channel")
_COST = (
    "A feature store of video costs about 4.3 bytes a pixel: 120 GB for an hour of 960x540 at 15 "
    "frames/s. An .npz costs 13 bytes a pixel. --arrays, --pool, --size and --stride cut that, and "
    "a job that will not fit on its disk is refused before it starts."
)


def configure(parser: ArgumentParser) -> None:
    shared.add_inputs(parser)
    add = parser.add_argument
    parser.epilog = _COST
    add("--out", type=Path, required=True, metavar="PATH", help="FILE.npz, .png, .zarr or a folder")
    add("--backend", choices=["model", "float", "rtl", "board"], default="model")
    add("--arrays", nargs="+", metavar="NAME", help=f"to keep, of {', '.join(ARRAYS)} (all)")
    add("--frequency", action="store_true", help="add the phase gradient (float only)")
    add(
        "--pool",
        type=shared.within(int, 1, shared.MAX_SIDE),
        default=1,
        metavar="N",
        help="keep one value for each NxN block (1)",
    )
    shared.add_design(parser)
    shared.add_pixels_per_clock(parser)
    backends.add_board(parser)


def run(options: Namespace) -> int:
    with outs.inputs(options) as found:
        return _run(options, found)


def _run(options: Namespace, found: list[tuple[str, Path]]) -> int:
    from phaseface.jobs.extracting import design_to_resume, extract, plan
    from phaseface.jobs.extraction import Extraction

    backends.check(options)
    arrays = _arrays(options)
    nested = len(found) > 1 or Path(options.inputs[0]).is_dir()
    targets, stores = plan(outs.given(options)[0], found, nested=nested)
    begun = (targets[source] for source in stores)
    design = shared.design(options) if options.design else design_to_resume(begun)

    def finish(source: str, complete: Callable[[], tuple[int, ...]]) -> None:
        count, height, width = complete()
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
        results = extract(
            job, options.out, threads=outer, scheduler=options.scheduler, watch=counted
        )
        with closing(results):
            return for_each(results, finish)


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
