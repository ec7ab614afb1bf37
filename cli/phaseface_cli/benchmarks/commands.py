"""Whole commands, as processes: their start-up, and how they grow with the input."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

from phaseface.media.images import read_colour, resize, sample_path
from phaseface.media.writing import write_picture, writing
from phaseface_cli.benchmarks import BenchmarkSettings, Figure

# The peak is read inside, since a child's rusage starts from its parent's size.
_COMMAND = """
import atexit, sys
from pathlib import Path
status = Path("/proc/self/status")
atexit.register(lambda: print(status.read_text().split("VmHWM:")[1].split()[0], file=sys.stderr))
from phaseface_cli.main import main
sys.exit(main())
"""
_OPENCV = """
import sys, cv2
cascade = cv2.CascadeClassifier(cv2.data.haarcascades + "haarcascade_frontalface_default.xml")
print(cascade.detectMultiScale(cv2.imread(sys.argv[1], cv2.IMREAD_GRAYSCALE), 1.2, 3))
"""


def figures(settings: BenchmarkSettings) -> Iterator[Figure]:
    photo = read_colour(sample_path())
    with TemporaryDirectory() as folder:

        def run(*arguments: str, script: str = _COMMAND) -> tuple[float, str]:
            started, command = perf_counter(), [sys.executable, "-c", script, *arguments]
            done = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
            return perf_counter() - started, done.stderr

        def quickest(*arguments: str, script: str = _COMMAND) -> float:
            return min(run(*arguments, script=script)[0] for _ in range(4))

        def measured(name: str, *arguments: str) -> Iterator[Figure]:
            seconds, told = run(*arguments)
            yield Figure(name, seconds, "s")
            yield Figure(f"{name}, peak memory", int(told.split()[-1]) / 1024, "MB")

        write_picture(Path(folder, "a.jpg"), resize(photo, (256, 300)))
        yield Figure("--help", quickest("--help"), "s")
        theirs = quickest("a.jpg", script=_OPENCV)
        yield Figure(
            "detect, 256x300", quickest("detect", "a.jpg"), "s", "an OpenCV script", theirs
        )
        for command in ("amfm a.jpg --out a.npz", "detect a.jpg --method blocks", "classify a.jpg"):
            yield Figure(command, quickest(*command.split()), "s")

        for megapixels in (5, 50):
            size = 4000, megapixels * 250
            tiled = np.pad(photo, [(0, size[1] - 600), (0, size[0] - 512), (0, 0)], "wrap")
            write_picture(Path(folder, "b.jpg"), tiled)
            yield from measured(f"detect, {megapixels} Mpixel", "detect", "b.jpg")
            yield from measured(f"amfm, {megapixels} Mpixel", "amfm", "b.jpg", "--out", "b.npz")

        for count in (300, 3000):
            with writing(Path(folder, "v.mp4")) as add:
                for k in range(count):
                    add(k / 30, photo[100 + k % 50 :][:240, k % 80 :][:, :428].copy())
            store = ["--out", f"{count}.zarr"]
            yield from measured(f"amfm, {count} frames of 428x240", "amfm", "v.mp4", *store)
            yield from measured(f"blocks, {count} frames", "detect", "v.mp4", "--method", "blocks")
