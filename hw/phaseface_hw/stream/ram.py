"""The one kind of memory that every vendor's tools infer well."""

from typing import Any

from amaranth import Module
from amaranth.lib.memory import Memory, ReadPort, WritePort

RAM: dict[str, Any] = {"no_rw_check": 1}
"""Marks a memory whose user relies neither on its first contents, nor on reading a word while
writing it. Yosys would build that second case out of logic, right after the slow RAM output."""


def ram(
    m: Module, name: str, *, shape: Any, depth: int, in_logic: bool = False
) -> tuple[WritePort, ReadPort]:
    """Add a memory with one port of each kind to ``m``."""
    attrs = RAM | {"ram_style": "distributed"} if in_logic else RAM
    memory = Memory(shape=shape, depth=max(depth, 2), init=[], attrs=attrs)
    m.submodules[name] = memory
    return memory.write_port(), memory.read_port()
