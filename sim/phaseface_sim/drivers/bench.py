"""What a cocotb test works with: frames in, frames out, and the golden model to compare with."""

from collections import deque
from collections.abc import Coroutine
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal, Self

import cocotb
import numpy as np
from cocotb.handle import HierarchyObject
from cocotbext.axi import AxiResp
from numpy.typing import ArrayLike

from phaseface.media.grey import as_grey
from phaseface.words import Planes
from phaseface_hw.core import Core
from phaseface_hw.export.verilog import Export
from phaseface_hw.ports.stream import Output
from phaseface_sim.drivers.axi_lite import RegisterBus
from phaseface_sim.drivers.described import under_test
from phaseface_sim.drivers.harness import Harness
from phaseface_sim.drivers.pins import PortFault, pin
from phaseface_sim.frames import SentFrame, frame
from phaseface_sim.traffic import Beats, Outcome
from phaseface_sim.trials import Trial, noise, pauses
from phaseface_sim.verify import golden, judge, traffic, with_accesses

_MOST_SMALL_PIXELS = 1500
_SIZE_PORTS = "frame_height", "frame_width"


@dataclass(frozen=True, eq=False)
class Received:
    """What the core gave for one frame. ``received["fm"]`` is that field, as ``[row][column]``."""

    frame: SentFrame
    outcome: Outcome
    port: Output

    @property
    def planes(self) -> Planes:
        """All the fields, as ``[field][row][column]``. A list of windows is one row."""
        lines = self.frame.lines_due or self.frame.planes.shape[1]
        return self.port.planes(self.outcome.beats["data"], lines)

    def __getitem__(self, field: str) -> Planes:
        return self.planes[[each.name for each in self.port.word.fields].index(field)]


