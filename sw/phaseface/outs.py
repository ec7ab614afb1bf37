"""Checking the name of an output before any work is done.

Pass the name as it was given, since a ``Path`` forgets the final slash that makes it a folder's.
``phaseface.files`` has the other guards: ``require_apart``, ``require_ours`` and ``reserved``.
"""

import os
import re
from pathlib import Path

from phaseface.errors import InputError

_FILE_KINDS = re.compile(
    r"\.(np[yz]|zarr|h5|hdf5|mat|pkl|pickle|joblib|pth?|onnx|tflite|safetensors|txt|md|html|pdf"
    r"|jsonl?|xml|ya?ml|[ct]sv|xlsx?|parquet|feather|db|sqlite|zip|tar|gz|png|jpe?g|gif|svg|tiff?"
    r"|mp4|mov|avi|mkv|s?v|vhd|bit|vcd|fst)"
)
"""A name that ends so promises that kind of file, so it is no folder's and no other model's."""


def out_folder(out: str | Path) -> Path:
    """Give the path of a folder to write in, or refuse a name that promises a file."""
    if suffix := _promised(out):
        raise InputError(f"--out takes a folder, not a {suffix} file")
    return Path(out)


def out_file(out: str | Path, suffix: str) -> Path:
    """Give the path of a ``suffix`` file to write, or refuse a name that promises another kind."""
    if (promised := _promised(out)) and promised != suffix:
        raise InputError(f"--out writes a {suffix} file, not a {promised} one")
    return Path(out)


def _promised(out: str | Path) -> str | None:
    suffix, is_folder = Path(out).suffix.lower(), str(out).endswith(os.sep) or Path(out).is_dir()
    return suffix if _FILE_KINDS.fullmatch(suffix) and not is_folder else None
