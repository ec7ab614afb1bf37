"""The option that names more photos, for a detector's false alarms."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from phaseface.errors import InputError
from phaseface_cli import data

if TYPE_CHECKING:
    from phaseface.datasets.scenes import Scene


def add(parser: ArgumentParser, use: str = "to set the threshold on") -> None:
    meaning = f"annotations of everyday photos (all but test and val), {use}"
    parser.add_argument("--negatives", type=Path, metavar="DATA", help=meaning)


def scenes(options: Namespace, taken: Sequence["Scene"] = ()) -> list["Scene"]:
    """Less the photos that are ``taken`` already, which would not be new to the detector."""
    from phaseface.datasets.scenes import present, read_scenes
    from phaseface.datasets.splits import for_training

    if not options.negatives:
        return []
    # Their boxes only say where a detector is right to fire, so they are those of its own object.
    every = read_scenes(options.negatives, categories=getattr(options, "category", ()))
    data.check_out(options, every)
    seen = {scene.path.resolve() for scene in taken}
    if not (new := [scene for scene in for_training(every) if scene.path.resolve() not in seen]):
        raise InputError(f"{options.negatives}: all its photos are in the training data already")
    return present(new, skip_missing=getattr(options, "skip_missing", False))
