"""The ``neighbours`` method: the stored samples nearest to a window say whether it is a face."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from phaseface.arrays import write_arrays
from phaseface.datasets.styles import check_framing
from phaseface.detectors import gradients
from phaseface.detectors.two_passes import TwoPasses, checked_table
from phaseface.detectors.windows import Decisions, WindowDetector
from phaseface.errors import InputError, naming, require_integer
from phaseface.files import SHIPPED
from phaseface.haar.feature_set import FeatureSet
from phaseface.haar.features import Feature, Size, check_window, flat_variance
from phaseface.haar.integral import integral, variance_map
from phaseface.learners.pool import Vectors, Windows
from phaseface.media.grey import Grey
from phaseface.model_files import checked_number, read_model

VERSION = 2
WINDOWS_AT_ONCE = 512
_TABLES = ("projection", "faces", "others")
_KEYS = {
    1: ["window", "features", "face", "least", "style", "notice"],
    2: ["first_pass", "nearest", "least", "support"],
}


@dataclass(frozen=True, eq=False)
class Neighbours:
    """A window's value is its mean squared distance to the nearest others, less that to faces."""

    projection: Vectors
    """From a window's description to the axes that distance is along."""
    faces: Vectors
    others: Vectors
    """The stored samples, ``[sample][axis]``."""
    nearest: int
    """How many of each class count."""

    def __call__(self, histograms: Vectors) -> Vectors:
        points = np.pad(histograms @ self.projection, [(0, 0), (0, 1)], constant_values=1)
        faces, others = (
            np.partition(each, -self.nearest)[:, -self.nearest :].mean(1)
            for each in np.hsplit(points @ self.closeness.T, [len(self.faces)])
        )
        return np.asarray(faces - others)

    @cached_property
    def closeness(self) -> Vectors:
        """Times a point and 1, each row gives the point's square less their squared distance."""
        samples = np.vstack([self.faces, self.others])
        return np.column_stack([2 * samples, -np.square(samples).sum(1)])


@dataclass(frozen=True, eq=False, kw_only=True)
class HaarNeighbours:
    """What a file of version 1 holds: one pass, on Haar features and the roots of their sizes."""

    window: Size
    features: tuple[Feature, ...]
    samples: Neighbours
    face: tuple[float, ...]
    least: float
    style: str | None

    def detector(self) -> WindowDetector:
        """With the model's own threshold. Its peaks are narrow, so one neighbour is enough."""
        return replace(WindowDetector.of(self, self._decide), min_neighbors=1)

    def _decide(self, grey: Grey, step: int) -> Decisions:
        variance, samples = variance_map(grey, self.window)[::step, ::step], self.samples
        shape = (self.window[1] + 1, self.window[0] + 1)
        tables = sliding_window_view(integral(grey).astype(np.int32), shape)[::step, ::step]
        values = np.empty(variance.shape)
        rows = max(WINDOWS_AT_ONCE // variance.shape[1], 1)
        for part in (slice(top, top + rows) for top in range(0, len(values), rows)):
            corners = np.ascontiguousarray(tables[part].transpose(2, 3, 0, 1)).reshape(*shape, -1)
            signed = Windows(corners, variance[part].ravel()).values(self.features)
            vectors = np.vstack([signed, np.sqrt(np.abs(signed))])
            points = np.vstack([samples.projection.T @ vectors, np.ones_like(vectors[:1])])
            faces, others = np.split(samples.closeness @ points, [len(samples.faces)])
            values[part] = (faces.max(0) - others.max(0)).reshape(-1, variance.shape[1])
        return np.where(variance > flat_variance(self.window), values, -np.inf)


def save(model: TwoPasses[Neighbours], path: Path) -> None:
    """Write both passes as one archive."""
    values = model.first.to_dict(), model.second.nearest, model.least, model.support
    tables = {name: getattr(model.second, name) for name in _TABLES}
    write_arrays(path, "neighbours", VERSION, dict(zip(_KEYS[2], values, strict=True)), tables)


def load(path: str | Path | None = None) -> TwoPasses[Neighbours] | HaarNeighbours:
    """Read a file, or else the model that ships."""
    stored, arrays = read_model(path := path or SHIPPED / "neighbours.npz", "neighbours", _KEYS)

    def samples(rows: int, nearest: int) -> Neighbours:
        projection = checked_table("projection", arrays.get("projection"), rows, None)
        faces, others = (
            checked_table(name, arrays.get(name), None, projection.shape[1]) for name in _TABLES[1:]
        )
        require_integer("nearest", nearest, 1, min(len(faces), len(others)))
        return Neighbours(projection, faces, others, nearest)

    with naming(f"{path}: damaged neighbours file"):
        least = checked_number("least", stored["least"])
        if stored["version"] == VERSION:
            first = FeatureSet.from_dict(stored["first_pass"])
            second = samples(gradients.length(first.window), stored["nearest"])
            support = checked_number("support", stored["support"])
            return TwoPasses(first=first, second=second, least=least, support=support)
        check_framing(stored["face"], stored["style"], stored["notice"])
        try:
            window = check_window(*stored["window"])
            features = tuple(Feature.checked(each, window) for each in stored["features"])
        except (TypeError, KeyError) as error:
            raise InputError(error) from None
        return HaarNeighbours(
            window=window,
            features=features,
            samples=samples(2 * len(features), 1),
            face=stored["face"],
            least=least,
            style=stored["style"],
        )
