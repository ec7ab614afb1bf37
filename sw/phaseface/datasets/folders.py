"""Finding the pictures that labels name, after they have moved from another machine."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from phaseface.media.images import SUFFIXES


def files_under(folder: Path) -> list[Path]:
    """List every file that is not hidden. A linked folder is followed once, and never upwards."""
    found, seen = list[Path](), set(map(str, folder.resolve().parents))
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        found += [Path(parent, name) for name in sorted(names) if not name.startswith(".")]
    return found


def is_picture(path: Path) -> bool:
    """Judge by the suffix."""
    return path.suffix.lower() in SUFFIXES


def portable(name: str) -> str:
    """Spell a path from Windows or elsewhere with single forward slashes."""
    return os.path.normpath(name.replace("\\", "/"))


def tails(name: str) -> list[str]:
    """Return a path, and then what is left of it as each leading folder is dropped."""
    parts = portable(name).split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]


class PictureFinder:
    """Looks for pictures as Windows does, in any letter case, and lists each folder once."""

    def __init__(self) -> None:
        self._folders: dict[Path, dict[str, list[Path]]] = {}

    def find(self, path: Path) -> Path | None:
        """Return the picture at that path. If it names no picture's suffix, any will do."""
        if os.path.isfile(path) and path.suffix:  # noqa: PTH113
            return path
        if not is_picture(path):
            return self.with_stem(path.parent, path.name)
        alike = self._listing(path.parent).get(path.stem.lower(), [])
        return _only([each for each in alike if each.suffix.lower() == path.suffix.lower()])

    def with_stem(self, folder: Path, stem: str) -> Path | None:
        """Return the folder's one picture with that name before its suffix."""
        return _only(self._listing(folder).get(stem.lower(), []))

    def locate(self, names: Iterable[str], roots: Sequence[Path]) -> dict[str, Path]:
        """Start all the names at the first root that holds some of them.

        Absolute paths that lead nowhere lose as much as they must of the folders that they share.
        """
        parts = {name: portable(name).split("/") for name in names}
        folders = [each[:-1] for each in parts.values()]
        absolute = all(each and re.fullmatch("([A-Za-z]:)?", each[0]) for each in folders)
        shared = len(os.path.commonprefix(folders)) if absolute else 0  # noqa: RUF071
        some = list(parts.values())[:: len(parts) // 50 + 1]
        starts = (
            (root, dropped)
            for dropped in range(shared + 1)
            for root in roots
            if any(self.find(root / "/".join(each[dropped:])) for each in some)
        )
        root, dropped = next(starts, (roots[0], 0))
        paths = {name: root / "/".join(each[dropped:]) for name, each in parts.items()}
        return {name: self.find(path) or path for name, path in paths.items()}

    def _listing(self, folder: Path) -> dict[str, list[Path]]:
        if folder not in self._folders:
            self._folders[folder] = by_stem = defaultdict[str, list[Path]](list)
            for path in filter(is_picture, folder.iterdir() if os.path.isdir(folder) else []):  # noqa: PTH112
                by_stem[path.stem.lower()].append(path)
        return self._folders[folder]


def _only(paths: list[Path]) -> Path | None:
    return paths[0] if len(paths) == 1 else None
