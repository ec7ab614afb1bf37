"""Choosing which samples to train, tune and test on. A photo or a video is never divided."""

import logging
import os
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePath
from typing import Protocol, TypeVar

from phaseface.cache import digest
from phaseface.datasets.tables import decode
from phaseface.errors import InputError
from phaseface.files import parse_file

HELD_OUT = ("test", "val", "valid", "validation")


class Labelled(Protocol):
    """A scene or a crop. Those of one ``group`` share a photo, a video or a person."""

    @property
    def name(self) -> str: ...
    @property
    def split(self) -> str: ...
    @property
    def group(self) -> str: ...


Sample = TypeVar("Sample", bound=Labelled)


def select(samples: Sequence[Sample], names: Sequence[str]) -> list[Sample]:
    """Those in any of the splits or folders that are named. A name may be a pattern, or ``all``."""
    labels = [
        {"all", split, *PurePath(sample.name.lower()).parts[:-1]}
        for sample, split in zip(samples, split_of_each(samples), strict=True)
    ]
    known, wanted = set().union(*labels), set()
    for name in filter(None, map(str.strip, ",".join(names).split(","))):
        if not (matches := {label for label in known if fnmatchcase(label, name.lower())}):
            splits = ", ".join(sorted(set(split_of_each(samples))))
            raise InputError(f"no split or folder is called {name}; the splits are {splits:.200}")
        wanted |= matches
    return [sample for sample, own in zip(samples, labels, strict=True) if own & wanted]


def for_training(samples: Sequence[Sample], names: Sequence[str] = ()) -> list[Sample]:
    """Give the splits that are named, or else all that are not held out."""
    if names:
        return select(samples, names)
    pairs = zip(samples, split_of_each(samples), strict=True)
    if not (kept := [sample for sample, split in pairs if split not in HELD_OUT]):
        raise InputError("every picture is held out for testing; choose some with --split")
    return kept


def for_testing(samples: Sequence[Sample], names: Sequence[str] = ()) -> list[Sample]:
    """Give the splits that are named, or else those that are held out."""
    if names:
        return select(samples, names)
    splits = split_of_each(samples)
    held = [sample for sample, split in zip(samples, splits, strict=True) if split in HELD_OUT]
    if not held and len(set(splits)) > 1:
        raise InputError(f"choose with --split from {', '.join(sorted(set(splits))):.200}")
    if not held:
        logging.getLogger(__name__).info("none is held out, so any that were trained on score too")
    return held or list(samples)


def for_scoring(samples: Sequence[Sample], names: Sequence[str], *, own: bool) -> list[Sample]:
    """Give the splits that are named, or else all that a model cannot have been trained on.

    The user's ``own`` model may have seen all but the held-out splits.
    """
    return for_testing(samples, names) if names or own else list(samples)


def apart(
    data: Path, training: Sequence[Sample], others: Sequence[Sample], exclude: Path | None = None
) -> list[Sample]:
    """Keep the training samples that share no photo, video or person with the ``others``.

    Those that the file ``exclude`` names go too.
    """
    text = parse_file(exclude, "list", decode) if exclude else ""
    names = {os.path.normpath(cell.strip(' "')) for cell in re.split(r"[,;\t\r\n]", text)}
    taken = {each.group for each in others}
    if not (kept := [s for s in training if s.name not in names and s.group not in taken]):
        raise InputError(f"{data}: no picture is left to train on")
    return kept


def set_aside(samples: Sequence[Sample], share: float, salt: str) -> list[bool]:
    """Draw whole groups by their names, so that adding pictures leaves the others where they are.

    Of two groups or more, at least one is drawn and at least one is not.
    """
    lots = {each.group: int(digest(salt, each.group)[:8], 16) / 16**8 for each in samples}
    low, high = min(lots.values()), max(lots.values())
    drawn = {group for group, lot in lots.items() if lot < high and lot <= max(share, low)}
    return [sample.group in drawn for sample in samples]


def split_of_each(samples: Sequence[Sample]) -> list[str]:
    """Name each one's split. Where the labels give none, a fifth is drawn for testing."""
    if any(sample.split for sample in samples):
        return [sample.split or "train" for sample in samples]
    return ["test" if drawn else "train" for drawn in set_aside(samples, 0.2, "test")]
