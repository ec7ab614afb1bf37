"""``--out``, which is checked in the same way on every command."""

import os
import re
from argparse import Action, ArgumentError, ArgumentParser, Namespace
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from phaseface.jobs.destinations import Out
    from phaseface.media.folders import Found

_FILE_KINDS = re.compile(
    r"\.(np[yz]|zarr|h5|hdf5|mat|pkl|pickle|joblib|pth?|onnx|tflite|safetensors|txt|md|html|pdf"
    r"|jsonl?|xml|ya?ml|[ct]sv|xlsx?|parquet|feather|db|sqlite|zip|tar|gz|png|jpe?g|gif|svg|tiff?"
    r"|mp4|mov|avi|mkv|s?v|vhd|bit|vcd|fst)"
)
"""A name that ends so promises that kind of file, so it is no folder's and no other model's."""
_MODEL_KINDS = {"design": ".json", "cascade": ".xml", "svm": ".json"}
_FILES_READ = ("data", "model", "design", "cascade", "boxes", "exclude", "eyes", "inputs")


class One(Action):
    """Takes one ``--out``. Its ``metavar`` says whether that is a DIR, a FILE or a MODEL."""

    def __call__(
        self, parser: ArgumentParser, options: Namespace, text: Any, _: Any = None
    ) -> None:
        if options.out_texts:
            raise ArgumentError(self, "this command takes only one")
        path, command = Path(text), parser.get_default("command")
        suffix = path.suffix.lower()
        is_file = _FILE_KINDS.fullmatch(suffix) and not (text.endswith(os.sep) or path.is_dir())
        own = _MODEL_KINDS.get(command, ".npz")
        if is_file and self.metavar == "DIR":
            raise ArgumentError(self, f"takes a folder, not a {suffix} file")
        if is_file and self.metavar in ("FILE", "MODEL") and suffix != own:
            raise ArgumentError(self, f"writes a {own} file, not a {suffix} one")
        options.out, options.out_texts = path, [text]


def guarded(options: Namespace) -> AbstractContextManager[None]:
    """Refuse what would lose a file before the command begins, and hold a training's checkpoint."""
    from phaseface.files import require_apart, require_ours, reserved

    values = (getattr(options, name, None) or [] for name in _FILES_READ)
    read = chain(*(value if isinstance(value, list) else [value] for value in values))
    require_apart(map(Path, options.out_texts), read)
    if not (out := getattr(options, "out", None)):
        return nullcontext()
    require_ours(_derived(options, out))
    held = {"train": out, "study": out / "study"}.get(options.family)
    return reserved(held) if held else nullcontext()


def _derived(options: Namespace, out: Path) -> list[Path]:
    """The files that a command names itself. Its writers guard them too, but only at the end."""
    names, tables = list[str](), list[str]()
    match options.family, options.command:
        case "design", _:
            return [out.parent / f"{out.stem}-{name}.png" for name in ("hilbert", "bank")]
        case "demo", _:
            names = ["amfm.png", "cascade.png"]
        case "verify", _:
            names = [f"{options.core}-difference.png", *[f"{options.core}.fst"] * options.waves]
        case "evaluate", "gender":
            names, tables = ["roc.png"], ["groups"]
        case "evaluate", _:
            names = ["recall.png", "misses.png", "false-alarms.png"]
        case "study", "gender":
            names, tables = ["roc.png", "sensitivity.png"], ["sizes", "sensitivity", "alignment"]
        case "study", _:
            names, tables = ["roc.png"], ["table"]
    names += [table + suffix for table in tables for suffix in (".csv", ".md")]
    return [out / name for name in names]


def given(options: Namespace) -> list["Out"]:
    """Each ``--out``, in order."""
    from phaseface.jobs.destinations import Out

    return [Out(Path(text), text.endswith(os.sep)) for text in options.out_texts]


def inputs(options: Namespace) -> AbstractContextManager[list["Found"]]:
    """The inputs, less what an earlier run wrote among them."""
    from phaseface.media.folders import finding

    return finding(options.inputs, outs=[out.path for out in given(options)])
