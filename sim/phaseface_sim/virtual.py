"""The virtual board: a board's design under Verilator, with its UART on a pseudo-terminal."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from phaseface.errors import ToolError
from phaseface_hw.export.netlist import to_verilog
from phaseface_hw.export.verilog import Export
from phaseface_hw.link.system import System
from phaseface_sim.verilator import verilate

CLOCKS_PER_BIT = 4
"""The fewest that the UART works with, since the wire is where a simulated board's time goes."""
STALL_SECONDS = 600.0
"""It runs some hundred times slower than a real one."""


@contextmanager
def serve(
    exported: Export, *, clocks_per_bit: float = CLOCKS_PER_BIT, baud_error: float = 0
) -> Iterator[str]:
    """Yield the name of a serial port with the board on its other end."""
    if not hasattr(os, "openpty"):
        raise ToolError("the virtual board needs a pseudo-terminal: on Windows, use WSL")
    import tty

    system = to_verilog(System(exported, clocks_per_bit=clocks_per_bit), "board")
    program = verilate("board", exported.verilog + system, "virtual.cpp")
    board_end, host_end = os.openpty()
    try:
        tty.setraw(host_end)
        command = [program, str(board_end), str(clocks_per_bit * (1 + baud_error))]
        # It ends when its standard input closes, and so cannot outlive this process.
        with subprocess.Popen(command, stdin=subprocess.PIPE, pass_fds=[board_end]):  # type: ignore[arg-type]
            yield os.ttyname(host_end)
    finally:
        os.close(board_end)
        os.close(host_end)