class Bench:
    """An exported core under test, and its golden model. Each test makes one with :meth:`start`.

    A hang, a lost word, an unknown output or a breach of AXI's rules fails the test at any step.
    """

    def __init__(self, dut: HierarchyObject, core: Core, exported: Export) -> None:
        for port, signal in exported.ports["signals"].items():
            if not hasattr(dut, port) or len(pin(dut, port)) != signal["width"]:
                raise AssertionError(f"{dut._name} needs a {signal['width']}-bit port {port}")
        self.core, self.exported = core, exported
        self.random = np.random.default_rng(cocotb.RANDOM_SEED)
        self.harness = Harness(dut, exported.source.name, exported.sink.name)
        self.harness.patience = traffic(Trial("", []), exported).patience
        self.registers = {each["name"]: each for each in exported.ports["registers"]}
        """Each register's entry in ``ports.json``, by name."""
        self._due = deque[SentFrame]()

    @classmethod
    async def start(cls, dut: HierarchyObject) -> Self:
        """Start the clock and reset the core, whose model is made from the export's description."""
        bench = cls(dut, *under_test(dut._name))
        await bench.reset()
        return bench

    async def reset(self) -> None:
        """Reset the core for one clock, and forget the frames that are on their way."""
        await self.harness.reset(closed=self.exported.takes_live_source)
        self._due.clear()
        self._packets = self._words = 0
        self._written = {
            name: each["reset"]
            for name, each in self.registers.items()
            if each["access"] == "write"
        }

    @property
    def takes_small_frames(self) -> bool:
        """Whether whole frames are quick to simulate. If not, send one frame after each reset."""
        width, height = self.exported.size
        return self.exported.resizable or width * height <= _MOST_SMALL_PIXELS

    def frame(self, picture: ArrayLike, name: str = "picture") -> SentFrame:
        """Make a frame of grey levels ``[row][column]``, or of fields ``[field][row][column]``.

        It is cropped or repeated to a size that the export takes. A core that needs whole frames
        gets black around it instead. Any other is sent only the first lines of a large frame,
        unless the picture has just that size.
        """
        values, lines = np.asarray(picture), self.exported.size[1]
        height, width = values.shape[-2:]
        rows, columns = self._fitted(height, width)
        values = values[..., :rows, :columns]
        spare = [(0, 0), (0, rows - values.shape[-2]), (0, columns - values.shape[-1])]
        fill: Literal["wrap", "constant"] = "wrap" if self.core.input.resizable else "constant"
        values = np.pad(values, spare[-values.ndim :], fill)
        planes = self.core.from_picture(as_grey(values)) if values.ndim == 2 else values
        whole = frame(name, self.core.takes, planes)
        if self.exported.resizable or rows == lines:
            return whole
        return replace(whole, lines_due=rows - self.exported.ports["flush_lines"])

    def _fitted(self, rows: int, columns: int) -> tuple[int, int]:
        width, height = self.exported.size
        if self.exported.resizable:
            return min(rows, height), min(columns, width)
        is_whole = self.takes_small_frames or (columns, rows) == (width, height)
        if is_whole or not self.core.input.resizable:
            return height, width
        return min(self.core.blank_lines + self.exported.ports["flush_lines"] + 2, height), width

    def noise(self, width: int = 24, height: int = 10) -> SentFrame:
        """Make a frame whose fields take any value, at least as tall as the core's window."""
        size = width * self.core.takes.pixels, height + self.core.blank_lines
        return self.frame(noise(self.core, size, self.random).planes, "noise")

    def model(self, sent: SentFrame) -> Planes:
        """What the golden model gives for that frame, as ``[field][row][column]``."""
        return golden(self.core, Trial(sent.name, [sent]))[0]

    def pause(self, *, gaps: float = 0, stalls: float = 0, run: int = 1) -> None:
        """From now on, drop ``tvalid`` and ``tready`` on these shares of clocks, in such runs."""
        pattern = pauses(self.random, gaps=gaps, stalls=stalls, run=run)
        self.harness.source.pauses, self.harness.sink.pauses = pattern.T.tolist()

    async def send(self, *frames: SentFrame) -> None:
        """Send these frames back to back, each after its :meth:`set_up`."""
        for _, alike in groupby(frames, _settings):
            group = list(alike)
            await self.set_up(group[0])
            self.expect(*group)
            await self.send_beats(np.concatenate([each.beats for each in group]))

    async def set_up(self, sent: SentFrame) -> None:
        """Give any size ports and registers that frame's size, and any thresholds that it has."""
        if self.exported.ports["size_ports"]:
            for port, side in zip(_SIZE_PORTS, sent.planes.shape[1:], strict=True):
                pin(self.harness.dut, port).value = side
        for name, value in _settings(sent).items():
            if self._written.get(name, value) != value:
                await self.write(name, value)

    def expect(self, *frames: SentFrame) -> None:
        """Note that these frames are next to be received. :meth:`send` does that itself."""
        self._due += frames
        self.harness.sink.room += traffic(Trial("", frames), self.exported).most_beats

    async def send_beats(self, beats: Beats) -> None:
        """Send some of a frame's ``beats``, and return when the core has taken the last."""
        try:
            await self.harness.watch(self.harness.source.send(beats))
        except PortFault as fault:
            raise self._located(fault) from None

    async def idle(self, clocks: int) -> None:
        """Send nothing for that many clocks."""
        await self.harness.watch(self.harness.idle(clocks))

    async def receive(self) -> Received:
        """Wait for the next frame's output. After the last, listen for any surplus words too."""
        assert self._due, "every frame that was sent has been received"
        harness, sent = self.harness, self._due[0]
        packets = self._packets + traffic(Trial("", [sent]), self.exported).packets
        try:
            await harness.watch(harness.sink.packets(packets))
            if is_last := len(self._due) == 1:
                await harness.watch(harness.drain())
        except PortFault as fault:
            raise self._located(fault) from None
        outcome = harness.outcome(self._words, None if is_last else harness.sink.ends[packets - 1])
        self._packets, self._words = packets, self._words + len(outcome.beats)
        return Received(self._due.popleft(), outcome, self.exported.sink)

    def _located(self, fault: PortFault) -> PortFault:
        """Add the first pixel that is wrong or missing."""
        trial, outcome = Trial("", list(self._due)), self.harness.outcome(self._words)
        return PortFault(judge(self.core, trial, outcome).message or fault)

    def assert_equal(self, received: Received, expected: ArrayLike) -> None:
        """Compare every field, ``tuser`` and ``tlast``, naming the first wrong pixel or window."""
        answer, lines = np.array(expected, ndmin=3), received.frame.lines_due
        self._assert_right(Trial("", [received.frame]), received.outcome, [answer[:, :lines]])

    async def check(self, *frames: SentFrame) -> list[Received]:
        """Send these frames, receive them, and assert that each equals the model's."""
        await self.send(*frames)
        results = []
        for sent in frames:
            results.append(await self.receive())
            self.assert_equal(results[-1], self.model(sent))
        return results

    async def run(self, trial: Trial) -> None:
        """Reset the core, and check it on one of the trials of ``phaseface verify``."""
        trial = with_accesses(trial, self.exported)
        self._assert_right(trial, await self.harness.play(traffic(trial, self.exported)))
        await self.reset()

    def _assert_right(
        self, trial: Trial, outcome: Outcome, answers: list[Planes] | None = None
    ) -> None:
        if (verdict := judge(self.core, trial, outcome, answers)).mismatches:
            totals = f"{verdict.mismatches:,} mismatches in {verdict.compared:,} words"
            raise AssertionError(f"{verdict.message} ({totals})")

    async def read(self, register: str | int, *, response: AxiResp = AxiResp.OKAY) -> int:
        """Read the register of that name or address, and assert that it gives that response."""
        return await self._access(register, self._bus.read(self._address(register)), response)

    async def write(
        self, register: str | int, value: int, *, response: AxiResp = AxiResp.OKAY
    ) -> None:
        """Write the register of that name or address, and assert that it gives that response."""
        await self._access(register, self._bus.write(self._address(register), value), response)
        if response == AxiResp.OKAY and register in self._written:
            self._written[register] = value

    @property
    def _bus(self) -> RegisterBus:
        assert self.harness.bus, "this export has no registers"
        return self.harness.bus

    def _address(self, register: str | int) -> int:
        return register if isinstance(register, int) else int(self.registers[register]["offset"])

    async def _access(
        self, register: str | int, access: Coroutine[None, None, tuple[int, int]], due: AxiResp
    ) -> int:
        [(response, data)] = await self.harness.watch(self._bus.overlapping([access]))
        if response != due:
            raise AssertionError(
                f"register {register} gave {AxiResp(response).name}, not {due.name}"
            )
        return data


def _settings(sent: SentFrame) -> dict[str, int]:
    _, height, width = sent.planes.shape
    return {"size": width | height << 16, **sent.thresholds}
