"""Windows to learn from: faces, jittered, and the non-faces that a detector takes for faces."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.scenes import Scene, album, common_style, mention_small_boxes
from phaseface.datasets.styles import WHOLE, reframe, restyle
from phaseface.detectors.windows import Decide, Decisions, WindowDetector
from phaseface.errors import InputError
from phaseface.faces import Boxes, intersections, overlaps
from phaseface.haar import model
from phaseface.haar.features import Size, flat_variance
from phaseface.haar.integral import variance_map
from phaseface.haar.pyramid import Level, Scan
from phaseface.learners.pool import Patches, variances
from phaseface.media.grey import Grey
from phaseface.media.warping import move_boxes, transform, warp
from phaseface.threads import stream

Marks = list[tuple[Level, NDArray[np.bool_]]]
"""Which windows of each level's grid."""

HEAD_WINDOW, HEAD_FACE = (24, 28), (0.125, 0.2, 0.75, 0.75 * 24 / 28)
"""A window around the head, and the part of it that a cascade's square fills.

The outline of hair and chin tells a simple classifier more than the features do.
"""
FEWEST_FACES = 10
_FROM_ONE_PICTURE = 32


class Mined(NamedTuple):
    """Hard negatives."""

    patches: Patches
    rate: float
    """The share of the non-face windows that were marked."""


def window_for(scenes: Sequence[Scene], wanted: Size | None) -> Size:
    """Give the ``wanted`` window or else the usual one, and say how many boxes are smaller."""
    mention_small_boxes(scenes, window := wanted or _usual_window(scenes))
    return window


def _usual_window(scenes: Sequence[Scene], side: int = 24) -> Size:
    """Of that area, in the boxes' usual proportions."""
    boxes = np.vstack([restyle(scene.faces, scene.style, "window") for scene in scenes])
    stretch = np.sqrt(np.median(boxes[:, 2] / boxes[:, 3]).clip(1 / 6, 6))
    return 2 * round(side / 2 * stretch), 2 * round(side / 2 / stretch)


def lively(grey: Grey, window: Size) -> Marks:
    """Every window that passes the variance test."""
    marks = []
    for level in Scan().levels(grey.shape[::-1], window):
        pixels = model.resampled(grey, level, level.lines(0, level.rows, window))
        terms = variance_map(pixels, window)[:: level.step, :: level.step]
        marks.append((level, terms > flat_variance(window)))
    return marks


