"""How ``files.zip`` was made. Only commit 342ac61 can make it again, from its own checkout:

    git worktree add ../released 342ac61 && make -C ../released lint
    ../released/.venv/bin/python tests/released/make.py

The pictures are made up, from public-domain photographs. Every file is written by that commit's
commands, and ``results.json`` holds what they then gave. To keep the files small, the two largest
networks are slimmed before training, and the eye finder's weights are rounded after it.
"""

import io
import json
import shutil
import sys
from contextlib import chdir, redirect_stdout
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
from phaseface.attributes.eyes import EyeFinder
from phaseface.blocks import networks
from PIL import Image
from torch import nn

import phaseface
from phaseface.attributes import network
from phaseface.checkpoints import Checkpoint
from phaseface.jobs import search
from phaseface.jobs.store import Store
from phaseface_cli.main import main

sys.path.append(str(Path(phaseface.__file__).parents[2] / "tests"))
import made_up

ARCHIVE = Path(__file__).absolute().with_name("files")
CASCADE = "train cascade badges/faces.csv --samples 300 --features 300 --stage-nodes 12 --window 16"
BLOCKS = "train blocks badges/faces.csv --threads 1 --pool 23 --size 150x100"
CLASSIFIERS = {
    "perceptron": "perceptron --size 12",
    "svm": "svm --size 12",
    "lbp": "lbp --size 12",
    "threshold": "threshold --size 16 --rounds 5",
    "mean": "mean --size 16 --rounds 5",
    "table": "table --size 16 --rounds 5",
    "network": "network --size 24 --epochs 8",
    "network-polar": "network --size 24 --epochs 8 --input polar",
}


def run(command, status=0):
    with redirect_stdout(io.StringIO()) as printed:
        assert main([*command.split(), "--json"]) == status, command
    return [json.loads(line) for line in printed.getvalue().splitlines()]


def interrupt(command, owner, name, calls=1):
    """Press Ctrl-C once that function has been called so many times."""
    real, due = getattr(owner, name), iter(range(calls - 1, -1, -1))

    def counted(*arguments):
        real(*arguments)
        if not next(due):
            raise KeyboardInterrupt

    with patch.object(owner, name, counted):
        run(command, 130)


def slim(planes, *last):
    """One of MobileNet's blocks, between its first and last layers."""
    layer = networks.convolution
    block = networks._Residual(layer(8, 8, 3, groups=8), nn.ReLU6(), layer(8, 8, 1))
    ending = nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(8, 1), *last
    return nn.Sequential(layer(planes, 8, 3, stride=2), nn.ReLU6(), block, *ending)


def pictures():
    Path("badges").mkdir()
    made_up.badges(Path("badges"), 20, (64, 48))
    random = np.random.default_rng(1)
    Image.fromarray(made_up.portrait(random, True)[0]).save("portrait.png")
    scenes = [made_up.badge_scene(random, (48, 46))[0] for _ in range(3)]
    Image.fromarray(scenes[0]).save("badge.png")
    made_up.video("video.mkv", [scenes[k // 33] for k in range(70)])  # a chunk has 64 frames


def designs(scratch):
    run(f"design --out {scratch}/default.json")
    run(f"design --taps 7 --bits 5 --kernel-size 3 --orientations 2 --out {scratch}/small.json")
    for name in ("default", "small"):
        shutil.copy(f"{scratch}/{name}.json", f"design-{name}.json")
        run(f"amfm badge.png --design design-{name}.json --out {scratch}/{name}.npz")
        np.savez_compressed(f"amfm-{name}.npz", **np.load(f"{scratch}/{name}.npz"))


def detectors(scratch):
    """Yield a command that uses each."""
    run(f"{CASCADE} --rounds 2 --stages 3 --out cascade.xml")
    yield "detect badge.png --cascade cascade.xml --min-neighbors 0"
    for method, out, more in [
        ("svm", "svm.json", ""),
        ("neighbours", "neighbours.npz", "--stored 24"),
    ]:
        run(f"train {method} badges/faces.csv --window 8 --samples 200 {more} --out {out}")
        yield f"detect badge.png --method {method} --model {out} --min-size 20 --min-neighbors 1"
    for kind, more in [
        ("frame", "--epochs 8"),
        ("single", "--input fm"),
        ("multi", "--input ia --design design-small.json"),
        ("mobilenet", "--input iafm"),
    ]:
        run(f"{BLOCKS} --network {kind} {more} --out {scratch}/blocks-{kind}.npz")
        shutil.copy(f"{scratch}/blocks-{kind}.npz", ".")
        size = "badge.png --size 150x100" if kind == "multi" else "badges/19.png"
        yield f"detect {size} --method blocks --model blocks-{kind}.npz --min-score 0.1"


def classifiers(scratch):
    """Yield a command that uses each. All of them hold the eye finder."""
    crops = made_up.portraits(Path(scratch), 28)
    run(f"train eyes {crops} --out eyes.npz")
    finder = EyeFinder.load(path := Path("eyes.npz"))
    unit = np.abs(finder.steps).max() / 16
    replace(finder, steps=(finder.steps / unit).round() * unit + np.float32(0)).save(path)
    run(f"train skin {crops} --eyes eyes.npz --scenes 100 --out skin.npz")
    yield "detect portrait.png --method skin --model skin.npz"
    for name, options in CLASSIFIERS.items():
        common = f"{crops} --column lip --crop face --eyes eyes.npz --threads 1"
        run(f"train gender {common} --classifier {options} --out classifier-{name}.npz")
        yield f"classify portrait.png --cropped --model classifier-{name}.npz"


def jobs():
    """Each is run to its end, and then run again and interrupted. Give the commands."""
    commands = {
        "store": "amfm video.mkv --arrays fm channel --threads 1 --out unfinished.zarr",
        "journal": "detect video.mkv --cascade cascade.xml --threads 1 --out found.json",
        "cascade": f"{CASCADE} --rounds 2 --stages 3 --out resumed.xml",
        "blocks": f"{BLOCKS} --network single --epochs 2 --out resumed.npz",
    }
    run(commands["store"].replace("unfinished", "finished"))
    interrupt(commands["store"], Store, "write")
    whole = {name: run(commands[name]) for name in ("journal", "blocks")}
    for name in ("found.json", "resumed.npz", "resumed-curves.png"):
        Path(name).unlink()
    interrupt(commands["journal"], search, "write_text", 2)
    interrupt(commands["cascade"], Checkpoint, "save")
    interrupt(commands["blocks"], Checkpoint, "save")
    return {name: {"command": each, "printed": whole.get(name)} for name, each in commands.items()}


networks.mobilenet, network._layers = lambda planes: slim(planes, nn.Sigmoid()), slim
with TemporaryDirectory() as scratch, TemporaryDirectory() as kept, chdir(kept):
    pictures()
    designs(scratch)
    models = {each: run(each) for each in (*detectors(scratch), *classifiers(scratch))}
    run("export hilbert --design design-small.json --size 16x12 --out bundle")
    Path("results.json").write_text(json.dumps({"models": models, "jobs": jobs()}) + "\n")
    shutil.make_archive(str(ARCHIVE), "zip")
