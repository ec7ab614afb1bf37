"""Training crops for the whole-frame network: scaled, turned, mirrored and relit at random."""

from collections.abc import Sequence

import numpy as np

from phaseface.datasets.scenes import Scene, album
from phaseface.detectors.blocks import coding
from phaseface.detectors.blocks.coding import CELL, OUTPUTS, REACH, SIZES, TYPICAL, Maps
from phaseface.detectors.blocks.inputs import shares
from phaseface.faces import Boxes
from phaseface.learners.augmenting import relit
from phaseface.media.grey import Grey
from phaseface.media.warping import move_boxes, transform, warp

SIDE = 112
ON_A_FACE = 0.55


class Crops:
    """A source of random training crops, about half of which are centred near a face."""

    def __init__(self, scenes: Sequence[Scene]) -> None:
        self._scenes, self._greys = scenes, album(scenes)
        self._faces = [(k, face) for k, scene in enumerate(scenes) for face in scene.faces]

    def draw(self, random: np.random.Generator) -> tuple[Grey, coding.Maps]:
        """Give one crop, and the maps that the CNN should give for it."""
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
        return crop, targets(next(boxes), next(boxes), SIDE)


UNSURE_SIZES = (14, 88)
"""Between these and ``SIZES``, any answer will do."""


def targets(faces: Boxes, ignored: Boxes, side: int) -> Maps:
    """The six outputs for a square crop, with no logits, then the weights of the first two."""
    cells = side // CELL
    out = np.zeros((OUTPUTS + 2, cells, cells), np.float32)
    heat, share, box, heat_weight, share_weight = out[0], out[1], out[2:6], out[6], out[7]
    sizes, centres = np.sqrt(faces[:, 2:].prod(1)), faces[:, :2] + faces[:, 2:] / 2
    share[:] = shares(faces, (side, side), CELL)
    share_weight[:] = heat_weight[:] = 1 - shares(ignored, (side, side), CELL)
    share_weight *= 1 - shares(faces[sizes > UNSURE_SIZES[1]], (side, side), CELL)
    grid = (np.arange(cells) + 0.5) * CELL
    for face, size, (x, y) in zip(faces, sizes, centres, strict=True):
        if not UNSURE_SIZES[0] <= size <= UNSURE_SIZES[1]:
            continue
        spread = np.maximum(face[2:] / 6, CELL / 2)
        distance = np.add.outer(((y - grid) / spread[1]) ** 2, ((x - grid) / spread[0]) ** 2)
        if not (SIZES[0] <= size <= SIZES[1] and 0 <= x < side and 0 <= y < side):
            heat_weight[distance < 5] = 0
            continue
        own = np.exp((distance.min() - distance) / 2)
        nearer = own > heat
        values = np.broadcast_arrays(
            (x - grid) / REACH, (y - grid[:, None]) / REACH, *np.log(face[2:] / TYPICAL)
        )
        heat[nearer], box[:, nearer] = own[nearer], np.array(values)[:, nearer]
    return out
