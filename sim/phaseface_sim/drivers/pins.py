"""The clock, and reading a core's outputs without trusting them."""

from typing import cast

from cocotb.clock import Clock
from cocotb.handle import HierarchyObject, LogicObject
from cocotb.triggers import FallingEdge, RisingEdge, Timer
from cocotb.utils import get_sim_steps, get_sim_time

_PERIOD_NS = 20


class PortFault(AssertionError):
    """The core hung, lost a word, gave an unknown value, or broke a rule of AXI."""


def pin(dut: HierarchyObject, name: str) -> LogicObject:
    """Give the port of that name, whatever its width."""
    return cast(LogicObject, dut[name])


def read(signal: LogicObject) -> int:
    """Give the value of an output, which must have no unknown or undriven bit."""
    bits = str(signal.value)
    try:
        return int(bits, 2)
    except ValueError:
        lowest = len(bits) - len(bits.rstrip("01"))
        state = "undriven (Z)" if bits[-1 - lowest] == "Z" else "unknown (X)"
        where = f"bit {lowest} of " * (len(bits) > 1)
        raise PortFault(f"{where}{signal._name} is {state}") from None


class Timekeeper:
    """Drives ``aclk`` from inside the simulator, so that a clock with no work runs no Python."""

    def __init__(self, dut: HierarchyObject) -> None:
        aclk = pin(dut, "aclk")
        self.rise, self.fall = RisingEdge(aclk), FallingEdge(aclk)
        self._period, self._origin = get_sim_steps(_PERIOD_NS, "ns"), get_sim_time()
        self.progress = 0
        """The last clock that moved a word, or up to which none is expected to move."""
        Clock(aclk, self._period, impl="gpi").start(start_high=False)

    @property
    def now(self) -> int:
        """The number of this clock."""
        return int(get_sim_time() - self._origin) // self._period

    def moved(self, rest: int = 0) -> int:
        """Note that the core is alive and will be left to ``rest``, and give :attr:`now`."""
        now = self.now
        self.progress = max(self.progress, now + rest)
        return now

    def timer(self, clocks: int) -> Timer:
        """A trigger that fires between two edges, just after that many clocks."""
        return Timer(clocks * self._period + self._period // 4)

    async def wait(self, clocks: int) -> None:
        """Wait for that many rising edges."""
        if clocks > 1:
            await self.rise
            await self.timer(clocks - 2)
        if clocks:
            await self.rise
