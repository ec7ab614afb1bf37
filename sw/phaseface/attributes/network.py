"""Fitting the CNN classifier, with PyTorch."""

import logging
from collections.abc import Callable
from functools import partial

import numpy as np
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits

from phaseface.detectors.blocks.inputs import Planes
from phaseface.learners.augmenting import relit
from phaseface.learners.boosting import Labels
from phaseface.learners.descent import Batch, History, Lesson, convolution, fit, to_onnx
from phaseface.learners.pool import Patches
from phaseface.media.grey import Grey
from phaseface.media.warping import transform, warp

FACES_A_STEP = 64
SMOOTHING = 0.04
"""Some labels are wrong, so none is taken as certain."""


def learn(
    faces: Patches, labels: Labels, show: Callable[[Grey], Planes], epochs: int, seed: int
) -> bytes:
    """Fit the CNN to faces that are varied at random, and give it as ONNX."""
    _, height, width = faces.shape
    odds = 0.5 / np.where(labels, labels.sum(), (~labels).sum())

    def varied(face: Grey, random: np.random.Generator) -> Planes:
        centre = random.normal(0.5, 0.03, 2) * (width, height)
        scale = np.exp(random.normal(0.03, 0.06)) * np.array([random.choice([-1, 1]), 1])
        by = transform(centre, scale, random.normal(0, 5), (width, height))
        return show(relit(warp(face, by, (width, height), smooth=False), random))

    def batch(random: np.random.Generator) -> Batch:
        drawn = random.choice(len(faces), FACES_A_STEP, p=odds)
        targets = np.where(labels[drawn, None], 1 - SMOOTHING, SMOOTHING).astype(np.float32)
        return np.stack([varied(face, random) for face in faces[drawn]]), targets

    def watch(_: nn.Module, history: History) -> None:
        logging.getLogger(__name__).info(
            f"epoch {len(history)} of {epochs}: loss {history[-1]['loss']:.4f}"
        )

    lesson = Lesson(
        batch=batch,
        loss=binary_cross_entropy_with_logits,
        epochs=epochs,
        steps=max(len(faces) // FACES_A_STEP, 4),
        rate=5e-3,
        decay=0.1,
    )
    shape = show(faces[0]).shape
    network, _ = fit(partial(_layers, shape[0]), lesson, seed, watch=watch)
    return to_onnx(network, (1, *shape), [0])


def _layers(planes: int) -> nn.Module:
    layers, before = [], planes
    for width, stride in [(12, 1), (24, 2), (24, 1), (48, 2), (48, 1), (80, 2), (80, 1)]:
        layers += [convolution(before, width, 3, stride=stride), nn.ReLU()]
        before = width
    return nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(before, 1))
