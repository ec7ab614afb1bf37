"""``--out``, which is checked in the same way on every command."""

import os
import re
from argparse import Action, ArgumentError, ArgumentParser, Namespace
from contextlib import AbstractContextManager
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


def given(options: Namespace) -> list["Out"]:
    """Each ``--out``, in order."""
    from phaseface.jobs.destinations import Out

    return [Out(Path(text), text.endswith(os.sep)) for text in options.out_texts]


def inputs(options: Namespace) -> AbstractContextManager[list["Found"]]:
    """The inputs, less what an earlier run wrote among them."""
    from phaseface.media.folders import finding

    return finding(options.inputs, outs=[out.path for out in given(options)])
