"""From Verilog that was exported earlier, back to the core that it should equal."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from phaseface.errors import InputError
from phaseface.files import parse_file, parse_json, require_format
from phaseface.settings import flag
from phaseface_hw.catalogue import make_core
from phaseface_hw.core import Core
from phaseface_hw.export.verilog import PORTS_VERSION, Export, export
from phaseface_hw.settings import CoreOptions

_KEYS = ["core", "module", "design", "width", "height", "size_ports", "registers", "streams"]


def read_export(
    name: str, files: Sequence[Path], verilog: str, given: CoreOptions | None = None
) -> tuple[Core, Export]:
    """The core ``name`` as the description beside these files records it, and their ``verilog``.

    Options that are ``given`` replace the recorded ones, but must lead to the same design.
    """
    given = given or CoreOptions()
    path, ports = _description(name, files, verilog)
    try:
        core = _core(name, path, ports, given)
        fresh = export(
            core,
            (int(ports["width"]), int(ports["height"])),
            name=str(ports["module"]),
            size_ports=bool(ports["size_ports"]),
            registers=bool(ports["registers"]),
        )
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
        raise InputError(f"{path}: damaged description of an export: {error}") from None
    if ports["streams"] != fresh.ports["streams"]:
        raise InputError(
            f"{path}: these are not the ports of {name} with these options{_made(ports)}"
        )
    return core, replace(fresh, verilog=verilog, ports=fresh.ports | {"version": ports["version"]})


def _core(name: str, path: Path, ports: dict[str, Any], given: CoreOptions) -> Core:
    recorded = dict(ports.get("options", {}))
    for option, file in ports.get("sources", {}).items():
        if (copy := path.with_name(file)).is_file():
            recorded[option] = copy
    if ports.get("pixels_per_clock", 1) > 1:
        recorded["pixels_per_clock"] = ports["pixels_per_clock"]
    core = make_core(name, CoreOptions(**recorded | given.given()))
    if ports["version"] == 1 and core.design != ports["design"] and "design" in core.sources:
        # Version 1 records no options, and its default design was this one.
        recorded["design"] = "thesis"
        core = make_core(name, CoreOptions(**recorded | given.given()))
    if core.design != ports["design"]:
        differing = [flag(option) for option in given.given()]
        cause = f"with {' and '.join(differing) or 'its options'} the model has"
        advice = _made(ports) or "; it records no options, so give those that it was exported with"
        has = f"the Verilog has design {ports['design']!s:.20}"
        raise InputError(f"{path}: {has}, but {cause} {core.design}{advice}")
    return core


def _made(ports: dict[str, Any]) -> str:
    return f"; it was made by: {ports['command']!s:.500}" if ports.get("command") else ""


def _description(name: str, files: Sequence[Path], verilog: str) -> tuple[Path, dict[str, Any]]:
    """The first file's own description, or else any beside the files whose module they define."""
    folders = dict.fromkeys(file.parent for file in files)
    paths = [file.with_suffix(".ports.json") for file in files]
    paths += [path for folder in folders for path in sorted(folder.glob("*ports.json"))]
    modules, others = set(re.findall(r"\bmodule\s+(\w+)", verilog)), []
    for path in filter(_is_description, dict.fromkeys(paths)):
        ports = parse_file(path, "description of an export", _parse)
        if str(ports["module"]) in modules:
            if ports["core"] == name:
                return path, ports
            others.append(
                f"{path}: these are not the ports of {name}, but of {ports['core']!s:.20}"
            )
    missing = f"{files[0]}: no ports.json beside it describes a module that it defines"
    raise InputError(others[0] if others else missing)


def _is_description(path: Path) -> bool:
    return path.is_file() and (path.name == "ports.json" or path.name.endswith(".ports.json"))


def _parse(content: bytes) -> dict[str, Any]:
    ports = parse_json(content)
    is_first = isinstance(ports, dict) and ports.get("version") == 1
    require_format(ports, "ports", 1 if is_first else PORTS_VERSION, _KEYS)
    return dict(ports)
