"""Memories, in the shapes that synthesis tools recognise."""

from itertools import groupby

from phaseface_hw.export.writer.cells import Bits, Cell
from phaseface_hw.export.writer.expressions import attributes, span
from phaseface_hw.export.writer.wires import Wires

_WORDS_PER_LINE = 8


def simulation_only(lines: list[str]) -> list[str]:
    """Hide lines from synthesis, in both of the ways that tools know."""
    opening = ["`ifndef SYNTHESIS", "// synthesis translate_off"]
    return [*opening, *lines, "// synthesis translate_on", "`endif"] if lines else []


class Memory:
    """The Verilog of one memory cell. Making it names the words that its read ports give."""

    def __init__(self, cell: Cell, name: str, wires: Wires) -> None:
        self._cell, self._name, self._wires = cell, name, wires
        self._width, self._depth = cell.number("WIDTH"), cell.number("SIZE")
        self._words = []
        for port in range(cell.number("RD_PORTS")):
            bits = cell.result[port * self._width :][: self._width]
            word = wires.inner_name(bits, f"{name}_read_data")
            kind = "reg" if self._flag("RD_CLK_ENABLE", port) else "wire"
            wires.lines.append(f"{kind} {span(self._width)}{word};")
            self._words.append(word)

    def write(self) -> None:
        """Add its array, its first contents and its ports to the module."""
        cell, name, lines = self._cell, self._name, []
        writes = [self._stores(port) for port in range(cell.number("WR_PORTS"))]
        for port, stores in enumerate(writes):
            address = self._text("WR_ADDR", port)
            for enable, part, word in stores:
                store = f"{enable}{name}[{address}]{part} <= {word};"
                lines.append(f"{self._always('WR', port)} {store}")
        for port, word in enumerate(self._words):
            address = self._text("RD_ADDR", port)
            if not self._flag("RD_CLK_ENABLE", port):
                lines.append(f"assign {word} = {name}[{address}];")
                continue
            start = f"{self._always('RD', port)} {self._if(self._bits('RD_EN', port))}"
            read = f"{word} <= {name}[{address}];"
            passed_on = [
                f"  if (({self._text('WR_ADDR', k)}) == ({address})) {enable}{word}{part} <= {new};"
                for k, stores in enumerate(writes)
                if self._flag("RD_TRANSPARENCY_MASK", port * len(writes) + k)
                for enable, part, new in stores
            ]
            lines += (
                [f"{start}begin", f"  {read}", *passed_on, "end"] if passed_on else [start + read]
            )
        array = f"reg [{self._width - 1}:0] {name} [{self._depth - 1}:0];"
        self._wires.lines += [*attributes(cell.attributes), array, *self._contents(), *lines]

    def _contents(self) -> list[str]:
        name, width, digits = self._name, self._width, self._cell.parameters["INIT"]
        if "1" not in digits and "no_rw_check" in self._cell.attributes:
            # The zeros only keep a simulator's unknowns from spreading.
            loop = f"for (k = 0; k < {self._depth}; k = k + 1) {name}[k] = 0;"
            return simulation_only(
                [f"initial begin : {name}__clear", "  integer k;", f"  {loop}", "end"]
            )
        ends = range(len(digits), 0, -width)
        words = [
            f"{name}[{k}] = {width}'h{int(digits[end - width : end], 2):0{-(-width // 4)}x};"
            for k, end in enumerate(ends)
        ]
        # Yosys takes minutes to read one long block, and no time over many short ones.
        each = _WORDS_PER_LINE
        return [
            f"initial begin {' '.join(words[k : k + each])} end" for k in range(0, len(words), each)
        ]

    def _stores(self, port: int) -> list[tuple[str, str, str]]:
        """For each part of a word that has its own enable: the condition, the range, the data."""
        data, stores = self._bits("WR_DATA", port), []
        for enable, run in groupby(range(self._width), self._bits("WR_EN", port).__getitem__):
            low, high = min(places := list(run)), max(places)
            part = f"[{high}:{low}]" if len(places) < self._width else ""
            word = self._wires.text(data[low : high + 1], f"{self._name}_write_data")
            stores.append((self._if((enable,)), part, word))
        return stores

    def _if(self, enable: Bits) -> str:
        return "" if enable == ("1",) else f"if ({self._wires.text(enable, self._name)}) "

    def _always(self, side: str, port: int) -> str:
        edge = "posedge" if self._flag(f"{side}_CLK_POLARITY", port) else "negedge"
        return f"always @({edge} {self._text(f'{side}_CLK', port)})"

    def _text(self, signal: str, port: int) -> str:
        return self._wires.text(self._bits(signal, port), f"{self._name}_{signal.lower()}")

    def _bits(self, signal: str, port: int) -> Bits:
        every = self._cell.inputs[signal]
        width = len(every) // self._cell.number(f"{signal[:2]}_PORTS")
        return every[port * width :][:width]

    def _flag(self, parameter: str, index: int) -> bool:
        return bool(self._cell.number(parameter) >> index & 1)
