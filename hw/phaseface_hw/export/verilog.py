"""A core as one self-contained Verilog-2005 file, with a description of its ports."""

import json
import re
import shlex
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from phaseface.cache import cached, digest
from phaseface.errors import InputError
from phaseface.settings import flag
from phaseface_hw.core import Core, Stock
from phaseface_hw.export.axi import AxiTop
from phaseface_hw.export.folders import write_files
from phaseface_hw.export.keywords import KEYWORDS
from phaseface_hw.export.netlist import generator_digest, to_verilog
from phaseface_hw.export.registers import register_map
from phaseface_hw.ports.base import Port
from phaseface_hw.ports.control import Registers, SizePorts
from phaseface_hw.ports.inputs import Input
from phaseface_hw.ports.stream import Output
from phaseface_hw.stream.video import Size

PORTS_VERSION = 2
"""Version 1 records no options, and its Verilog makes a source wait at the start of each frame."""


@dataclass(frozen=True)
class Export:
    name: str
    verilog: str
    ports: dict[str, Any]
    """Its description, as ``ports.json`` holds it."""
    source: Input
    sink: Output
    sources: dict[str, bytes] = field(default_factory=dict)
    """Copies of the files that it was made from, by name."""

    @property
    def size(self) -> Size:
        return self.ports["width"], self.ports["height"]

    @property
    def resizable(self) -> bool:
        """Whether ports or a register can set a frame size up to :attr:`size`."""
        writable = [each["name"] for each in self.ports["registers"] if each["access"] == "write"]
        return bool(self.ports["size_ports"]) or "size" in writable

    @property
    def takes_live_source(self) -> bool:
        """Whether it promises to hold ``tready`` for a source that leaves the stated blanking."""
        return bool(self.ports["version"] > 1)

    def write(self, folder: Path) -> Path:
        """Write ``NAME.v`` and its description, and return the path of the first."""
        return self.write_with(folder, {})[0]

    def write_with(
        self, folder: Path, others: Mapping[str, str], reserved: Iterable[str] = ()
    ) -> list[Path]:
        """Write the Verilog, its description and the ``others``, as :func:`write_files` does.

        The description is ``NAME.ports.json``, and ``ports.json`` too unless another export has it.
        """
        description, reserved = json.dumps(self.ports, indent=2) + "\n", list(reserved)
        files: dict[str, str | bytes] = {f"{self.name}.v": self.verilog}
        holder, version = _first_export(folder)
        if holder in (None, self.name):
            files["ports.json"] = description
        files |= {f"{self.name}.ports.json": description, **self.sources, **others}
        # Version 1 kept no ledger, so its files are known by their Verilog's first line.
        is_old = _is_version_1(folder, self.name)
        newer = (".ports.json", "_cocotb.py", "_registers.hex", *self.sources)
        owned = [name for name in [*files, *reserved] if is_old and not name.endswith(newer)]
        owned += ["ports.json"] * (version == 1)
        return write_files(folder, files, reserved=reserved, owned=owned)


def _first_export(folder: Path) -> tuple[str | None, object]:
    """The module that ``ports.json`` describes, if its Verilog is still there, and its version."""
    try:
        ports = json.loads((folder / "ports.json").read_bytes())
        version = ports["version"] if ports["format"] == "phaseface-ports" else None
        return ports["module"] if (folder / f"{ports['module']}.v").exists() else None, version
    except FileNotFoundError:
        return None, None
    except (OSError, ValueError, LookupError, TypeError):
        return "", None  # the user's own file


def _is_version_1(folder: Path, name: str) -> bool:
    with suppress(OSError), (folder / f"{name}.v").open("rb") as file:
        return file.readline(200).startswith(f"// {name}: the phaseface ".encode())
    return False


