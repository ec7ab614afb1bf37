"""The cascade's golden model against OpenCV's ``detectMultiScale``, for speed."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import islice

import cv2

from phaseface import detect
from phaseface.haar.cascade import DEFAULT, stock_cascades
from phaseface.media.grey import Grey
from phaseface.media.images import resize
from phaseface.threads import processors
from phaseface_cli.benchmarks import Figure, best_seconds, pictures


def figures(options: Namespace) -> Iterator[Figure]:
    for size, most, rounds in [((320, 240), 20, 5), ((1920, 1080), 3, 2)]:
        photos = [resize(grey, size) for grey in islice(pictures(options), most)]
        for threads in sorted({1, processors()}):
            ours, theirs = (
                1e3 * seconds / len(photos) for seconds in _race(photos, threads, rounds)
            )
            yield Figure(
                f"detect {size[0]}x{size[1]}, threads: {threads}", ours, "ms", "OpenCV", theirs
            )


def _race(photos: list[Grey], threads: int, rounds: int) -> list[float]:
    cv2.setNumThreads(threads)
    opencv = cv2.CascadeClassifier(str(stock_cascades()[DEFAULT]))
    return best_seconds(
        lambda: [detect(grey, 1.2, 3, threads=threads) for grey in photos],
        lambda: [opencv.detectMultiScale(grey, 1.2, 3) for grey in photos],
        rounds=rounds,
    )
