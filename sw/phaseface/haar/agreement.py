"""The golden model's raw windows and grouping, beside OpenCV's."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import ElementTree

import cv2
import numpy as np
from numpy.typing import ArrayLike

from phaseface.errors import InputError
from phaseface.faces import clipped
from phaseface.files import parse_file
from phaseface.haar import model
from phaseface.haar.cascade import Cascade
from phaseface.haar.grouping import group_windows
from phaseface.haar.pyramid import Scan
from phaseface.haar.spec import quantise
from phaseface.haar.storage import read_storage
from phaseface.media.grey import Grey


def opencv_cascade(path: Path, stages: int | None = None) -> cv2.CascadeClassifier:
    """Give OpenCV the first stages of a cascade's file, in that file's own terms and numbers."""
    storage, _ = parse_file(path, "cascade", read_storage)
    if stages:
        del storage[0].findall("stages")[0][stages:]
    with TemporaryDirectory() as scratch:
        ElementTree(storage).write(cut := Path(scratch, "cut.xml"), xml_declaration=True)
        if (classifier := cv2.CascadeClassifier(str(cut))).empty():
            raise InputError(f"{path}: OpenCV does not load it, so there is nothing to compare")
    return classifier


def shared_windows(path: Path, stages: int, photos: Iterable[Grey]) -> tuple[int, int]:
    """Count the raw windows that both find with a cascade's first stages, and that either does."""
    ours, theirs = quantise(Cascade.load(path).cut(stages)), opencv_cascade(path, stages)
    both = either = 0
    for grey in photos:
        raw = model.windows(grey, ours, Scan())
        found = _tally(clipped(raw.astype(float), grey.shape))
        expected = _tally(theirs.detectMultiScale(grey, Scan.scale_factor, 0))
        both, either = both + (found & expected).total(), either + (found | expected).total()
    return both, either


def misgrouped(windows: model.Windows, min_neighbors: int) -> int:
    """Count the faces that only one of our grouping and ``cv2.groupRectangles`` gives."""
    ours = _tally(np.c_[group_windows(windows, min_neighbors)])
    boxes, counts = cv2.groupRectangles(windows.tolist(), min_neighbors, 0.2)
    theirs = _tally(np.c_[np.reshape(boxes, (-1, 4)), np.ravel(counts)])
    return (ours - theirs).total() + (theirs - ours).total()


def _tally(rows: ArrayLike) -> Counter[tuple[int, ...]]:
    return Counter(map(tuple, np.asarray(rows).tolist()))
