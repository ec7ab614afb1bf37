"""Training crops for the whole-frame network: scaled, turned, mirrored and relit at random."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np

from phaseface.blocks import coding
from phaseface.datasets.scenes import Scene, album
from phaseface.media.grey import Grey
from phaseface.media.warping import move_boxes, transform, warp

SIDE = 112
ON_A_FACE = 0.55


class Crops:
    def __init__(self, scenes: Sequence[Scene]) -> None:
        self._scenes, self._greys = scenes, album(scenes)
        self._faces = [(k, face) for k, scene in enumerate(scenes) for face in scene.faces]

    def draw(self, random: np.random.Generator) -> tuple[Grey, coding.Maps]:
        if random.random() < ON_A_FACE:
            k, face = self._faces[random.integers(len(self._faces))]
            size = np.exp(random.uniform(*np.log(coding.SIZES)))
            scale = min(size / np.sqrt(face[2] * face[3]), 2)
            centre = face[:2] + face[2:] / 2 + random.uniform(-0.36, 0.36, 2) * SIDE / scale
            # Mostly inside the picture, since there is little to learn from its repeated border.
            extent, half = np.array(self._greys[k].shape[::-1]), 0.45 * SIDE / scale
            centre = centre.clip(*np.sort([np.full(2, half), extent - half], 0))
        else:  # anywhere, at a scale that the pyramid might have
            k = int(random.integers(len(self._scenes)))
            extent = np.array(self._greys[k].shape[::-1])
            scale = 1.1 * min(SIDE / extent.min(), 0.5) ** random.random() ** 1.5
            centre = extent / 2 + random.uniform(-0.5, 0.5, 2) * (extent - SIDE / scale).clip(0)
        stretch = np.exp(random.normal(0, 0.04, 2)) * (random.choice([-1, 1]), 1)
        by = transform(centre, scale * stretch, random.normal(0, 9), (SIDE, SIDE))
        boxes = (move_boxes(each, by) for each in (self._scenes[k].faces, self._scenes[k].ignored))
        crop = relit(warp(self._greys[k], by, (SIDE, SIDE)), random)
        return crop, coding.targets(next(boxes), next(boxes), SIDE)


def relit(crop: Grey, random: np.random.Generator) -> Grey:
    gamma, contrast = np.exp(random.normal(0, 0.3)), np.exp(random.normal(-0.15, 0.3))
    curve = (np.linspace(0, 1, 256) ** gamma - 0.5) * contrast + random.normal(0.5, 0.06)
    levels: Any = cv2.LUT(crop, (255 * curve).astype(np.float32))
    if random.random() < 0.15:
        levels = cv2.GaussianBlur(levels, (0, 0), random.uniform(0.5, 1.5))
    if random.random() < 0.15:
        levels += random.uniform(1, 6) * random.standard_normal(crop.shape, np.float32)
    if random.random() < 0.4:  # something in the way
        (x, y), (w, h) = random.integers(0, min(crop.shape) - 8, 2), random.integers(6, 18, 2)
        patch = levels.T[:h, :w][: len(crop) - y, : crop.shape[1] - x].copy()
        levels[y : y + len(patch), x : x + patch.shape[1]] = patch
    return levels.clip(0, 255).astype(np.uint8)
