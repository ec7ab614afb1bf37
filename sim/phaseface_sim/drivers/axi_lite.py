"""cocotbext-axi's AXI4-Lite master, made to pause, and shielded from unknown values."""

import logging
from collections.abc import Coroutine, Sequence
from typing import TypeVar

import cocotb
from cocotb.handle import HierarchyObject
from cocotbext.axi import AxiLiteBus, AxiLiteMaster

from phaseface_sim.drivers.pins import Timekeeper, pin, read

Result = TypeVar("Result")

_OUTPUTS = {
    "awready": [],
    "wready": [],
    "arready": [],
    "bvalid": ["bresp"],
    "rvalid": ["rresp", "rdata"],
}
"""The core's handshakes, each with the outputs that must be known while it is high."""


class RegisterBus:
    """Drives ``s_axil_*``. Make each access inside :meth:`overlapping`."""

    def __init__(self, dut: HierarchyObject, clock: Timekeeper) -> None:
        self._dut, self._clock = dut, clock
        logging.getLogger(f"cocotb.{dut._name}.s_axil").setLevel(logging.ERROR)
        self._master = AxiLiteMaster(AxiLiteBus.from_prefix(dut, "s_axil"), dut.aclk)
        writes, reads = self._master.write_if, self._master.read_if
        # The periods differ, so that address and data come in every order, and replies wait.
        self._pauses = {
            writes.aw_channel: [True, True, False],
            writes.w_channel: [True, True, True, False, False],
            writes.b_channel: [True] * 11 + [False],
            reads.ar_channel: [False],
            reads.r_channel: [True] * 11 + [False],
        }
        self._rest(True)

    async def write(self, address: int, data: int, strobes: int = 0b1111) -> tuple[int, int]:
        """Write the neighbouring bytes that ``strobes`` marks, and give the response and zero."""
        lanes = [byte for byte in range(4) if strobes >> byte & 1]
        part = data.to_bytes(4, "little")[lanes[0] : lanes[-1] + 1]
        reply = await self._master.write(address + lanes[0], part)
        self._clock.moved()
        return int(reply.resp), 0

    async def read(self, address: int) -> tuple[int, int]:
        """Give the response and the data."""
        reply = await self._master.read(address, 4)
        self._clock.moved()
        return int(reply.resp), int.from_bytes(reply.data, "little")

    async def overlapping(self, accesses: Sequence[Coroutine[None, None, Result]]) -> list[Result]:
        """Start all these accesses at once, and give their results."""
        self._rest(False)
        tasks = [cocotb.start_soon(each) for each in accesses]
        try:
            while not all(task.done() for task in reversed(tasks)):
                self._check_outputs()
                now = self._clock.now
                for channel, pauses in self._pauses.items():
                    channel.pause = pauses[now % len(pauses)]
                await self._clock.fall  # half a clock before the master reads the same outputs
            return [task.result() for task in tasks]
        finally:
            for task in tasks:
                task.cancel()
            self._rest(True)

    def _check_outputs(self) -> None:
        for handshake, payload in _OUTPUTS.items():
            if read(pin(self._dut, f"s_axil_{handshake}")):
                for signal in payload:
                    read(pin(self._dut, f"s_axil_{signal}"))

    def _rest(self, is_resting: bool) -> None:
        """Held in its own reset, the master neither costs time nor reads the core."""
        for part in (self._master.write_if, self._master.read_if, *self._pauses):
            part.assert_reset(is_resting)
