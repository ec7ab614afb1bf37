"""cocotbext-axi's AXI4-Lite master, made to pause, and shielded from unknown values."""

import logging
from collections.abc import Coroutine, Sequence
from typing import TypeVar

import cocotb
from cocotb.handle import HierarchyObject
from cocotbext.axi import AxiLiteBus, AxiLiteMaster

from phaseface_sim.drivers.pins import Timekeeper, read

Result = TypeVar("Result")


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
        dut = self._dut
        for ready in (dut.s_axil_awready, dut.s_axil_wready, dut.s_axil_arready):
            read(ready)
        if read(dut.s_axil_bvalid):
            read(dut.s_axil_bresp)
        if read(dut.s_axil_rvalid):
            read(dut.s_axil_rresp)
            read(dut.s_axil_rdata)

    def _rest(self, is_resting: bool) -> None:
        """Held in its own reset, the master neither costs time nor reads the core."""
        for part in (self._master.write_if, self._master.read_if, *self._pauses):
            part.assert_reset(is_resting)
