"""Where each input's results go. All that could be lost is refused here, before any work."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from phaseface.errors import InputError
from phaseface.files import require_apart, require_ours
from phaseface.media.folders import Found
from phaseface.media.sources import is_video

STORE = ".zarr"


class Out(NamedTuple):
    """A path that the user gave for results."""

    path: Path
    slashed: bool = False
    """Whether it ended in a slash, and so is a folder whatever its suffix."""

    @classmethod
    def of(cls, name: str | Path) -> "Out":
        """Read a name as the user gave it."""
        return cls(Path(name), str(name).endswith(os.sep))

    @property
    def is_folder(self) -> bool:
        """A suffix names a kind of file, unless it is a number or a version, as in ``run.v2``."""
        suffix = self.path.suffix.lower()
        is_kind = re.fullmatch(r"\.(?!v?\d+$)[a-z0-9]+", suffix)
        return self.slashed or self.path.is_dir() or not is_kind


def destinations(
    out: Out,
    found: Sequence[Found],
    pictures: Sequence[str],
    videos: Sequence[str],
    others: Sequence[str] = (),
) -> dict[str, Path]:
    """Give each input's file: ``out`` itself, or one under it with the first suffix for its kind.

    ``others`` are the suffixes that the caller handles itself, for a refusal to list.
    """
    if out.is_folder:
        suffixes = {below: (videos if is_video(source) else pictures)[0] for source, below in found}
        names = _names(suffixes)
        return {source: out.path / names[below] for source, below in found}
    [(source, _), *more] = found
    if out.path.suffix.lower() not in (own := videos if is_video(source) else pictures):
        raise InputError(
            f"{out.path}: --out takes a folder, or a file ending in {', '.join([*own, *others])}; "
            "end a folder's name with / if it has a dot"
        )
    if more:
        raise InputError(f"{out.path} can hold one input, not {len(found)}: give --out a folder")
    return {source: out.path}


def _names(suffixes: Mapping[Path, str]) -> dict[Path, Path]:
    """Those that would share a name, as a.heic and a.jpg would, keep their own suffix too."""
    names = {path: path.with_suffix(suffix) for path, suffix in suffixes.items()}
    takers = Counter(names.values())
    return {
        path: name if takers[name] == 1 else path.with_name(path.name + name.suffix)
        for path, name in names.items()
    }


def require_safe(plans: Sequence[Mapping[str, Path]], named: Iterable[Path]) -> None:
    """Refuse files that would replace an input, each other or, unless ``named``, the user's own."""
    writers: dict[Path, str] = {}
    pairs = [pair for plan in plans for pair in plan.items()]
    require_apart((target for _, target in pairs), {source for source, _ in pairs})
    for source, target in pairs:
        if writers.setdefault(target, source) != source:
            raise InputError(f"{writers[target]} and {source} would both be written to {target}")
    require_ours(sorted(writers.keys() - set(named)))
