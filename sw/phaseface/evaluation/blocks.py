"""Block AUC: a block is a face if boxes cover more than half of it, and all blocks are pooled."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.scenes import Scene, pictures
from phaseface.detectors.blocks.inputs import shares
from phaseface.evaluation.roc import Scores, auc
from phaseface.faces import Find
from phaseface.media.grey import Grey
from phaseface.media.images import resize
from phaseface.threads import stream

SHORT_SIDE = 250


class Targets(NamedTuple):
    """The share of each block that the labelled faces cover."""

    shares: NDArray[np.float32]
    counted: NDArray[np.bool_]
    """False where ignored boxes would change whether the block is a face."""

    @classmethod
    def joined(cls, frames: Sequence["Targets"]) -> "Targets":
        """Pool the blocks of several frames."""
        return cls._make(np.concatenate(parts, axis=None) for parts in zip(*frames, strict=True))

    @property
    def is_face(self) -> NDArray[np.bool_]:
        return self.shares[self.counted] > 0.5

    def auc(self, predicted: Scores) -> float | None:
        """Give the AUC of predicted shares, over the blocks that count."""
        return auc(self.is_face, predicted[self.counted])


@dataclass(frozen=True)
class BlockScaling:
    """Frames of one ``size``, or else with a short side of 250."""

    size: tuple[int, int] | None = None

    def frames(self, scenes: Sequence[Scene]) -> Iterator[tuple[Grey, Targets]]:
        """Yield each scene's scaled grey levels, with its blocks' targets."""
        for scene, grey in pictures(scenes):
            given = np.array(grey.shape[::-1])
            size = self.size or tuple(
                np.rint(given * SHORT_SIDE / given.min()).astype(int).tolist()
            )
            ratio = np.tile(size / given, 2)
            faces = shares(scene.faces * ratio, size[::-1])
            either = shares(np.vstack([scene.faces, scene.ignored]) * ratio, size[::-1])
            yield resize(grey, size), Targets(faces, (faces > 0.5) == (either > 0.5))


def block_auc(
    detect: Find, scenes: Sequence[Scene], scaling: BlockScaling, threads: int | None = 1
) -> float | None:
    """Give the AUC of a detector's shares over all the scenes' blocks, if both classes occur."""

    def score(frame: tuple[Grey, Targets]) -> tuple[NDArray[np.float64], Targets]:
        grey, own = frame
        cover = detect(grey).cover
        assert cover
        return cover.blocks(grey.shape), own

    if not scenes:
        return None
    predicted, targets = zip(*stream(score, scaling.frames(scenes), threads), strict=True)
    return Targets.joined(targets).auc(np.concatenate(predicted, axis=None))
