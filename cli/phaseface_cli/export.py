"""Write a core as Verilog, with a testbench, a datasheet and a FuseSoC file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from phaseface_cli import cores
from phaseface_cli import options as shared
from phaseface_cli.output import DONE, report

if TYPE_CHECKING:
    from phaseface_hw.core import Core
    from phaseface_hw.export.verilog import Export


def configure(parser: ArgumentParser) -> None:
    cores.add_core(parser)
    parser.add_argument("--size", type=shared.size, required=True, metavar="WxH")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--name", help="of the top module and its file (phaseface_CORE)")
    parser.add_argument(
        "--size-ports", action="store_true", help="take any frame size up to --size, from ports"
    )
    parser.add_argument("--registers", action="store_true", help="add AXI4-Lite registers")


def exported(options: Namespace, core: "Core") -> "Export":
    from phaseface_hw.export.verilog import export

    choices = {name: getattr(options, name) for name in ("name", "size_ports", "registers")}
    return export(core, options.size, **choices)


def run(options: Namespace) -> int:
    from phaseface_sim.bundle import write_bundle

    core = cores.core(options)
    files = [str(path) for path in write_bundle(core, exported(options, core), options.out)]
    record = {"verilog": files[0], "ports": files[1], "design": core.design, "files": files}
    report(options, record, "\n".join(f"Wrote {file}" for file in files))
    return DONE
