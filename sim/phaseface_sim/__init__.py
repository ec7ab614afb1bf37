"""Running exported Verilog in simulators, and comparing it with the golden models."""

from typing import TYPE_CHECKING

from phaseface.lazy import lazy_names

if TYPE_CHECKING:
    from phaseface_sim.backends import SerialBoard, Simulated, VirtualBoard

__all__ = ["SerialBoard", "Simulated", "VirtualBoard"]
__getattr__ = lazy_names(__name__, dict.fromkeys(__all__, "backends"))
