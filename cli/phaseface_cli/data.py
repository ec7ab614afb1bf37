"""The options that name labelled data, for ``train``, ``evaluate`` and ``study``."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface.errors import InputError
from phaseface_cli import options as shared

if TYPE_CHECKING:
    from phaseface.datasets.crops import Crop
    from phaseface.datasets.scenes import Scene
    from phaseface.datasets.splits import Sample

TUNING_SHARE = 0.1


def add_splits(parser: ArgumentParser, *meanings: tuple[str, str]) -> None:
    for name, meaning in meanings:
        parser.add_argument(name, nargs="+", action="extend", metavar="NAMES", help=meaning)


def add_scenes(parser: ArgumentParser, other_data: str = "") -> None:
    add = parser.add_argument
    formats = "VOC, YOLO, COCO, CVAT, CSV, OpenCV, FDDB or WIDER"
    add("data", type=Path, metavar="DATA", help=f"a file or folder of {formats} boxes{other_data}")
    add(
        "--category",
        action="append",
        default=[],
        metavar="NAME",
        help="Use the boxes of this category, of several with commas between, or of all. "
        "Default: the only category, or the one called face",
    )
    add("--images", type=Path, metavar="DIR", help="where the paths start (beside DATA)")
    add("--skip-missing", action="store_true", help="leave out pictures that are not there")
    add(
        "--box-style",
        choices=["window", "head", "face"],
        help="what the boxes hold: a cascade's square, the head as in FDDB, the face as in WIDER",
    )


def add_training(parser: ArgumentParser) -> None:
    add_splits(parser, ("--split", "splits or folders to train on (all but test and val)"))
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="MODEL")
    add("--seed", type=shared.within(int, 0, 2**32 - 1), default=0, metavar="N")
    add("--terms", default="", metavar="TEXT", help="of use, to be kept in the model")
    shared.add_threads(parser)


def add_scene_training(parser: ArgumentParser, *, tunes: bool = True) -> None:
    add_scenes(parser)
    add_training(parser)
    if tunes:
        add_splits(parser, ("--tune-split", "those to tune on (a tenth of the training pictures)"))
    add_exclude(parser)
    parser.add_argument(
        "--backgrounds",
        nargs="+",
        default=[],
        metavar="INPUT",
        help="pictures with no face, or OpenCV's list of them",
    )


def add_exclude(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--exclude", type=Path, metavar="FILE", help="do not train on any picture that it names"
    )


def add_window(parser: ArgumentParser) -> None:
    meaning = "the smallest object (24x24, or that area in the boxes' proportions)"
    parser.add_argument("--window", type=shared.side_or_size, metavar="N|WxH", help=meaning)


def window(options: Namespace, scenes: Sequence["Scene"]) -> tuple[int, int]:
    from phaseface.datasets.scenes import mention_small_boxes
    from phaseface.training.sampling import window_for

    if options.window and not all(8 <= side <= 64 for side in options.window):
        raise InputError("--window takes 8 to 64 pixels a side")
    size: tuple[int, int] = options.window or window_for(scenes)
    mention_small_boxes(scenes, size)
    return size


def chosen(samples: Sequence["Sample"], names: Sequence[str]) -> list["Sample"]:
    from phaseface.datasets.splits import select

    return select(samples, shared.listed(names))


def to_train_on(options: Namespace, samples: Sequence["Sample"]) -> list["Sample"]:
    from phaseface.datasets.splits import for_training

    return chosen(samples, options.split) if options.split else for_training(samples)


def to_test_on(options: Namespace, samples: Sequence["Sample"]) -> list["Sample"]:
    """A model of the user's own may have been trained on all but the held-out splits."""
    from phaseface.datasets.splits import for_testing

    if options.split:
        return chosen(samples, options.split)
    own = options.model or os.path.isfile(getattr(options, "cascade", None) or "")  # noqa: PTH113
    return for_testing(samples) if own else list(samples)


def all_scenes(options: Namespace) -> list["Scene"]:
    from phaseface.datasets.scenes import read_scenes

    return read_scenes(options.data, options.images, options.box_style, options.category)


def present(options: Namespace, scenes: Sequence["Scene"]) -> list["Scene"]:
    from phaseface.datasets import scenes as reading

    found = reading.present(scenes, skip_missing=options.skip_missing)
    if not any(len(scene.faces) for scene in found):
        raise InputError(f"{options.data}: the {len(found)} pictures chosen have no boxes")
    return found


def without(
    options: Namespace, scenes: Sequence["Scene"], others: Sequence["Scene"]
) -> list["Scene"]:
    """Less those that ``--exclude`` names, or that share a photo or video with the ``others``."""
    import re

    from phaseface.datasets.tables import decode
    from phaseface.files import parse_file

    text = parse_file(options.exclude, "list", decode) if options.exclude else ""
    names = {os.path.normpath(cell.strip(' "')) for cell in re.split(r"[,;\t\r\n]", text)}
    taken = {scene.group for scene in others}
    kept = [scene for scene in scenes if scene.name not in names and scene.group not in taken]
    if not kept:
        raise InputError(f"{options.data}: no picture is left to train on")
    return present(options, kept)


def training_scenes(
    options: Namespace, *, tunes: bool = True
) -> tuple[list["Scene"], list["Scene"]]:
    """Those to learn from, with any backgrounds last, and those to tune on."""
    from phaseface.datasets.scenes import read_backgrounds
    from phaseface.datasets.splits import set_aside

    scenes = all_scenes(options)
    training = to_train_on(options, scenes)
    if not tunes:
        tuning = []
    elif options.tune_split:
        tuning = chosen(scenes, options.tune_split)
    else:
        boxed = [scene for scene in training if len(scene.faces)] or training
        drawn = set_aside(boxed, TUNING_SHARE, "tune")
        tuning = [scene for scene, aside in zip(boxed, drawn, strict=True) if aside]
    backgrounds = read_backgrounds(
        path for path, _ in shared.inputs(options.backgrounds, videos=False)
    )
    check_out(options, scenes + backgrounds)
    return without(options, training, tuning) + backgrounds, tuning and present(options, tuning)


def check_out(options: Namespace, samples: Sequence["Scene | Crop"]) -> None:
    """Before the training, rather than after it."""
    out = options.out
    if out.is_dir():
        raise InputError(f"{out}: --out names the model's file, and this is a folder")
    shared.protect(out, {each.origin.rpartition(": ")[0] for each in samples})
    shared.protect(out, (each.path for each in samples))
    if not next(folder for folder in out.absolute().parents if folder.exists()).is_dir():
        raise InputError(f"{out}: cannot write: a file is in the way")


def notice(options: Namespace, scenes: Sequence["Scene"]) -> str:
    text = "Trained by phaseface {phaseface} on {boxes} boxes in {pictures} pictures. {terms}"
    return text.format(**card(options, scenes)).strip()


def card(options: Namespace, scenes: Sequence["Scene"]) -> dict[str, Any]:
    from importlib.metadata import version

    return {
        "phaseface": version("phaseface"),
        "pictures": len(scenes),
        "boxes": sum(len(scene.faces) for scene in scenes),
        "splits": sorted({scene.split for scene in scenes} - {""}),
        "seed": options.seed,
        "terms": options.terms,
    }
