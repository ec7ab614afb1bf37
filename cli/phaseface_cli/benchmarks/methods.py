"""The other detectors and the stages after them, on one thread, beside OpenCV's cascade."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

import cv2
import numpy as np

from phaseface.attributes.model import AttributeModel
from phaseface.datasets.alignment import eyes_of_crop
from phaseface.detectors import DetectorSettings, load
from phaseface.detectors.skin.colour import has_colour
from phaseface.haar.cascade import DEFAULT, stock_cascades
from phaseface.media.images import resize, sample_face, to_grey
from phaseface.media.pictures import Pixels
from phaseface.saliency import rank_faces
from phaseface_cli.benchmarks import BenchmarkSettings, Figure, best_seconds

DETECTORS = {
    "blocks": DetectorSettings(method="blocks"),
    "cascade phaseface": DetectorSettings(cascade="phaseface"),
    "skin": DetectorSettings(method="skin"),
    "svm": DetectorSettings(method="svm"),
    "neighbours": DetectorSettings(method="neighbours"),
}


def figures(settings: BenchmarkSettings) -> Iterator[Figure]:
    cv2.setNumThreads(1)
    opencv = cv2.CascadeClassifier(str(stock_cascades()[DEFAULT]))
    methods = {name: load(each, threads=1) for name, each in DETECTORS.items()}
    photos = list(islice(filter(has_colour, settings.pictures(colour=True)), 20))
    for size, most, rounds in [((429, 240), 20, 3), ((1920, 1080), 1, 1)] if photos else []:
        colours = [resize(each, size) for each in photos[:most]]
        greys = list(map(to_grey, colours))
        *ours, theirs = best_seconds(
            *(partial(_each, m, colours if m.colour else greys) for m in methods.values()),
            partial(_each, lambda grey: opencv.detectMultiScale(grey, 1.2, 3), greys),
            rounds=rounds,
        )
        for name, seconds in zip(methods, ours, strict=True):
            unit = 1e3 / len(greys)
            yield Figure(
                f"{name} {size[0]}x{size[1]}", seconds * unit, "ms", "OpenCV", theirs * unit
            )

    face, model = sample_face(), AttributeModel.load()
    boxes = np.array([[0, 0, 200, 200]] * 8)
    times = best_seconds(
        partial(model.classify, face, [eyes_of_crop(face.shape)] * 8),
        partial(rank_faces, face, boxes),
    )
    for name, taken in zip(["align and classify", "saliency"], times, strict=True):
        yield Figure(name, 1e3 * taken / 8, "ms/face")


def _each(method: Callable[[Pixels], object], photos: list[Pixels]) -> None:
    for photo in photos:
        method(photo)
