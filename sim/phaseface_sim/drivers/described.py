"""From an export's description back to its core, outside the simulator and inside it."""

import os
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

from phaseface.errors import InputError
from phaseface.files import parse_file, parse_json
from phaseface_hw.core import Core
from phaseface_hw.export.reading import read_export
from phaseface_hw.export.verilog import Export
from phaseface_hw.ports.base import Description

PORTS_VARIABLE = "PHASEFACE_PORTS"
"""The environment variable that holds the path of the description."""
CORE_VARIABLE = "PHASEFACE_CORE"
"""The one that says which core the bench is for, as :func:`described` takes it."""


@cache
def described(path: Path, wanted: str = "") -> tuple[Core, Export]:
    """The core and the export, without its Verilog, that this ``ports.json`` describes.

    It must be the core that is ``wanted``, if any is. One of the user's own cannot be made from a
    description, and is wanted as ``module:variable``.
    """

    def parse(content: bytes) -> Description:
        ports = parse_json(content)
        if not isinstance(ports, dict) or ports.get("format") != "phaseface-ports":
            raise InputError("this is not the description of an export")
        return ports | {key: str(ports[key]) for key in ("core", "module")}

    ports = parse_file(path, "description of an export", parse)
    if ":" in wanted:
        core: Core = resolve_name(wanted)
        if (core.name, core.design) != (ports["core"], ports.get("design")):
            raise InputError(f"{path}: this is not an export of {wanted}")
        return core, Export(ports["module"], "", dict(ports), core.input, core.output)
    verilog = path.with_name(f"{path.name.removesuffix('.ports.json')}.v")
    return read_export(wanted or ports["core"], [verilog], f"module {ports['module']}")


def under_test(module: str) -> tuple[Core, Export]:
    """What the environment says is being simulated, or else what ``MODULE.ports.json`` says."""
    path = os.environ.get(PORTS_VARIABLE) or f"{module}.ports.json"
    return described(Path(path), os.environ.get(CORE_VARIABLE, ""))
