"""Nearest neighbour on Haar features. A window is a face if the nearest stored sample is one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from phaseface.arrays import read_arrays, write_arrays
from phaseface.datasets.styles import check_framing
from phaseface.errors import InputError, naming
from phaseface.files import SHIPPED
from phaseface.haar.features import Feature, Size, check_window, flat_variance
from phaseface.haar.integral import integral, variance_map
from phaseface.learning import lecture
from phaseface.learning.pool import Patches, Vectors, Windows
from phaseface.learning.sampling import Sampler
from phaseface.learning.sliding import Decisions
from phaseface.media.grey import Grey

VERSION = 1
MAIN_AXES = 38
FEWEST_HARD = 100
HANDICAP = 0.12
"""Of the faces' variance. Without it, the false alarms would claim many a real face."""
WINDOWS_AT_ONCE = 512
_SCALARS = ("window", "face", "least", "style", "notice")
_ARRAYS = ("projection", "faces", "others")


@dataclass(frozen=True, eq=False, kw_only=True)
class Neighbours:
    window: Size
    features: tuple[Feature, ...]
    projection: Vectors
    """From the features, then the roots of their sizes, to the axes that distance is along."""
    faces: Vectors
    others: Vectors
    """The stored samples, ``[sample][dimension]``."""
    face: tuple[float, ...]
    least: float = 0
    style: str | None = None
    notice: str = ""

    def decide(self, grey: Grey, step: int) -> Decisions:
        """How much nearer the nearest face is than the nearest other, in squared distance."""
        variance = variance_map(grey, self.window)[::step, ::step]
        shape = (self.window[1] + 1, self.window[0] + 1)
        tables = sliding_window_view(integral(grey).astype(np.int32), shape)[::step, ::step]
        values: Any = np.empty(variance.shape)
        rows = max(WINDOWS_AT_ONCE // variance.shape[1], 1)
        for part in (slice(top, top + rows) for top in range(0, len(values), rows)):
            corners = np.ascontiguousarray(tables[part].transpose(2, 3, 0, 1)).reshape(*shape, -1)
            vectors = _with_sizes(Windows(corners, variance[part].ravel()).values(self.features), 0)
            points = np.vstack([self.projection.T @ vectors, np.ones_like(vectors[:1])])
            faces, others = np.split(self._samples @ points, [len(self.faces)])
            values[part] = (faces.max(0) - others.max(0)).reshape(-1, values.shape[1])
        return np.where(variance > flat_variance(self.window), values, -np.inf)

    @cached_property
    def _samples(self) -> Vectors:
        """Times a point and 1, each gives the point's square less their squared distance."""
        samples = np.vstack([self.faces, self.others])
        return np.column_stack([2 * samples, -np.square(samples).sum(1)])

    def save(self, path: Path) -> None:
        stored = {name: getattr(self, name) for name in _SCALARS}
        stored["features"] = [each.rectangles for each in self.features]
        arrays = {name: getattr(self, name) for name in _ARRAYS}
        write_arrays(path, "neighbours", VERSION, stored, arrays)

    @classmethod
    def load(cls, path: str | Path | None = None) -> "Neighbours":
        """Read a file, or else the model that ships."""
        path = path or SHIPPED / "neighbours.npz"
        stored, arrays = read_arrays(path, "neighbours", VERSION, [*_SCALARS, "features"])
        with naming(f"{path}: damaged neighbours file"):
            check_framing(stored["face"], stored["style"], stored["notice"])
            try:
                stored |= {
                    "window": check_window(*stored["window"]),
                    "least": float(stored["least"]),
                }
                features = tuple(
                    Feature.checked(each, stored["window"]) for each in stored["features"]
                )
                tables: dict[str, Any] = {name: arrays[name].astype(np.float32) for name in _ARRAYS}
            except (TypeError, KeyError, ValueError) as error:
                raise InputError(error) from None
            widths = {table.shape[1:] for table in tables.values()}
            whole = all(t.ndim == 2 and t.size and np.isfinite(t).all() for t in tables.values())
            if not whole or len(widths) != 1 or len(tables["projection"]) != 2 * len(features):
                raise InputError("its arrays do not fit each other")
        return cls(features=features, **tables, **{name: stored[name] for name in _SCALARS})


def _with_sizes(values: Vectors, axis: int) -> Vectors:
    """An edge says something whichever way round it is, which signed values alone would miss."""
    return np.concatenate([values, np.sqrt(np.abs(values))], axis)


def train(
    sampler: Sampler,
    face: tuple[float, ...],
    *,
    count: int,
    stored: int,
    random: np.random.Generator,
    progress: Callable[[str], None],
) -> Neighbours:
    """A first model finds its own false alarms, which then join the second's samples."""
    features = lecture.basic_features(sampler.window)[::5]

    def vectors(patches: Patches) -> Vectors:
        return _with_sizes(lecture.vectors(features, patches), 1)

    def model(faces: Vectors, *others: Vectors) -> Neighbours:
        progress(f"condensing {len(faces)} faces and {sum(map(len, others))} others")
        projection, share = _axes(faces, others), max(stored // 3, 1)
        # On one more axis, where every window is at zero, the false alarms stand a little off.
        projection = np.pad(projection, [(0, 0), (0, 1)])
        own, *rest = (_condensed(each @ projection, share, random) for each in (faces, *others))
        for hard in rest[1:]:
            hard[:, -1] = np.sqrt(HANDICAP * own.var(0).sum())
        found = Neighbours(
            window=sampler.window,
            features=tuple(features),
            projection=projection,
            faces=own,
            others=np.vstack(rest),
            face=face,
        )
        return replace(found, least=lecture.reporting_threshold(sampler, found.decide, random))

    faces, others = map(vectors, lecture.samples(sampler, count, random))
    first = model(faces, others)
    hard, _ = lecture.hard_negatives(
        sampler, first.decide, first.least / 2, len(faces) // 3, random
    )
    return model(faces, others, vectors(hard)) if len(hard) >= FEWEST_HARD else first


def _axes(faces: Vectors, others: Sequence[Vectors]) -> Vectors:
    """The main axes, and Fisher's discriminant against each kind of non-face.

    Each of those counts for as much as all the main axes together.
    """
    units = np.sqrt((faces.var(0) + others[0].var(0)) / 2 + 1e-9)
    own, *rest = (np.cov(each / units, rowvar=False) for each in (faces, *others))
    spreads, axes = np.linalg.eigh((own + rest[0]) / 2)
    columns = [axes[:, -MAIN_AXES:] / np.sqrt(spreads[-MAIN_AXES:].sum())]
    for kind, spread in zip(others, rest, strict=True):
        scatter = (own + spread) / 2
        apart = np.linalg.solve(scatter + np.eye(len(axes)), (faces.mean(0) - kind.mean(0)) / units)
        columns.append(apart / np.sqrt(apart @ scatter @ apart + 1e-12))
    return np.asarray(np.column_stack(columns) / units[:, None], np.float32)


def _condensed(points: Vectors, most: int, random: np.random.Generator) -> Vectors:
    from sklearn.cluster import KMeans

    if len(points := np.unique(points, axis=0)) <= most:
        return points
    seed = int(random.integers(2**31))
    means = KMeans(most, init="random", max_iter=30, n_init=1, random_state=seed)
    return np.asarray(means.fit(points).cluster_centers_, np.float32)
