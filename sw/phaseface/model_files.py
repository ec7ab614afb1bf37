"""Reading a model's file, in any of the versions that its kind has had."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from phaseface.arrays import Arrays, read_arrays
from phaseface.errors import InputError, naming
from phaseface.files import require_format


def read_model(
    path: str | Path, kind: str, keys: Mapping[int, list[str]]
) -> tuple[dict[str, Any], Arrays]:
    """Read an archive of any of those versions, which must have the ``keys`` of its own."""
    for version in sorted(keys):
        try:
            stored, arrays = read_arrays(path, kind, version, [])
            break
        except InputError:
            if version == max(keys):
                raise
    with naming(path):
        require_format(stored, kind, version, keys[version])
    return stored, arrays


def checked_number(name: str, value: object) -> float:
    """A stored value, which must be a finite number."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e300:
        raise InputError(f"{name} must be a number, not {value!r:.40}")
    return value
