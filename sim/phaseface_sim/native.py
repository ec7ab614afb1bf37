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
from phaseface_sim.traffic import DRAIN_CLOCKS, TRACE_CLOCKS, Outcome, Traffic, received_beat
from phaseface_sim.verilator import verilate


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
            files = Path(scratch, "beats"), Path(scratch, "pauses")
            traffic.beats.tofile(files[0])
            traffic.pauses.tofile(files[1])
            limits = traffic.reset_after, traffic.packets, traffic.most_beats, traffic.patience
            arguments = map(str, [*files, *limits, DRAIN_CLOCKS, *trace, *self._plusargs])
            done = subprocess.run([program, *arguments], capture_output=True)
        if done.returncode:
            raise ToolError(f"the simulation failed with status {done.returncode}: {program}")
        beats = np.frombuffer(done.stdout, received_beat(self.exported.sink.bytes))
        return Outcome(beats, done.stderr.decode())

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
            "SOURCE_BYTES": source.bytes,
            "SINK_BYTES": sink.bytes,
            "SINK_USER": int(sink.has_user),
            "SIZE_PORTS": int(self.exported.ports["size_ports"]),
        }
        return "".join(f"#define {name} {value}\n" for name, value in macros.items())
