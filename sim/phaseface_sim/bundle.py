"""Everything that someone needs to use a core without phaseface."""

from pathlib import Path

from phaseface_hw.bus.register_map import c_header, register_map
from phaseface_hw.core import Core
from phaseface_hw.export.datasheet import datasheet
from phaseface_hw.export.netlist import STYLE_RULES, WAIVED
from phaseface_hw.export.verilog import Export
from phaseface_sim.testbench import template, testbench_files


def write_bundle(core: Core, exported: Export, folder: Path) -> list[Path]:
    """Write the bundle, and give its files: first the Verilog, and then its description."""
    name, files = exported.name, testbench_files(core, exported)
    vectors = [file for file in files if file.endswith(".hex")]
    copies = "\n".join(
        f'      - "{file}": {{file_type: user, copyto: "{file}"}}' for file in vectors
    )
    waivers = [f'lint_off -rule {rule} -file "*{name}.v"' for rule in (*WAIVED, *STYLE_RULES)]
    files |= {
        f"{name}.vlt": "\n".join(["`verilator_config", *waivers, ""]),
        f"{name}.core": template("fusesoc.core").substitute(
            name=name, core=core.name, vectors=copies
        ),
        f"{name}.md": datasheet(core, exported),
    }
    if exported.ports["registers"]:
        files[f"{name}.h"] = c_header(name, register_map(core, exported.size))
    return exported.write_with(folder, files)
