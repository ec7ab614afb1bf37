"""Whole frames through Verilator, with no Python in the clock loop."""

import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from phaseface.errors import ToolError
from phaseface.files import replacing
from phaseface.threads import spread
from phaseface_hw.export.verilog import Export
from phaseface_sim.traffic import DRAIN_CLOCKS, REPLY, TRACE_CLOCKS, Outcome, Traffic, received_beat
from phaseface_sim.verilator import verilate

_STANDARD_ERROR = 2


class NativeDriver:
    """Builds once for each distinct Verilog text, and keeps the program in the user's cache."""

    def __init__(self, exported: Export, plusargs: Sequence[str] = ()) -> None:
        self.exported, self._plusargs = exported, plusargs
        self._program: Path | None = None

    def run(self, traffic: Sequence[Traffic]) -> list[Outcome]:
        program = self._program = self._program or self._build()
        return spread(lambda each: self._run(program, each), traffic, None)

    def trace(self, traffic: Traffic, path: Path, *, until: int) -> None:
        program = self._build("--trace-fst")
        with replacing(path) as scratch:
            self._run(program, traffic, scratch, max(until - TRACE_CLOCKS, 0), until)

    def _run(self, program: Path, traffic: Traffic, *trace: object) -> Outcome:
        with TemporaryDirectory() as scratch:
            folder = Path(scratch)
            for name in ("beats", "pauses", "accesses"):
                getattr(traffic, name).tofile(folder / name)
            reset = traffic.reset_after, traffic.reset_delay
            limits = traffic.packets, traffic.most_beats, traffic.patience, DRAIN_CLOCKS
            arguments = folder, *reset, *limits, int(traffic.closed_in_reset), *trace
            command = [str(program), *map(str, arguments), *self._plusargs]
            # What the Verilog prints is no result, so it goes to standard error.
            if status := subprocess.run(command, stdout=_STANDARD_ERROR).returncode:
                raise ToolError(f"the simulation failed with status {status}: {program}")
            return Outcome(
                np.fromfile(folder / "received", received_beat(self.exported.sink.word.bytes)),
                (folder / "fault").read_text(),
                np.fromfile(folder / "replies", REPLY),
            )

    def _build(self, *extra: str) -> Path:
        exported = self.exported
        return verilate(
            exported.name, exported.verilog, "harness.cpp", *extra, header=self._header()
        )

    def _header(self) -> str:
        source, sink = self.exported.source, self.exported.sink
        macros = {
            "SOURCE(signal)": f"{source.name}_t##signal",
            "SINK(signal)": f"{sink.name}_t##signal",
            "SOURCE_BYTES": source.word.bytes,
            "SINK_BYTES": sink.word.bytes,
            "SINK_USER": int(sink.has_user),
            "SIZE_PORTS": int(self.exported.ports["size_ports"]),
            "REGISTERS": int(bool(self.exported.ports["registers"])),
        }
        return "".join(f"#define {name} {value}\n" for name, value in macros.items())
