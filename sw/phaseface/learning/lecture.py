"""What the lecture's two classifiers share: the window, its features, and their evaluation."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.scenes import Scene
from phaseface.datasets.styles import WHOLE
from phaseface.errors import InputError
from phaseface.haar.features import Feature, Size
from phaseface.haar.pyramid import Scan
from phaseface.learning import pool
from phaseface.learning.pool import Patches
from phaseface.learning.sampling import Sampler, lively
from phaseface.learning.sliding import Decide, Decisions, Sliding

REPORTED = 5e-4
"""The share of non-face windows that a detector's own threshold lets through."""


class Frame(NamedTuple):
    window: Size
    face: tuple[float, ...]
    """The part of the window that a cascade's square, or a box of no known style, fills."""


HEAD = Frame((24, 28), (0.125, 0.2, 0.75, 0.75 * 24 / 28))
"""For faces. The outline of hair and chin tells a simple classifier more than the features do."""


def basic_features(window: Size) -> list[Feature]:
    """Edges, lines, diagonals and spots, at several scales, with corners on a coarse grid."""
    step = max(round(max(window) / 14), 1)
    return list(
        map(pool.feature, pool.placements(window, step, [step, 2 * step, 3 * step, 4 * step]))
    )


def vectors(features: Sequence[Feature], patches: Patches) -> NDArray[np.float32]:
    """``[sample][feature]``."""
    parts = [
        pool.Windows.of(patches[k : k + 4096]).values(features)
        for k in range(0, len(patches), 4096)
    ]
    return np.hstack(parts).T.copy()


def samples(sampler: Sampler, count: int, random: np.random.Generator) -> tuple[Patches, Patches]:
    """Faces, and non-faces drawn evenly from the windows that pass the variance test."""
    sampler.require_faces()
    count = min(count, 20 * len(sampler))
    faces = sampler.livelier_faces(count, random, jitter=0.4)
    others = sampler.mine(
        partial(lively, window=sampler.window), 2 * count, random, rounds=3
    ).patches
    if len(faces) < 10:
        raise InputError("too few samples: nearly every box is flat")
    if len(others) < 50:
        raise InputError(
            f"the backgrounds ran out: only {len(others)} windows are neither flat nor on a box; "
            "add some pictures with --backgrounds"
        )
    return faces, others


def of_patches(decide: Decide, patches: Patches) -> Decisions:
    """Each one's value, by standing them side by side in one picture."""
    width = patches.shape[2]
    strips = (np.hstack(list(patches[k : k + 512])) for k in range(0, len(patches), 512))
    return np.concatenate([[], *(decide(strip, width)[0] for strip in strips)])


def hard_negatives(
    sampler: Sampler, decide: Decide, least: float, count: int, random: np.random.Generator
) -> tuple[Patches, float]:
    detector = Sliding(decide=decide, window=sampler.window, face=WHOLE, least=least, scan=Scan())
    return sampler.mine(
        lambda grey: [(level, each >= least) for level, each in detector.decisions(grey)],
        count,
        random,
    )


def reporting_threshold(sampler: Sampler, decide: Decide, random: np.random.Generator) -> float:
    """Well into the tail, so it is read from the windows that pass a looser one."""
    patches, rate = hard_negatives(sampler, decide, 0, 4000, random)
    return (
        float(np.quantile(of_patches(decide, patches), 1 - REPORTED / rate))
        if rate > REPORTED and len(patches)
        else 0
    )


def window_accuracy(
    decide: Decide, frame: Frame, scenes: Sequence[Scene], threads: int | None = None
) -> dict[str, Any]:
    """Every labelled face, as it is, against non-faces drawn evenly from the same pictures."""
    sampler, random = Sampler(scenes, *frame, threads=threads), np.random.default_rng(0)
    faces = of_patches(decide, sampler.faces(len(sampler), random, jitter=0)) >= 0
    marked = partial(lively, window=frame.window)
    others = (
        of_patches(decide, sampler.mine(marked, 10**9, random, quota=40, distort=False).patches) < 0
    )
    both = len(faces) and len(others)
    return {
        "balanced_accuracy": float(faces.mean() + others.mean()) / 2 if both else None,
        "face_windows": len(faces),
        "other_windows": len(others),
    }
