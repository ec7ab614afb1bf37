"""Detecting in two passes: a linear SVM on Haar features, then a slower classifier."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, Protocol, TypeVar

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from phaseface.detectors import gradients
from phaseface.detectors.windows import Decide, Decisions, WindowDetector
from phaseface.errors import InputError
from phaseface.haar.feature_set import FeatureSet
from phaseface.haar.features import flat_variance
from phaseface.haar.integral import variance_map
from phaseface.learners.pool import Vectors
from phaseface.media.grey import Grey
from phaseface.words import Planes

Core = Callable[[Grey], Planes]
"""From a picture, the ``haar`` core's words."""


def decider(features: FeatureSet, core: Core | None = None) -> Decide:
    """The decision values of a feature set, from a ``core`` or else from its golden model."""
    return partial(_decide, features, core)


def _decide(features: FeatureSet, core: Core | None, grey: Grey, step: int) -> Decisions:
    width, height = window = features.window
    if core:
        variance, score = core(grey)[:2, height - 1 :: step, width - 1 :: step]
    else:
        variance, score = variance_map(grey, window)[::step, ::step], features.scores(grey, step)
    values = score / (features.scale * np.sqrt(variance.clip(1))) + features.bias
    return np.where(variance > flat_variance(window), values, -np.inf)


WINDOWS_AT_ONCE = 256


class WindowClassifier(Protocol):
    def __call__(self, histograms: Vectors, /) -> Vectors:
        """The decision value of each window, which is positive for a face."""


Second = TypeVar("Second", bound=WindowClassifier)


@dataclass(frozen=True, eq=False, kw_only=True)
class TwoPasses(Generic[Second]):
    """The windows that reach the ``first`` pass's own ``least`` get the ``second``'s value."""

    first: FeatureSet
    second: Second
    least: float = 0
    """The lowest score of a face that is reported."""
    support: float = 0
    """The lowest value of a window that counts among a face's neighbours."""

    def detector(self, core: Core | None = None) -> WindowDetector:
        """With the model's own settings. A ``core`` computes the first pass."""
        sliding = WindowDetector.of(self.first, partial(self._decide, decider(self.first, core)))
        return replace(sliding, least=self.least, support=self.support)

    def _decide(self, linear: Decide, grey: Grey, step: int) -> Decisions:
        rows, columns = np.nonzero((values := linear(grey, step)) >= self.first.least)
        patches = sliding_window_view(grey, self.first.window[::-1])[::step, ::step]
        values.fill(-np.inf)
        for start in range(0, len(rows), WINDOWS_AT_ONCE):
            some = rows[start:][:WINDOWS_AT_ONCE], columns[start:][:WINDOWS_AT_ONCE]
            values[some] = self.second(gradients.histograms(patches[some]))
        return values


def checked_table(name: str, stored: object, *shape: int | None) -> Vectors:
    """An array from a model's file, which has that shape, where None is any length."""
    try:
        table = np.asarray(stored, np.float64)
    except (TypeError, ValueError, OverflowError):
        table = np.empty(0)
    fits = table.ndim == len(shape) and all(
        wanted in (None, found) for wanted, found in zip(shape, table.shape, strict=True)
    )
    if not (fits and table.size and (np.abs(table) < 1e12).all()):
        raise InputError(f"{name} must be {' by '.join(str(n or 'any') for n in shape)} numbers")
    return table.astype(np.float32)
