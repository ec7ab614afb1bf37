"""Synthesise and route a core, and report its speed and size."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from phaseface_cli import export
from phaseface_cli import options as shared
from phaseface_cli.output import CHECK_FAILED, DONE, progress, report


def configure(parser: ArgumentParser) -> None:
    export.configure(parser)
    parser.add_argument("--part", required=True, help="an ECP5, such as LFE5U-25F-8")
    parser.add_argument(
        "--clock-mhz",
        type=shared.within(float, 1, 2000),
        metavar="F",
        help="fail if slower than this",
    )
    parser.add_argument(
        "--seed", type=shared.within(int, 1, 2**31 - 1), default=1, help="for placement (1)"
    )


def run(options: Namespace) -> int:
    from phaseface_hw.export.build import Part, build

    part = Part.parse(options.part)
    exported = export.exported(options)
    with progress() as step:
        result = build(
            exported,
            part,
            options.out,
            clock_mhz=options.clock_mhz,
            seed=options.seed,
            progress=step,
        )
    text = (
        f"{exported.name} on {result.part}: {result.fmax_mhz} MHz, {result.luts} LUTs,"
        f" {result.ffs} flip-flops, {result.rams} RAM blocks, {result.dsps} multipliers"
    )
    if not result.meets_timing:
        text += f"\nFAILED: slower than {result.clock_mhz} MHz"
    report(options, asdict(result), text)
    return DONE if result.meets_timing else CHECK_FAILED
