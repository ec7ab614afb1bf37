"""Write each board's constraints here, as its builds use them: ``make constraints``."""

from pathlib import Path

from phaseface_hw.boards.catalogue import BOARDS
from phaseface_hw.cores import integral_core
from phaseface_hw.export.verilog import export

exported = export(integral_core(), (8, 8), size_ports=True)
for name, board in BOARDS.items():
    for file, text in board.sources(exported, board.clock(board.usual_mhz)).items():
        if file.endswith((".lpf", ".pcf", ".xdc")):
            Path(__file__).with_name(name + Path(file).suffix).write_text(text)
