"""A plain Verilog testbench that replays an export's port trials, with the golden model's words."""

from pathlib import Path
from string import Template
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from phaseface_hw.bus.axi_lite import AXI_LITE
from phaseface_hw.core import Core
from phaseface_hw.export.netlist import TIMESCALE
from phaseface_hw.export.verilog import Export
from phaseface_sim.port_trials import port_trials
from phaseface_sim.traffic import DRAIN_CLOCKS, Beats
from phaseface_sim.verify import golden, traffic, with_accesses


def testbench_files(core: Core, exported: Export) -> dict[str, str]:
    """The testbench and the files that it reads with ``$readmemh``, by name."""
    inputs, outputs, accesses, plans = list[str](), list[str](), list[str](), list[str]()
    for trial in port_trials(core, exported):
        sent = traffic(trial := with_accesses(trial, exported), exported)
        reset_at = len(inputs) + sent.reset_after
        inputs += _inputs(sent.beats)
        for planes in golden(core, trial):
            outputs += _words(core.output.beats(planes).ravel())
        accesses += _hex(sent.accesses.view(np.uint8).reshape(-1, sent.accesses.itemsize))
        ends = f"{reset_at}, {len(inputs)}, {len(outputs)}, {len(accesses)}"
        arguments = f'{ends}, 1\'b{int(sent.pauses.any())}, "{trial.name}"'
        plans.append(f"        {len(plans)}: plan({arguments});")

    name = exported.name
    vectors = {f"{name}_input.hex": inputs, f"{name}_expected.hex": outputs}
    reads_accesses = f'    $readmemh("{name}_registers.hex", accesses, 0, ACCESSES - 1);\n'
    if accesses:
        vectors[f"{name}_registers.hex"] = accesses
    bench = template("testbench.v").substitute(
        **_wiring(exported),
        name=name,
        timescale=TIMESCALE,
        inputs=len(inputs),
        outputs=len(outputs),
        accesses=len(accesses),
        trials=len(plans),
        plans="\n".join(plans),
        read_accesses=reads_accesses * bool(accesses),
        any_order=int(not core.output.is_ordered),
        patience=min(sent.patience, (1 << 31) - 1),
        drain=DRAIN_CLOCKS,
    )
    return {f"{name}_tb.v": bench} | {
        file: "\n".join([*lines, ""]) for file, lines in vectors.items()
    }


def template(name: str) -> Template:
    return Template(Path(__file__).with_name(f"{name}.template").read_text(encoding="utf-8"))


def _hex(little_endian: NDArray[np.uint8]) -> list[str]:
    return [row.tobytes().hex() for row in little_endian[:, ::-1]]


def _words(beats: Beats, live: ArrayLike = 0) -> list[str]:
    flags = beats["last"] | beats["user"] << 1 | np.left_shift(live, 2)
    return [f"{flag}{data}" for flag, data in zip(flags, _hex(beats["data"]), strict=True)]


def _inputs(beats: Beats) -> list[str]:
    sides = beats[["idle", "height", "width"]].tolist()
    return [
        f"{idle:08x}{height:04x}{width:04x}{word}"
        for (idle, height, width), word in zip(sides, _words(beats, beats["live"]), strict=True)
    ]


def _wiring(exported: Export) -> dict[str, Any]:
    """The ports that only some exports have, and constants in place of those that this lacks."""
    sink, others, absent = exported.sink, dict[str, str](), list[str]()
    if sink.has_user:
        others[f"{sink.name}_tuser"] = "got[OUT_BITS+1]"
    else:
        absent.append("got[OUT_BITS+1]")
    if exported.ports["size_ports"]:
        others["frame_width"] = "offered[IN_BITS+4 +: 16]"
        others["frame_height"] = "offered[IN_BITS+20 +: 16]"
    if exported.ports["registers"]:
        others |= {f"s_axil_{name}": name for name in AXI_LITE.members}
    else:
        absent += [name for name, member in AXI_LITE.members.items() if member.flow.name == "In"]
    return {
        "sink": sink.name,
        "in_bits": 8 * exported.source.word.bytes,
        "out_bits": 8 * sink.word.bytes,
        "absent": f"  assign {{{', '.join(absent)}}} = 0;\n" * bool(absent),
        "others": "".join(f",\n    .{port}({wire})" for port, wire in others.items()),
    }
