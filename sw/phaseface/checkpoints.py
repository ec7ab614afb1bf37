"""Work in progress, kept so that a run which is killed can go on."""

import json
from pathlib import Path
from typing import Any

from phaseface.arrays import Arrays, read_arrays, write_arrays
from phaseface.errors import InputError
from phaseface.files import holds_any

VERSION = 1


def require_same(path: Path, found: dict[str, Any], wanted: dict[str, Any]) -> None:
    """Refuse to add to work that was begun with other settings."""
    wanted = json.loads(json.dumps(wanted))
    if changed := [key for key in wanted | found if found.get(key) != wanted.get(key)]:
        raise InputError(
            f"{path} was begun with another {', '.join(changed)}; "
            "use the same, or delete it, or choose another --out"
        )


def begun_with(model: Path, setting: str) -> list[object]:
    """That setting of the model's checkpoint, if it has one."""
    if not holds_any(path := Checkpoint(model, {}).path):
        return []
    return [read_arrays(path, "checkpoint", VERSION, ["settings"])[0]["settings"].get(setting)]


class Checkpoint:
    """A file beside the model that is being trained."""

    def __init__(self, model: Path, settings: dict[str, Any]) -> None:
        self.path, self._settings = model.with_name(f"{model.name}.checkpoint"), settings

    def load(self) -> tuple[Any, Arrays] | None:
        if not holds_any(self.path):
            return None
        stored, arrays = read_arrays(self.path, "checkpoint", VERSION, ["settings", "state"])
        require_same(self.path, stored["settings"], self._settings)
        return stored["state"], arrays

    def save(self, state: Any, arrays: Arrays) -> None:
        stored = {"settings": self._settings, "state": state}
        write_arrays(self.path, "checkpoint", VERSION, stored, arrays)

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
