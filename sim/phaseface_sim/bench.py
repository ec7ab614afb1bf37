"""The cocotb bench. It runs inside the simulator, on the traffic that ``CocotbDriver`` leaves."""

import json
import logging
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, groupby
from pathlib import Path
from typing import Any

import cocotb
import numpy as np
from cocotb.clock import Clock
from cocotb.triggers import FallingEdge, RisingEdge
from cocotbext.axi import (
    AxiLiteBus,
    AxiLiteMaster,
    AxiStreamBus,
    AxiStreamFrame,
    AxiStreamSink,
    AxiStreamSource,
)

from phaseface_sim.traffic import (
    DRAIN_CLOCKS,
    REPLY,
    Action,
    Beats,
    Outcome,
    Traffic,
    received_beat,
)


class Bench:
    """cocotbext-axi moves the data. This class keeps time, and holds the core to the rules."""

    def __init__(self, dut: Any, source: str, sink: str) -> None:
        self.dut = dut
        dut.aresetn.value = 1
        Clock(dut.aclk, 10, "ns").start(start_high=False)
        wires: dict[str, Any] = {"reset": dut.aresetn, "reset_active_level": False, "byte_lanes": 1}
        self.source = AxiStreamSource(AxiStreamBus.from_prefix(dut, source), dut.aclk, **wires)
        self.sink = AxiStreamSink(AxiStreamBus.from_prefix(dut, sink), dut.aclk, **wires)
        for end in (self.source, self.sink):
            end.log.setLevel(logging.ERROR)

        self.manager = self._manager() if hasattr(dut, "s_axil_awvalid") else None
        self._begin()

    def _manager(self) -> AxiLiteMaster:
        dut = self.dut
        manager = AxiLiteMaster(AxiLiteBus.from_prefix(dut, "s_axil"), dut.aclk, dut.aresetn, False)
        writes, reads = manager.write_if, manager.read_if
        writes.aw_channel.set_pause_generator(cycle([1, 1, 0]))
        writes.w_channel.set_pause_generator(cycle([1, 1, 1, 0, 0]))
        for channel in (writes.b_channel, reads.r_channel):
            channel.set_pause_generator(cycle([1] * 11 + [0]))
        for side in (writes, reads):
            side.log.setLevel(logging.ERROR)
        return manager

    def _begin(self) -> None:
        self._age = self._packets = 0
        self._starts: list[int] = []
        self._replies: list[tuple[int, ...]] = []

    async def run(self, traffic: Traffic) -> Outcome:
        self.source.set_pause_generator(cycle(traffic.pauses[:, 0].tolist()))
        self.sink.set_pause_generator(cycle(traffic.pauses[:, 1].tolist()))
        early, beats = np.split(traffic.beats, [traffic.reset_after])
        if len(early):
            await self.reset()
            sending = cocotb.start_soon(self._drive(early, traffic))
            await self._watch(
                replace(traffic, packets=0, accesses=traffic.accesses[:0]),
                early,
                traffic.reset_delay,
            )
            sending.cancel()
        if await self.reset() and traffic.closed_in_reset:
            return Outcome(self.received(iter([])), "tready was high during reset")
        sending = cocotb.start_soon(self._play(beats, traffic))
        clocks, fault = await self._watch(traffic, beats, DRAIN_CLOCKS)
        sending.cancel()
        received = self.received(iter(clocks))
        if len(received) < len(clocks):
            fault = fault or "words came after the final tlast"
        return Outcome(received, fault, np.array(self._replies, REPLY))

    async def reset(self) -> bool:
        """For one clock. Says whether the core was ready for a word meanwhile."""
        await FallingEdge(self.dut.aclk)
        self.dut.aresetn.value = self.source.bus.tvalid.value = 0
        await RisingEdge(self.dut.aclk)
        was_ready = self.source.bus.tready.value != 0
        await FallingEdge(self.dut.aclk)
        self.dut.aresetn.value = 1
        self.source.clear()
        self.sink.clear()
        self._begin()
        return was_ready

    async def _play(self, beats: Beats, traffic: Traffic) -> None:
        if not len(traffic.accesses) and not beats["live"].any():
            return self.send(beats)
        done = 0
        for _, overlapping in groupby(traffic.accesses, lambda access: access["replies"]):
            batch = list(overlapping)
            await self._drive(beats[done : batch[0]["beats"]], traffic)
            done = batch[0]["beats"]
            while self._packets < batch[0]["packets"]:
                await RisingEdge(self.dut.aclk)
            for task in [cocotb.start_soon(self._access(access)) for access in batch]:
                self._replies.append(await task)
        await self._drive(beats[done:], traffic)

    async def _drive(self, beats: Beats, traffic: Traffic) -> None:
        """cocotbext-axi's source can neither keep to a video timing, nor stop in mid-line."""
        bus, edge = self.source.bus, RisingEdge(self.dut.aclk)
        pauses = cycle(traffic.pauses[:, 0].tolist())
        while self._age < 2:  # the source of cocotbext-axi lets go a clock after a reset
            await edge
        for beat in beats:
            bus.tvalid.value = 0
            for _ in range(beat["idle"]):
                await edge
            while not beat["live"] and next(pauses):
                await edge
            bus.tdata.value = int.from_bytes(beat["data"], "little")
            bus.tuser.value, bus.tlast.value = int(beat["user"]), int(beat["last"])
            bus.tvalid.value = 1
            await edge
            while not bus.tready.value:
                await edge
        bus.tvalid.value = 0

    async def _access(self, access: np.void) -> tuple[int, ...]:
        assert self.manager
        began, address = self._age, int(access["address"])
        if access["action"] == Action.WRITE:
            lanes = [byte for byte in range(4) if access["strobes"] >> byte & 1]
            data = access["data"].tobytes()[lanes[0] : lanes[-1] + 1]
            reply, word = await self.manager.write(address + lanes[0], data), 0
        else:
            reply = await self.manager.read(address, 4)
            word = int.from_bytes(reply.data, "little")
        period = self._starts[-1] - self._starts[-2] if len(self._starts) > 1 else 0
        return int(reply.resp), word, began, self._age, period

    def send(self, beats: Beats) -> None:
        for packet in np.split(beats, np.flatnonzero(beats["last"][:-1]) + 1) * bool(len(beats)):
            words = [int.from_bytes(data, "little") for data in packet["data"]]
            self.source.send_nowait(AxiStreamFrame(words, tuser=packet["user"].tolist()))

    def received(self, clocks: Iterator[int]) -> Beats:
        size = len(self.sink.bus.tdata) // 8
        words = []
        while not self.sink.empty():
            packet = self.sink.recv_nowait(compact=False)
            users = packet.tuser or [0] * len(packet)
            for number, (user, data) in enumerate(zip(users, packet.tdata, strict=True), 1):
                data_bytes = list(data.to_bytes(size, "little"))
                words.append((user, number == len(packet), next(clocks, 0), data_bytes))
        return np.array(words, received_beat(size))

    async def _watch(self, traffic: Traffic, beats: Beats, drain: int) -> tuple[list[int], str]:
        """Run until the beats are in and the packets are out. Gives each output beat's clock."""
        source, sink = self.source.bus, self.sink.bus
        flags = [getattr(sink, name) for name in ("tdata", "tlast", "tuser") if hasattr(sink, name)]
        sizes = beats[["width", "height"]].tolist() if hasattr(self.dut, "frame_width") else []
        clocks: list[int] = []
        clock = sent = idle = answered = 0
        waiting = None
        while len(clocks) < traffic.most_beats:
            is_out = self._packets >= traffic.packets and answered == len(traffic.accesses)
            finished = is_out and sent == len(beats)
            if finished:
                if not drain:
                    break
                drain -= 1
            if sent < len(sizes):
                self.dut.frame_width.value, self.dut.frame_height.value = sizes[sent]
            await RisingEdge(self.dut.aclk)
            offered = [flag.value for flag in flags] if sink.tvalid.value else None
            if waiting and offered != waiting:
                return clocks, "the output changed while it was stalled"
            takes = bool(source.tvalid.value and source.tready.value)
            if source.tvalid.value and not takes and beats["live"][sent]:
                return clocks, "tready fell, so a source that cannot wait lost a word"
            if takes and source.tuser.value:
                self._starts.append(self._age)
            gives = bool(offered and sink.tready.value)
            waiting = None if gives else offered
            if gives:
                clocks.append(clock)
                self._packets += bool(sink.tlast.value)
            sent += takes
            clock += sent > 0
            self._age += 1
            idle = 0 if takes or gives or finished or len(self._replies) > answered else idle + 1
            answered = len(self._replies)
            if idle > traffic.patience + (int(beats["idle"][sent]) if sent < len(beats) else 0):
                return clocks, "the core hung"
        return clocks, ""


@cocotb.test()
async def replay(dut: Any) -> None:
    job = json.loads(Path("job.json").read_text())
    bench = Bench(dut, job["source"], job["sink"])
    for number in range(job["count"]):
        with np.load(f"traffic{number}.npz") as stored:
            fields: dict[str, Any] = {k: v if v.ndim else int(v) for k, v in stored.items()}
        outcome = await bench.run(Traffic(**fields))
        np.savez(f"outcome{number}.npz", **vars(outcome))
