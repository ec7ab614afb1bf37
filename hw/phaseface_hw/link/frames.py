"""A core's frames over the link."""

from functools import partial

import numpy as np

from phaseface.host.board import BoardLink
from phaseface.words import Planes
from phaseface_hw.core import Core


def run_frame(board: BoardLink, core: Core, planes: Planes) -> Planes:
    """What ``core.model`` would give, from the board."""
    _, height, width = planes.shape
    is_whole = partial(core.output.is_whole, pixels=width * height)
    output = board.run(core.takes.pack(planes).tobytes(), (width, height), is_whole)
    return core.output.planes(np.frombuffer(output, np.uint8), height)
