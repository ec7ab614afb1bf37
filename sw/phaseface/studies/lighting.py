"""The changes of light under which the test frames are scored again."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from phaseface.media.grey import Grey


def _levels(values: NDArray[np.floating]) -> Grey:
    return np.asarray(np.rint(values).clip(0, 255), np.uint8)


def _shadow(grey: Grey) -> Grey:
    """Soft diagonal bands, 200 pixels apart, that leave 30% of the light."""
    diagonal = np.add.outer(np.arange(len(grey)), np.arange(grey.shape[1])) / np.sqrt(2)
    return _levels(grey * (0.65 + 0.35 * np.tanh(5 * np.sin(2 * np.pi * diagonal / 200))))


LIGHTS: dict[str, Callable[[Grey], Grey]] = {
    "auc": lambda grey: grey,
    "dimmed": lambda grey: _levels(0.35 * grey),
    "brightened": lambda grey: _levels(grey + 60.0),
    "gamma": lambda grey: _levels(255 * (grey / 255) ** 2.2),
    "shadow": _shadow,
}
