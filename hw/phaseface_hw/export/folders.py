"""Writing generated files into a folder that may hold the user's own.

Many of these formats have no room for a seal, so a ledger in the folder lists what was written.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

from phaseface.cache import digest
from phaseface.files import replacing, require_ours, writing_to

LEDGER = ".phaseface-files"
_ANY_CONTENT = "*"


def write_files(
    folder: Path,
    files: Mapping[str, str | bytes],
    *,
    reserved: Iterable[str] = (),
    owned: Iterable[str] = (),
) -> list[Path]:
    """Write every file, or none if one would replace a file that phaseface did not write.

    The names that are ``reserved`` are for a tool to write. Those ``owned`` are known to be ours.
    """
    contents = {
        name: each.encode() if isinstance(each, str) else each for name, each in files.items()
    }
    entries = {name: digest(content) for name, content in contents.items()}
    ledger, owned = folder / LEDGER, set(owned)
    entries |= dict.fromkeys(reserved, _ANY_CONTENT)
    known = set(ledger.read_text(errors="replace").splitlines()) if ledger.is_file() else set()

    def is_ours(name: str) -> bool:
        found = digest((folder / name).read_bytes()) if (folder / name).is_file() else ""
        listed = {f"{found} {name}", f"{_ANY_CONTENT} {name}"} & known
        return bool(listed) or found == entries[name] or name in owned

    require_ours(folder / name for name in entries if not is_ours(name))
    # Appending, and first, serves runs side by side and a run that is killed.
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with ledger.open("a") as file:
            lines = (f"{entry} {name}" for name, entry in entries.items())
            file.write("".join(f"{line}\n" for line in lines if line not in known))
    for name, content in contents.items():
        with replacing(folder / name) as scratch:
            scratch.write_bytes(content)
    return [folder / name for name in contents]
