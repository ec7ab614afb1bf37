"""Everything that someone needs to use a core without phaseface."""

from pathlib import Path

from phaseface.outs import out_folder
from phaseface_hw.bus.register_map import c_header
from phaseface_hw.core import Core
from phaseface_hw.export.datasheet import datasheet
from phaseface_hw.export.netlist import STYLE_RULES, WAIVED
from phaseface_hw.export.registers import register_map
from phaseface_hw.export.verilog import Export, export
from phaseface_hw.settings import ExportSettings
from phaseface_sim.drivers.bundled import bench_files
from phaseface_sim.testbench import template, testbench_files


def export_bundle(core: Core, settings: ExportSettings, folder: str | Path) -> list[Path]:
    """Write a core's Verilog with its datasheet and testbenches, as ``phaseface export`` does.

    Parameters
    ----------
    core
        From the catalogue, or your own.
    settings
        Its frame size, its name and its ports.
    folder
        Other exports may share it. No file of your own there is ever replaced.

    Returns
    -------
    list of Path
        The files: first the Verilog, then its description.

    Examples
    --------
    >>> from phaseface_hw.catalogue import make_core
    >>> export_bundle(make_core("integral"), ExportSettings(size=(16, 8)), "ip")[0].name
    'phaseface_integral.v'
    """
    folder = out_folder(folder)
    return write_bundle(core, export(core, **vars(settings)), folder)


def write_bundle(core: Core, exported: Export, folder: Path) -> list[Path]:
    """Write the bundle, and give its files: first the Verilog, and then its description."""
    name, files = exported.name, testbench_files(core, exported)
    vectors = [file for file in files if file.endswith(".hex")]
    copies = "\n".join(
        f'      - "{file}": {{file_type: user, copyto: "{file}"}}' for file in vectors
    )
    waivers = [
        f'// {why}\nlint_off -rule {rule} -file "*{name}.v"'
        for rule, why in (WAIVED | STYLE_RULES).items()
    ]
    files |= {
        f"{name}.vlt": "\n".join(["`verilator_config", *waivers, ""]),
        f"{name}.core": template("fusesoc.core").substitute(
            name=name, core=core.name, vectors=copies
        ),
        f"{name}.md": datasheet(core, exported),
        **bench_files(core, exported),
    }
    if exported.ports["registers"]:
        files[f"{name}.h"] = c_header(name, register_map(core, exported.size))
    return exported.write_with(folder, files)
