"""Making a picture the size that a board was built for."""

import numpy as np
from numpy.typing import NDArray

from phaseface.errors import InputError
from phaseface.host.board import BoardLink
from phaseface.host.protocol import Identity
from phaseface.media.grey import Grey
from phaseface.media.images import resize


def fitted(grey: Grey, link: BoardLink, resize: bool) -> tuple[Grey, Grey]:
    """Give the picture at a scale that the board takes, and then that with any padding."""
    (height, width), built = grey.shape, link.identity
    if link.takes((width, height)):
        return grey, grey
    if not resize:
        raise InputError(
            f"a {width}x{height} picture, but the board takes {'up to ' * built.any_size}"
            f"{built.width}x{built.height}; --resize would scale it"
        )
    scaled = scaled_to_fit(grey, built)
    return scaled, scaled if built.any_size else padded(scaled, built)


def scaled_to_fit(grey: Grey, board: Identity) -> Grey:
    """The largest copy of the same proportions that the board's frame holds."""
    height, width = grey.shape
    scale = min(board.width / width, board.height / height)
    return resize(grey, (max(round(width * scale), 1), max(round(height * scale), 1)))


def padded(grey: Grey, board: Identity) -> Grey:
    height, width = grey.shape
    return np.pad(grey, [(0, board.height - height), (0, board.width - width)], mode="edge")


def in_original(windows: NDArray[np.int64], scaled: Grey, original: Grey) -> NDArray[np.int64]:
    """The windows that are centred on the picture, not its padding, in the original's pixels."""
    kept = windows[(windows[:, :2] + windows[:, 2:] // 2 < scaled.shape[::-1]).all(axis=1)]
    ratios = np.divide(original.shape, scaled.shape)[::-1]
    return np.rint(kept * np.tile(ratios, 2)).astype(np.int64)