class Sampler:
    """``face`` is the part of the window that a cascade's square would fill."""

    def __init__(
        self,
        scenes: Sequence[Scene],
        window: Size,
        face: Sequence[float] = WHOLE,
        *,
        threads: int | None = None,
    ) -> None:
        def windows(boxes: Boxes, scene: Scene) -> Boxes:
            return reframe(restyle(boxes, scene.style, "window"), face, WHOLE)

        self.window, self.face, self.threads = window, tuple(face), threads
        self.style = common_style(scenes) and "window"
        """Of the boxes that ``face`` stands for, if the scenes' own style is known."""
        self._greys = album(scenes)
        self._boxes = [(windows(each.faces, each), windows(each.ignored, each)) for each in scenes]
        self._faces = [(k, box) for k, (faces, _) in enumerate(self._boxes) for box in faces]

    def require_faces(self, fewest: int = FEWEST_FACES) -> None:
        """Keep those that are large enough to be found, and check that enough are left."""
        area = self.window[0] * self.window[1]
        self._faces = [(k, box) for k, box in self._faces if box[2] * box[3] >= 0.6 * area]
        if len(self._faces) < fewest:
            raise InputError(
                f"too few samples: {len(self._faces)} boxes are about as large as the "
                f"{self.window[0]}x{self.window[1]} window, and at least {fewest} are needed"
            )

    def __len__(self) -> int:
        return len(self._faces)

    def faces(self, count: int, random: np.random.Generator, jitter: float = 1) -> Patches:
        """Each in turn, moved by about as much as a scan's grid may miss it by, and mirrored.

        They are sampled without smoothing, as the pyramid's levels are.
        """
        patches = np.empty((count, *self.window[::-1]), np.uint8)
        order = np.resize(random.permutation(len(self._faces)), count)
        shifts, sizes = jitter * random.uniform(-1, 1, (2, count, 2))
        turns, mirrors = min(jitter, 1) * random.normal(0, 6, count), random.choice([-1, 1], count)
        for n, (k, box) in enumerate(self._faces[each] for each in order):
            scale = np.sqrt(np.prod(self.window) / (box[2] * box[3])) * np.exp(0.1 * sizes[n, 0])
            stretch = np.exp(0.04 * sizes[n, 1]) * (mirrors[n] if jitter else 1)
            centre = box[:2] + box[2:] / 2 + 0.9 * shifts[n] / scale
            by = transform(centre, (scale * stretch, scale), turns[n], self.window)
            patches[n] = warp(self._greys[k], by, self.window, smooth=False)
        return patches

    def livelier_faces(self, count: int, random: np.random.Generator, jitter: float = 1) -> Patches:
        """The same, less those that fail the variance test."""
        patches = self.faces(count, random, jitter)
        return patches[variances(patches) > flat_variance(self.window)]

    def mine(
        self,
        marked: Callable[[Grey], Marks],
        count: int,
        random: np.random.Generator,
        *,
        rounds: int = 1,
        quota: int | None = None,
        distort: bool = True,
    ) -> Mined:
        """Up to ``count`` marked windows that are no face: a ``quota`` from each picture."""
        most = quota or max(_FROM_ONE_PICTURE, -(-2 * count // len(self._greys)))

        def search(job: tuple[int, int]) -> tuple[list[Grey], int, int]:
            return self._search(job[0], marked, most, np.random.default_rng(job[1]), distort)

        def jobs() -> Iterator[tuple[int, int]]:
            for _ in range(rounds):
                seeds = own.integers(1 << 62, size=len(self._greys))
                yield from zip(own.permutation(len(seeds)), seeds, strict=True)

        own, patches, found, scanned = random.spawn(1)[0], list[Grey](), 0, 0
        for some, more_found, more_scanned in stream(search, jobs(), self.threads):
            patches += some
            found, scanned = found + more_found, scanned + more_scanned
            if len(patches) >= count:
                break
        stacked = np.array(patches[:count], np.uint8).reshape(-1, *self.window[::-1])
        return Mined(stacked, found / max(scanned, 1))

    def _search(
        self,
        k: int,
        marked: Callable[[Grey], Marks],
        quota: int,
        random: np.random.Generator,
        distort: bool,
    ) -> tuple[list[Grey], int, int]:
        grey, (faces, ignored) = self._greys[k], self._boxes[k]
        if distort:  # so that each round sees other windows
            scale = random.uniform(0.7, 1.1)
            extent = np.array(grey.shape[::-1])
            width, height = (extent * scale).clip(1, 1000).astype(int).tolist()
            centre = extent / 2 + random.uniform(-0.5, 0.5, 2) * (
                extent - np.divide((width, height), scale)
            )
            by = transform(
                centre,
                (scale * random.choice([-1, 1]), scale),
                random.normal(0, 5),
                (width, height),
            )
            grey = warp(grey, by, (width, height), smooth=False)
            faces, ignored = move_boxes(faces, by), move_boxes(ignored, by)
        marks = marked(grey)
        cells = [np.flatnonzero(each) for _, each in marks]
        ends = np.cumsum([0, *map(len, cells)])
        drawn = random.choice(ends[-1], min(ends[-1], 2 * quota), replace=False)
        numbers = np.searchsorted(ends, drawn, "right") - 1
        grids = np.reshape([(each.columns, each.step) for each, _ in marks], (-1, 2)).astype(int)
        columns, steps = grids[numbers].T
        ys, xs = steps * np.divmod(np.concatenate([drawn[:0], *cells])[drawn], columns)
        scales = np.array([level.scale for level, _ in marks])[numbers, None]
        boxes = np.column_stack(np.broadcast_arrays(xs, ys, *self.window)) * scales
        clear, (width, height) = np.flatnonzero(_are_clear(boxes, faces, ignored)), self.window
        patches = [
            model.resampled(grey, marks[number][0], slice(y, y + height), slice(x, x + width))
            for number, y, x in np.column_stack([numbers, ys, xs])[clear[:quota]].tolist()
        ]
        found = ends[-1] * len(clear) // max(len(drawn), 1)
        return patches, found, sum(each.size for _, each in marks)


def _are_clear(boxes: Boxes, faces: Boxes, ignored: Boxes) -> NDArray[np.bool_]:
    on_face = overlaps(boxes, faces).max(1, initial=0) >= 0.3
    inside = intersections(boxes, ignored).max(1, initial=0) >= 0.5 * boxes[:, 2:].prod(1)
    return np.asarray(~on_face & ~inside & (overlaps(boxes, ignored).max(1, initial=0) < 0.2))


def marker(decide: Decide, window: Size, least: float) -> Callable[[Grey], Marks]:
    """For mining: marks the windows of a picture that reach a value."""
    sliding = WindowDetector(decide=decide, window=window)
    return lambda grey: [(level, each >= least) for level, each in sliding.decisions(grey)]


def of_patches(decide: Decide, patches: Patches) -> Decisions:
    """Each one's value, by standing them side by side in one picture."""
    width = patches.shape[2]
    strips = (np.hstack(list(patches[k : k + 512])) for k in range(0, len(patches), 512))
    return np.concatenate([[], *(decide(strip, width)[0] for strip in strips)])
