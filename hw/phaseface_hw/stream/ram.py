"""The one kind of memory that every vendor's tools infer well."""

from typing import Any

from amaranth import Module
from amaranth.lib.memory import Memory, ReadPort, WritePort


def ram(m: Module, name: str, *, shape: Any, depth: int) -> tuple[WritePort, ReadPort]:
    """Add a memory to ``m`` whose user never depends on reading a word while writing it."""
    # Without the attribute, Yosys builds that case out of logic, right after the slow RAM output.
    memory = Memory(shape=shape, depth=max(depth, 2), init=[], attrs={"no_rw_check": 1})
    m.submodules[name] = memory
    return memory.write_port(), memory.read_port()
