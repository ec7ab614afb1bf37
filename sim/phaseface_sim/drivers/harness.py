"""All of an export's ports, with a reset and a watchdog. It knows nothing of what cores compute."""

import logging
import sys
import warnings
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import TypeVar, cast

import cocotb
import numpy as np
from cocotb.handle import HierarchyObject
from cocotb.task import Task
from cocotb.triggers import Event, First

from phaseface_sim.drivers.axi_lite import RegisterBus
from phaseface_sim.drivers.pins import PortFault, Timekeeper, pin, read
from phaseface_sim.drivers.streams import StreamSink, StreamSource
from phaseface_sim.traffic import DRAIN_CLOCKS, REPLY, Action, Beats, Outcome, Traffic

Result = TypeVar("Result")


class Harness:
    """Starts the clock, and drives the streams named ``source`` and ``sink`` and any registers."""

    def __init__(self, dut: HierarchyObject, source: str, sink: str) -> None:
        warnings.filterwarnings("ignore", category=DeprecationWarning, module="cocotbext")
        # cocotbext-axi would log every word.
        logging.getLogger(f"cocotb.{dut._name}.{source}").setLevel(logging.WARNING)
        logging.getLogger(f"cocotb.{dut._name}.{sink}").setLevel(logging.WARNING)
        self.dut, self.clock = dut, Timekeeper(dut)
        self.source = StreamSource(dut, source, self.clock)
        self.sink = StreamSink(dut, sink, self.clock)
        self.bus = RegisterBus(dut, self.clock) if hasattr(dut, "s_axil_awvalid") else None
        self.patience = 0
        """The core has hung after this many clocks with no transfer."""
        self.fault = ""
        """The first rule that the core has broken since its reset."""
        self._failed, self._reset_at = Event(), 0
        self._listening: Task[None] | None = None
        self._aresetn = pin(dut, "aresetn")
        self._aresetn.value = 1

    async def reset(self, *, closed: bool = True) -> None:
        """Reset the core for one clock, in which a ``closed`` one must not be ready for a word."""
        await self.clock.fall
        self.release()
        self.source.clear()
        self.sink.clear()
        self.fault = ""
        self._failed.clear()
        self._aresetn.value = 0
        await self.clock.rise
        if closed:
            await self._noting_faults(self._require_closed())
        await self.clock.fall
        self._aresetn.value = 1
        self._reset_at = self.clock.now
        self._listening = cocotb.start_soon(self._listen())

    async def _listen(self) -> None:
        await self._noting_faults(self.sink.run())

    def release(self) -> None:
        """Leave the streams to other drivers until the next reset. The clock goes on."""
        if self._listening:
            self._listening.cancel()

    async def _require_closed(self) -> None:
        if read(self.source.ready):
            raise PortFault("tready was high during reset")

    async def watch(self, work: Coroutine[None, None, Result]) -> Result:
        """Give the result of ``work``, or raise :class:`PortFault` as soon as the core has one."""
        task, clock = cocotb.start_soon(self._noting_faults(work)), self.clock
        clock.moved()
        while True:
            left = clock.progress + self.patience - clock.now
            await First(task.complete, self._failed.wait(), clock.timer(max(left, 0) + 1))
            if not task.done() and clock.now > clock.progress + self.patience:
                self.fault = self.fault or "the core hung"
            if self.fault:
                task.cancel()
                raise PortFault(self.fault)
            if task.done():
                return cast(Result, task.result())

    async def _noting_faults(self, work: Coroutine[None, None, Result]) -> Result | None:
        try:
            return await work
        except PortFault as fault:
            self.fault = self.fault or str(fault)
            self._failed.set()
            return None

    async def idle(self, clocks: int) -> None:
        """Send nothing for that many clocks."""
        self.clock.moved(rest=clocks)
        await self.clock.wait(clocks)

    async def drain(self) -> None:
        """Listen for a while with no stalls, to see whether anything more comes."""
        pauses, self.sink.pauses = self.sink.pauses, [False]
        try:
            await self.idle(DRAIN_CLOCKS)
        finally:
            self.sink.pauses = pauses

    def outcome(self, start: int = 0, stop: int | None = None) -> Outcome:
        """Those of the words that have come out since the reset, and any fault."""
        return Outcome(self.sink.beats(self.source.first or 0, start, stop), self.fault)

    async def play(self, traffic: Traffic) -> Outcome:
        """Reset the core, and send it all of this traffic. A fault is reported, and not raised."""
        self.source.pauses, self.sink.pauses = traffic.pauses.T.tolist()
        self.patience = traffic.patience
        early, beats = np.split(traffic.beats, [traffic.reset_after])
        replies: list[tuple[int, ...]] = []
        with suppress(PortFault):
            if len(early):
                await self.reset(closed=traffic.closed_in_reset)
                self.sink.room = sys.maxsize
                await self.watch(self.source.send(early))
                await self.watch(self.idle(traffic.reset_delay))
            await self.reset(closed=traffic.closed_in_reset)
            self.sink.room = traffic.most_beats
            await self.watch(self._play(beats, traffic, replies))
        return replace(self.outcome(), replies=np.array(replies, REPLY))

    async def _play(self, beats: Beats, traffic: Traffic, replies: list[tuple[int, ...]]) -> None:
        sent = 0
        for _, overlapping in groupby(traffic.accesses, lambda access: access["replies"]):
            assert self.bus
            batch = list(overlapping)
            await self.source.send(beats[sent : batch[0]["beats"]])
            sent = batch[0]["beats"]
            await self.sink.packets(batch[0]["packets"])
            replies += await self.bus.overlapping([self._access(each) for each in batch])
        await self.source.send(beats[sent:])
        await self.sink.packets(traffic.packets)
        await self.drain()

    async def _access(self, access: np.void) -> tuple[int, ...]:
        assert self.bus
        began, address, starts = self.clock.now, int(access["address"]), self.source.starts
        if access["action"] == Action.WRITE:
            reply = await self.bus.write(address, int(access["data"]), int(access["strobes"]))
        else:
            reply = await self.bus.read(address)
        period = starts[-1] - starts[-2] if len(starts) > 1 else 0
        return *reply, began - self._reset_at, self.clock.now - self._reset_at, period
