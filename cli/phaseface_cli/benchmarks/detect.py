"""The cascade's golden model against OpenCV's ``detectMultiScale``, for speed."""

from collections.abc import Iterator
from itertools import islice
from time import perf_counter, process_time

import cv2

from phaseface import detect
from phaseface.haar.agreement import opencv_cascade
from phaseface.haar.cascade import DEFAULT, Cascade, cascade_path
from phaseface.media.grey import Grey
from phaseface.media.images import resize
from phaseface.threads import processors
from phaseface_cli.benchmarks import BenchmarkSettings, Figure, best_seconds


def figures(settings: BenchmarkSettings) -> Iterator[Figure]:
    path = cascade_path(settings.cascade or DEFAULT)
    cascade = Cascade.load(path)
    rivals = (
        cascade.cut(settings.stages or len(cascade.stages)),
        opencv_cascade(path, settings.stages),
    )
    for size, most, rounds in [((320, 240), 20, 5), ((1920, 1080), 3, 2)]:
        photos = [resize(grey, size) for grey in islice(settings.pictures(), most)]
        for threads in sorted({1, processors()}):
            ours, theirs = (
                1e3 * seconds / len(photos) for seconds in _race(*rivals, photos, threads, rounds)
            )
            yield Figure(
                f"detect {size[0]}x{size[1]}, threads: {threads}", ours, "ms", "OpenCV", theirs
            )


def _race(
    cascade: Cascade, opencv: cv2.CascadeClassifier, photos: list[Grey], threads: int, rounds: int
) -> list[float]:
    cv2.setNumThreads(threads)
    return best_seconds(
        lambda: [detect(grey, 1.2, 3, cascade=cascade, threads=threads) for grey in photos],
        lambda: [opencv.detectMultiScale(grey, 1.2, 3) for grey in photos],
        rounds=rounds,
        clock=process_time if threads == 1 else perf_counter,
    )
