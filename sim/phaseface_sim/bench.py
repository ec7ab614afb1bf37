"""The cocotb bench. It runs inside the simulator, on the traffic that ``CocotbDriver`` leaves."""

import json
import logging
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

import cocotb
import numpy as np
from cocotb.clock import Clock
from cocotb.triggers import FallingEdge, RisingEdge
from cocotbext.axi import AxiStreamBus, AxiStreamFrame, AxiStreamSink, AxiStreamSource

from phaseface_sim.traffic import DRAIN_CLOCKS, Beats, Outcome, Traffic, received_beat


class Bench:
    """cocotbext-axi moves the data. This class keeps time, and holds the core to the rules."""

    def __init__(self, dut: Any, source: str, sink: str) -> None:
        self.dut = dut
        dut.aresetn.value = 1
        for channel in ("aw", "w", "ar") if hasattr(dut, "s_axil_awvalid") else ():
            getattr(dut, f"s_axil_{channel}valid").value = 0
        Clock(dut.aclk, 10, "ns").start(start_high=False)
        wires: dict[str, Any] = {"reset": dut.aresetn, "reset_active_level": False, "byte_lanes": 1}
        self.source = AxiStreamSource(AxiStreamBus.from_prefix(dut, source), dut.aclk, **wires)
        self.sink = AxiStreamSink(AxiStreamBus.from_prefix(dut, sink), dut.aclk, **wires)
        for end in (self.source, self.sink):
            end.log.setLevel(logging.ERROR)

    async def run(self, traffic: Traffic) -> Outcome:
        self.source.set_pause_generator(cycle(traffic.pauses[:, 0].tolist()))
        self.sink.set_pause_generator(cycle(traffic.pauses[:, 1].tolist()))
        if traffic.reset_after:
            await self.reset()
            self.send(traffic.beats[: traffic.reset_after + 1])
            await self._watch(traffic, traffic.beats[: traffic.reset_after], packets=0, drain=0)
        await self.reset()
        self.send(beats := traffic.beats[traffic.reset_after :])
        clocks, fault = await self._watch(traffic, beats, traffic.packets, DRAIN_CLOCKS)
        received = self.received(iter(clocks))
        if len(received) < len(clocks):
            fault = fault or "words came after the final tlast"
        return Outcome(received, fault)

    async def reset(self) -> None:
        """For one clock."""
        await FallingEdge(self.dut.aclk)
        self.dut.aresetn.value = 0
        await FallingEdge(self.dut.aclk)
        self.dut.aresetn.value = 1
        self.source.clear()
        self.sink.clear()

    def send(self, beats: Beats) -> None:
        for packet in np.split(beats, np.flatnonzero(beats["last"][:-1]) + 1):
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

    async def _watch(
        self, traffic: Traffic, beats: Beats, packets: int, drain: int
    ) -> tuple[list[int], str]:
        """Run until the beats are in and the packets are out. Gives each output beat's clock."""
        source, sink = self.source.bus, self.sink.bus
        flags = [getattr(sink, name) for name in ("tdata", "tlast", "tuser") if hasattr(sink, name)]
        sizes = beats[["width", "height"]].tolist() if hasattr(self.dut, "frame_width") else []
        clocks: list[int] = []
        clock = sent = idle = 0
        waiting = None
        while len(clocks) < traffic.most_beats:
            finished = packets <= 0 and sent == len(beats)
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
            gives = bool(offered and sink.tready.value)
            waiting = None if gives else offered
            if gives:
                clocks.append(clock)
                packets -= bool(sink.tlast.value)
            sent += takes
            clock += sent > 0
            idle = 0 if takes or gives or finished else idle + 1
            if idle > traffic.patience:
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
        np.savez(f"outcome{number}.npz", beats=outcome.beats, fault=outcome.fault)