def export(
    core: Core,
    size: Size,
    *,
    name: str | None = None,
    size_ports: bool = False,
    registers: bool = False,
) -> Export:
    """Generate Verilog for frames of ``size``. With ports or registers for it, that is the most."""
    module = f"phaseface_{core.name}" if name is None else name
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]{0,99}", module) or module in KEYWORDS:
        raise InputError(f"{module!r:.120} cannot name a Verilog module")
    core.check_size(*size)
    if size_ports and not core.input.resizable:
        raise InputError(f"the {core.name} core is built for one frame size")
    if size_ports and registers:
        raise InputError("the frame size can come from ports or from registers, but not from both")
    options = size, module, size_ports, registers
    if isinstance(core.component, Stock):
        shell = [core.name, core.design, core.notice, core.thresholds]
        key = json.dumps([core.component.key, shell, repr((core.input, core.output)), options])

        def fill(folder: Path) -> None:
            (folder / "export.json").write_text(json.dumps(_generate(core, *options)))

        stored = cached(f"verilog/{digest(key, generator_digest())}", fill) / "export.json"
        verilog, ports = json.loads(stored.read_bytes())
    else:  # only elaborating a user's own component tells whether it has changed
        verilog, ports = json.loads(json.dumps(_generate(core, *options)))
    copies = {option: f"{module}_{option}{file.suffix}" for option, file in core.sources.items()}
    sources = {copies[option]: file.read_bytes() for option, file in core.sources.items()}
    return Export(
        module, verilog, ports | _origin(core, ports, copies), core.input, core.output, sources
    )


def export_ports(core: Core, size: Size, size_ports: bool, registers: bool) -> list[Port]:
    """The ports of an export's top module."""
    return [
        *[SizePorts()] * size_ports,
        core.input,
        core.output,
        *[Registers(register_map(core, size))] * registers,
    ]


def _origin(core: Core, ports: dict[str, Any], copies: dict[str, str]) -> dict[str, Any]:
    """How it was made. A file goes by the name of its copy, so that no path of the user's leaks."""
    options: dict[str, Any] = {}
    for option, value in (core.options or {}).items():
        is_file = option in copies and Path(value) == core.sources[option]
        options[option] = (
            copies[option] if is_file else str(value) if isinstance(value, Path) else value
        )
    words = ["phaseface", "export", core.name]
    shown = {"size": (ports["width"], ports["height"]), **options}
    if ports["module"] != f"phaseface_{core.name}":
        shown["name"] = ports["module"]
    for option, value in shown.items():
        text = "{}x{}".format(*value) if isinstance(value, tuple) else str(value)
        words += [flag(option), text]
    words += [flag(option) for option in ("size_ports", "registers") if ports[option]]
    command = shlex.join([*words, "--out", "."]) if core.options is not None else None
    return {"command": command, "options": options, "sources": copies}


def _generate(
    core: Core, size: Size, name: str, size_ports: bool, registers: bool
) -> tuple[str, dict[str, Any]]:
    component = core.component(largest=size)
    top = AxiTop(component, export_ports(core, size, size_ports, registers))
    ports = {
        "format": "phaseface-ports",
        "version": PORTS_VERSION,
        "core": core.name,
        "module": name,
        "design": core.design,
        "width": size[0],
        "height": size[1],
        "size_ports": size_ports,
        "pixels_per_clock": core.takes.pixels,
        **component.timing,
        "streams": {stream.name: stream.describe() for stream in (core.input, core.output)},
        "signals": {
            port: {"direction": member.flow.name.lower(), "width": member.shape}
            for port, member in top.signature.members.items()
        },
        "registers": [register.describe() for register in register_map(core, size) * registers],
    }
    most = "up to " * ((size_ports or registers) and core.input.resizable)
    lines = [
        # A comment that began with the name could be a pragma, such as "verilator...".
        f"// Module {name}: the phaseface {core.name} core, design {ports['design']},",
        f"// for frames of {most}{size[0]}x{size[1]}. Generated; see its ports.json.",
        "// The gateware is under the BSD-2-Clause licence.",
        *quoted(core.notice),
        to_verilog(top, name),
    ]
    return "\n".join(lines), ports


def quoted(notice: str) -> list[str]:
    """A data file's notice as comments that no tool can take for a directive or for code."""
    if not notice:
        return []
    printable = "".join(each if each.isprintable() or each == "\n" else " " for each in notice)
    plain = re.sub(r"[`\\]|\*(?=/)|(?<=/)\*", " ", printable)
    lines = [f"// | {line}".rstrip() for line in plain.strip("\n").split("\n")]
    return ["// The data built into it came with this notice:", *lines]
