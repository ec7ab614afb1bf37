"""The AXI4-Lite accesses that check an export's registers, each with its right reply."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phaseface_hw.bus.axi_lite import ADDRESS_BITS, OKAY, SLVERR
from phaseface_hw.export.verilog import Export
from phaseface_sim.frames import SentFrame
from phaseface_sim.traffic import ACCESS, Action

_ALL_BYTES, _ALL_BITS = 0b1111, 0xFFFFFFFF


class _Script:
    """A model of the register map, which keeps each access to it with its right reply."""

    def __init__(self, exported: Export) -> None:
        self.map = {each["name"]: each for each in exported.ports["registers"]}
        self.values = {name: each["reset"] for name, each in self.map.items()}
        self.beats = self.packets = self._batch = 0
        self._rows: list[tuple[int, ...]] = []

    def accesses(self) -> NDArray[Any]:
        return np.array(self._rows, ACCESS)

    def read(self, name: str, action: Action = Action.READ) -> None:
        self.add(action, self.map[name]["offset"], self.values[name], OKAY)

    def write(self, name: str, data: int, strobes: int = _ALL_BYTES) -> None:
        register, old = self.map[name], self.values[name]
        mask = sum(0xFF << 8 * byte for byte in range(4) if strobes >> byte & 1)
        new = old & ~(data & mask) if register["access"] == "sticky" else old & ~mask | data & mask
        fields = register["fields"]
        parts = [(new >> bits["offset"] & (1 << bits["width"]) - 1, bits) for bits in fields]
        allowed = register["access"] in ("write", "sticky") and all(
            bits["least"] <= part <= bits["most"] and part % bits["step"] == 0
            for part, bits in parts
        )
        self.values[name] = new if allowed else old
        self.add(Action.WRITE, register["offset"], data, OKAY if allowed else SLVERR, strobes)

    def add(
        self, action: Action, address: int, data: int, response: int, strobes: int = _ALL_BYTES
    ) -> None:
        """A run of reads, or of writes, overlaps, so that the ready signals have work to do."""
        place = self.beats, self.packets
        if self._rows:
            beats, packets, _, _, earlier, *_ = self._rows[-1]
            if (beats, packets) != place or (earlier == Action.WRITE) != (action == Action.WRITE):
                self._batch = len(self._rows)
        self._rows.append((*place, self._batch, data, action, address, strobes, response))

    def read_all(self) -> None:
        for name in self.map:
            self.read(name, Action.READ_CLOCKS if name == "clocks" else Action.READ)


def sweep(exported: Export) -> NDArray[Any]:
    """Every register, every bit of address and data, and every byte strobe, with no frame sent."""
    script = _Script(exported)
    script.read_all()
    offsets = [register["offset"] for register in script.map.values()]
    unmapped = [address for address in range(0, 1 << ADDRESS_BITS, 4) if address not in offsets]
    for name, register in script.map.items():
        script.write(name, register["reset"])
    for action, data in [(Action.WRITE, script.values["size"]), (Action.READ, 0)]:
        for address in unmapped:
            script.add(action, address, data, SLVERR)
    for name, register in script.map.items():
        if register["access"] != "write":
            continue
        least = sum(bits["least"] << bits["offset"] for bits in register["fields"])
        for bit in range(32):
            for base in (least, register["reset"]):
                script.write(name, base ^ 1 << bit)
                script.read(name)
        for byte in range(4):
            for data in (least | _ALL_BITS ^ 0xFF << 8 * byte, _ALL_BITS):
                script.write(name, register["reset"])
                script.write(name, data, 1 << byte)
                script.read(name)
    script.read_all()
    return script.accesses()


def around(frames: Sequence[SentFrame], packets: Sequence[int], exported: Export) -> NDArray[Any]:
    """Set each frame's size and thresholds, and read the flags and counters once it is through.

    Each frame gives that many ``packets``.
    """
    script, packets_due = _Script(exported), 0
    flags = {bits["name"]: 1 << bits["offset"] for bits in script.map["errors"]["fields"]}
    for number, each in enumerate(frames):
        _, height, width = each.planes.shape
        sized = {"size": width | height << 16} if each.lines_due is None else {}
        for name, register in script.map.items():
            value = {**sized, **each.thresholds}.get(name, register["reset"])
            if register["access"] == "write" and value != script.values[name]:
                script.write(name, value)
        script.beats += len(each.beats)
        packets_due += packets[number]
        script.values["frames"] += 1
        script.values["errors"] |= sum(flags[error] for error in each.errors)
        # A damaged frame may not end until a good one follows it.
        if number == len(frames) - 1 or (script.values["errors"] and not each.errors):
            script.packets = packets_due
            _read_status(script, is_live=all(each.beats["live"][-1] for each in frames))
    return script.accesses()


def _read_status(script: _Script, *, is_live: bool) -> None:
    script.read("frames")
    script.read("clocks", Action.READ_CLOCKS)
    if is_live:  # otherwise the first word of a frame may have waited inside the core
        script.read("frame_clocks", Action.READ_PERIOD)
    script.read("errors")
    if raised := script.values["errors"]:
        for cleared in (raised ^ _ALL_BITS, raised):
            script.write("errors", cleared)
            script.read("errors")


def wrong_replies(accesses: NDArray[Any], replies: NDArray[Any]) -> list[str]:
    """Say what is wrong with each reply that is wrong."""
    faults = []
    for access, reply in zip(accesses, replies, strict=False):
        action, data = Action(access["action"]), int(reply["data"])
        low, high = {
            Action.WRITE: (data, data),
            Action.READ: (access["data"], access["data"]),
            Action.READ_CLOCKS: (reply["began"], reply["ended"]),
            Action.READ_PERIOD: (reply["period"], reply["period"]),
        }[action]
        what = f"writing {access['data']:#x} to" if action == Action.WRITE else "reading"
        what += f" register {access['address']:#04x} gave"
        if reply["response"] != access["response"]:
            faults.append(f"{what} response {reply['response']}, not {access['response']}")
        elif not low <= data <= high:
            faults.append(f"{what} {data:#x}, not {low:#x}" + f" to {high:#x}" * bool(high > low))
    return faults
