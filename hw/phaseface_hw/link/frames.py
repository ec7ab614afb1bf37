"""A core's frames over the link."""

import numpy as np

from phaseface.host.board import Board
from phaseface.words import Planes
from phaseface_hw.cores import Core


def run_frame(board: Board, core: Core, planes: Planes) -> Planes:
    """What ``core.model`` would give, from the board."""
    (_, height, width), size = planes.shape, core.gives.bytes

    def is_whole(output: bytearray) -> bool:
        if core.lists:
            return len(output) % size == 0 and output.endswith(bytes(size))
        return len(output) >= height * width * size

    output = board.run(core.takes.pack(planes).tobytes(), (width, height), is_whole)
    words = np.frombuffer(output, np.uint8).reshape(1 if core.lists else height, -1, size)
    return core.gives.unpack(words)
