"""How many raw windows the golden model shares with OpenCV, for each named cascade."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import cv2
import numpy as np

from phaseface import InputError, detect
from phaseface.files import SHIPPED
from phaseface.haar.cascade import Cascade, stock_cascades
from phaseface.media.grey import Grey
from phaseface.media.images import resize
from phaseface_cli.benchmarks import Figure, pictures

ENOUGH_WINDOWS = 1000
"""A cascade that finds fewer is cut to half its stages, and again, until it finds this many."""


def figures(options: Namespace) -> Iterator[Figure]:
    photos = [resize(grey, options.size) for grey in pictures(options)]
    for name, path in ({"phaseface": SHIPPED / "phaseface.xml"} | stock_cascades()).items():
        try:
            cascade = Cascade.load(path)
        except InputError:
            continue  # one is in OpenCV 1's format
        stages = len(cascade.stages)
        while stages > 1 and not _finds_enough(cascade.cut(stages), photos):
            stages //= 2
        both, either = shared_windows(path, stages, photos)
        label = f"{name}, {stages}/{len(cascade.stages)} stages"
        yield Figure(label, 100 * both / max(either, 1), f"% of {either:,} windows")


def shared_windows(path: Path, stages: int, photos: list[Grey]) -> tuple[int, int]:
    """The sizes of the intersection and of the union."""
    tree = ElementTree.parse(path)
    del tree.findall("*/stages")[0][stages:]
    with TemporaryDirectory() as scratch:
        tree.write(cut := Path(scratch, "cut.xml"), xml_declaration=True)
        ours, theirs = Cascade.load(cut), cv2.CascadeClassifier(str(cut))
    both = either = 0
    for grey in photos:
        model: Counter[tuple[int, ...]] = Counter(
            face[:4] for face in detect(grey, 1.2, 0, cascade=ours)
        )
        opencv: Counter[tuple[int, ...]] = Counter(
            map(tuple, np.asarray(theirs.detectMultiScale(grey, 1.2, 0)).tolist())
        )
        both, either = both + (model & opencv).total(), either + (model | opencv).total()
    return both, either


def _finds_enough(cascade: Cascade, photos: list[Grey]) -> bool:
    found = 0
    for grey in photos:
        found += len(detect(grey, 1.2, 0, cascade=cascade))
        if found >= ENOUGH_WINDOWS:
            return True
    return False
