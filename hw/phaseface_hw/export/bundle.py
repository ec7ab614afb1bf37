"""Everything that someone needs to use a core without phaseface."""

from pathlib import Path
from string import Template

import numpy as np

from phaseface.files import write_text
from phaseface.media.images import resize, sample_face, sample_photo
from phaseface.words import Planes, Word
from phaseface_hw.bus.axi_lite import AXI_LITE
from phaseface_hw.bus.register_map import c_header, register_map
from phaseface_hw.cores import Core
from phaseface_hw.export.datasheet import datasheet
from phaseface_hw.export.verilog import WAIVED, Export

_VECTOR_PIXELS = 4096
"""Of a frame that is larger, the testbench sends only the first lines."""
_FACE_SIDE = 60


def write_bundle(core: Core, exported: Export, folder: Path) -> list[Path]:
    name = exported.name
    sent, expected = _vectors(core, exported)
    waivers = [f'lint_off -rule {rule} -file "*{name}.v"' for rule in (*WAIVED, *_STYLE_RULES)]
    files = {
        f"{name}.vlt": "\n".join(["`verilator_config", *waivers, ""]),
        f"{name}_tb.v": _testbench(core, exported, len(sent), len(expected)),
        f"{name}_input.hex": "".join(sent),
        f"{name}_expected.hex": "".join(expected),
        f"{name}.core": _template("fusesoc.core").substitute(name=name, core=core.name),
        f"{name}.md": datasheet(core, exported),
    }
    if exported.ports["registers"]:
        files[f"{name}.h"] = c_header(name, register_map(core, exported.size))
    verilog = exported.write(folder)
    for file, text in files.items():
        write_text(folder / file, text)
    return [verilog, folder / "ports.json", *(folder / file for file in files)]


# What `verilator -Wall` says of any generated netlist.
_STYLE_RULES = ("DECLFILENAME", "UNUSEDSIGNAL", "PROCASSINIT", "VARHIDDEN", "BLKSEQ")


def _template(name: str) -> Template:
    return Template(Path(__file__).with_name(f"{name}.template").read_text())


def _vectors(core: Core, exported: Export) -> tuple[list[str], list[str]]:
    """Lines for ``$readmemh``. Above each word's data are ``tlast``, and then ``tuser``."""
    width, height = exported.size
    if core.lists:
        # Flat but for one face, so that a slow simulator has little but the pyramid to do.
        side = min(_FACE_SIDE, width, height)
        grey = np.pad(resize(sample_face(), (side, side)), [(0, height - side), (0, width - side)])
        checked = None
    else:
        unsettled = exported.ports["flush_lines"]
        lines = min(max(_VECTOR_PIXELS // width, core.blank_lines + unsettled + 2), height)
        grey = resize(sample_photo()[150:][: max(lines, 16)], (width, lines))
        checked = lines if lines == height else lines - unsettled
    planes = core.from_picture(grey)
    expected = core.model(planes)[:, :checked]
    return _lines(core.takes, planes, True), _lines(core.gives, expected, not core.lists)


def _lines(word: Word, planes: Planes, marks_start: bool) -> list[str]:
    flags = np.zeros(planes[0, :, :: word.pixels].shape, int)
    flags[:, -1] = 1
    flags[0, 0] |= 2 * marks_start
    data = word.pack(planes).reshape(flags.size, -1)[:, ::-1]
    return [f"{flag}{each.tobytes().hex()}\n" for flag, each in zip(flags.flat, data, strict=True)]


def _testbench(core: Core, exported: Export, inputs: int, outputs: int) -> str:
    source, sink, ports = exported.source, exported.sink, exported.ports
    others = {f"{sink.name}_tuser": "got[OUT_BITS+1]"} if sink.has_user else {}
    if ports["size_ports"]:
        others |= {"frame_width": f"16'd{ports['width']}", "frame_height": f"16'd{ports['height']}"}
    for name, member in AXI_LITE.members.items() if ports["registers"] else ():
        others[f"s_axil_{name}"] = f"{member.shape}'d0" if member.flow.name == "Out" else ""
    return _template("testbench.v").substitute(
        name=exported.name,
        sink=sink.name,
        in_bits=8 * source.bytes,
        out_bits=8 * sink.bytes,
        inputs=inputs,
        outputs=outputs,
        any_order=int(core.lists),
        patience=min(ports["longest_silence"] + 1000, (1 << 31) - 1),
        no_user="" if sink.has_user else "  assign got[OUT_BITS+1] = 1'b0;\n",
        others="".join(f",\n    .{port}({wire})" for port, wire in others.items()),
    )
