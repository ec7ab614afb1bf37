"""Write a core as one Verilog file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from phaseface_cli import options as shared
from phaseface_cli.output import DONE, report

if TYPE_CHECKING:
    from phaseface_hw.export.verilog import Export


def configure(parser: ArgumentParser) -> None:
    shared.add_core(parser)
    parser.add_argument("--size", type=shared.size, required=True, metavar="WxH")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--name", help="of the top module and its file (phaseface_CORE)")
    parser.add_argument(
        "--size-ports", action="store_true", help="take any frame size up to --size, from ports"
    )


def exported(options: Namespace) -> "Export":
    from phaseface_hw.export.verilog import export

    core = shared.core(options)
    return export(core, options.size, name=options.name, size_ports=options.size_ports)


def run(options: Namespace) -> int:
    verilog = exported(options).write(options.out)
    ports = options.out / "ports.json"
    report(options, {"verilog": str(verilog), "ports": str(ports)}, f"Wrote {verilog} and {ports}")
    return DONE
