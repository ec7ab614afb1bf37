"""Searching a scaled copy of a picture, with every size still in the pixels of the original."""

import math
from typing import NamedTuple

import numpy as np

from phaseface.faces import Detection, Shape, boxes_of

Size = tuple[int, int]


class Limits(NamedTuple):
    """The smallest and the largest face, as a width and a height. A side of 0 sets no largest."""

    min_size: Size | None = None
    max_size: Size | None = None

    def scaled(self, given: Shape, size: Size) -> "Limits":
        """Give the limits for a picture of shape ``given`` once it is scaled to ``size``."""
        across, down = size[0] / given[1], size[1] / given[0]
        low, high = self
        return Limits(
            low and (math.floor(low[0] * across), math.floor(low[1] * down)),
            high and (math.ceil(high[0] * across), math.ceil(high[1] * down)),
        )

    def sift(self, found: Detection) -> Detection:
        """Keep the faces that are within the limits."""
        low, high = self.min_size or (0, 0), self.max_size or (0, 0)
        sizes = boxes_of(found.faces)[:, 2:]
        kept = (sizes >= low).all(1) & ((sizes <= high).all(1) | (not all(high)))
        faces = [found.faces[k] for k in np.flatnonzero(kept)]
        return found._replace(
            faces=faces, landmarks=None if found.landmarks is None else found.landmarks[kept]
        )
