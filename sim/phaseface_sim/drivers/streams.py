"""An AXI4-Stream source and sink for video, which also hold the core to the protocol's rules.

Unlike cocotbext-axi's, they can keep to a camera's timing, stop in mid-line and report an unknown
value. Each sleeps while it has nothing to do.
"""

import numpy as np
from cocotb.handle import HierarchyObject
from cocotb.triggers import Event, ValueChange

from phaseface_sim.drivers.pins import PortFault, Timekeeper, pin, read
from phaseface_sim.traffic import Beats, received_beat


class StreamSource:
    """Drives the stream ``name``, and ``frame_width`` and ``frame_height`` if the core has them."""

    def __init__(self, dut: HierarchyObject, name: str, clock: Timekeeper) -> None:
        self._clock = clock
        self.valid, self.ready = pin(dut, f"{name}_tvalid"), pin(dut, f"{name}_tready")
        pins = [f"{name}_t{signal}" for signal in ("data", "user", "last")]
        pins += ["frame_width", "frame_height"] * hasattr(dut, "frame_width")
        self._payload = [pin(dut, each) for each in pins]
        self.pauses = [False]
        """For each clock, over and over: whether to leave a gap."""
        self.clear()

    def clear(self) -> None:
        """Drive zeros, and forget what was sent."""
        for signal in [self.valid, *self._payload]:
            signal.value = 0
        self.first: int | None = None
        """The clock that took the first word."""
        self.starts: list[int] = []
        """The clocks that took a start of frame."""

    async def send(self, beats: Beats) -> None:
        """Return when the core has taken the last of these beats."""
        clock, pauses = self._clock, self.pauses
        driven: tuple[int | None, ...] = (None,) * len(self._payload)
        is_valid, now = False, clock.now
        rows = beats[["user", "last", "width", "height", "live", "idle"]].tolist()
        for data, (user, last, width, height, live, gap) in zip(beats["data"], rows, strict=True):
            while not live and pauses[(now + gap) % len(pauses)]:
                gap += 1
            if gap:
                self.valid.value = is_valid = False
                clock.moved(rest=gap)
                await clock.wait(gap)
            # A write costs far more than a comparison.
            word = int.from_bytes(data, "little"), user, last, width, height
            for signal, old, new in zip(self._payload, driven, word, strict=False):
                if new != old:
                    signal.value = new
            if not is_valid:
                self.valid.value = True
            driven, is_valid = word, True

            await clock.rise
            while not read(self.ready):
                if live:
                    raise PortFault("tready fell, so a source that cannot wait lost a word")
                await ValueChange(self.ready)
                await clock.rise
            now = clock.moved()
            if self.first is None:
                self.first = now
            if user:
                self.starts.append(now)
        self.valid.value = False


class StreamSink:
    """Takes and keeps every word of the stream ``name``."""

    def __init__(self, dut: HierarchyObject, name: str, clock: Timekeeper) -> None:
        self._clock, self._packet_ended = clock, Event()
        self.valid, self.ready = pin(dut, f"{name}_tvalid"), pin(dut, f"{name}_tready")
        pins = [f"{name}_t{signal}" for signal in ("data", "last", "user")]
        self._payload = [pin(dut, each) for each in pins if hasattr(dut, each)]
        self.pauses = [False]
        """For each clock, over and over: whether to stall."""
        self.clear()

    def clear(self) -> None:
        """Stall, and forget what was received."""
        self.ready.value = False
        self._words: list[tuple[int, ...]] = []
        self.ends: list[int] = []
        """How many words had come at each ``tlast``."""
        self.room = 0
        """The most words that the core could have reason to give."""

    async def run(self) -> None:
        """Take words until cancelled."""
        clock, was_ready, stalled = self._clock, False, None
        while True:
            is_ready = not self.pauses[clock.now % len(self.pauses)]
            if is_ready != was_ready:
                self.ready.value = was_ready = is_ready
            await clock.rise
            word = [read(signal) for signal in self._payload] if read(self.valid) else None
            if stalled and word != stalled:
                raise PortFault("the output changed while it was stalled")
            stalled = None if is_ready else word
            if not word:
                await ValueChange(self.valid)
            elif is_ready:
                self._keep(*word)

    def _keep(self, data: int, last: int, user: int = 0) -> None:
        self._words.append((user, last, self._clock.moved(), data))
        if len(self._words) > self.room:
            raise PortFault("the core gave too many words")
        if last:
            self.ends.append(len(self._words))
            self._packet_ended.set()

    async def packets(self, count: int) -> None:
        """Wait until ``tlast`` has come that many times in all."""
        while len(self.ends) < count:
            self._packet_ended.clear()
            await self._packet_ended.wait()

    def beats(self, origin: int, start: int = 0, stop: int | None = None) -> Beats:
        """Those words, with their clocks counted from ``origin``."""
        size = len(self._payload[0]) // 8
        rows = [
            (user, last, max(clock - origin, 0), list(data.to_bytes(size, "little")))
            for user, last, clock, data in self._words[start:stop]
        ]
        return np.array(rows, received_beat(size))
