"""Varying a training picture at random."""

import cv2
import numpy as np

from phaseface.media.grey import Grey


def relit(crop: Grey, random: np.random.Generator) -> Grey:
    """Change a picture's gamma and contrast, and sometimes add blur, noise or an occlusion."""
    gamma, contrast = np.exp(random.normal(0, 0.3)), np.exp(random.normal(-0.15, 0.3))
    curve = (np.linspace(0, 1, 256) ** gamma - 0.5) * contrast + random.normal(0.5, 0.06)
    levels = np.asarray(cv2.LUT(crop, (255 * curve).astype(np.float32)), np.float32)
    if random.random() < 0.15:
        levels[:] = cv2.GaussianBlur(levels, (0, 0), random.uniform(0.5, 1.5))
    if random.random() < 0.15:
        levels += random.uniform(1, 6) * random.standard_normal(crop.shape, np.float32)
    if random.random() < 0.4:  # something in the way
        (x, y), (w, h) = random.integers(0, min(crop.shape) - 8, 2), random.integers(6, 18, 2)
        patch = levels.T[:h, :w][: len(crop) - y, : crop.shape[1] - x].copy()
        levels[y : y + len(patch), x : x + patch.shape[1]] = patch
    return levels.clip(0, 255).astype(np.uint8)
