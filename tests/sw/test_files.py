import json
import os
import subprocess
import sys
import tempfile

import pytest

from phaseface.cache import cached
from phaseface.errors import InputError
from phaseface.files import replacing, reserved


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("PHASEFACE_CACHE", str(tmp_path))
    return tmp_path


def fail(folder):
    (folder / "half").touch()
    raise ZeroDivisionError


def fill(folder):
    (folder / "top.v").write_text("module top; endmodule")


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (path := tmp_path / "kept").write_text("old")
    with pytest.raises(ZeroDivisionError), replacing(path) as scratch:
        scratch.write_text("half")
        raise ZeroDivisionError
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_a_path_is_reserved_by_any_name_and_no_trace_is_left(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "new/out")
    with reserved(tmp_path / "new/out"), pytest.raises(InputError, match="another run"):
        with reserved(tmp_path / "link"):
            pass
    assert [each.name for each in tmp_path.iterdir()] == ["link"]


def test_a_cache_entry_is_filled_until_that_succeeds_and_never_again(root):
    with pytest.raises(ZeroDivisionError):
        cached("entry", fail)
    folder = cached("entry", lambda folder: (folder / "whole").touch())
    assert cached("entry", fail) == folder
    assert [path.name for path in folder.glob("[a-z]*")] == ["whole"]


@pytest.mark.parametrize("left", [None, "", "module", "\0" * 21])
@pytest.mark.parametrize("names", [["top.v"], [".complete"], ["top.v", ".complete"]])
def test_a_damaged_cache_entry_is_filled_again(root, names, left):
    folder = cached("entry", fill)
    for path in (folder / name for name in names):
        path.unlink() if left is None else path.write_text(left)
    assert (cached("entry", fill) / "top.v").read_text() == "module top; endmodule"
    cached("entry", fail)


def test_tools_with_no_manifest_are_kept_until_they_are_damaged(root):
    for name in ("sim/conda-meta", "packages"):
        (root / "tools" / name).mkdir(parents=True)
    file = {"_path": "program", "path_type": "hardlink", "size_in_bytes": 4}
    record = json.dumps({"paths_data": {"paths": [file]}})
    for name, text in {".complete": "", "program": "code", "conda-meta/a.json": record}.items():
        (root / "tools/sim" / name).write_text(text)
    (cached("tools/sim", fail) / "program").write_text("")
    assert (cached("tools/sim", fill) / "top.v").exists()
    assert not (root / "tools/packages").exists()


def test_a_cache_that_cannot_be_written_moves_to_a_private_folder(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PHASEFACE_CACHE", str(tmp_path / "file/cache"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    folder = cached("entry", fill)
    assert cached("entry", fail) == folder
    assert (folder.parent.parent, folder.parent.stat().st_mode & 0o777) == (tmp_path, 0o700)


def test_kernels_are_kept_with_a_read_only_install_and_home_and_outlast_an_emptied_index(tmp_path):
    (tmp_path / "__pycache__").touch()  # a file, so that not even root can write in it
    (tmp_path / "script.py").write_text(
        "from phaseface.simd import kernel\n"
        "@kernel\n"
        "def twice(x): return 2 * x\n"
        "print(twice(4), len(twice.stats.cache_hits))"
    )
    homes = ["HOME", "XDG_CACHE_HOME", "PHASEFACE_CACHE", "NUMBA_CACHE_DIR"]
    variables = dict.fromkeys(homes, str(tmp_path / "__pycache__/home")) | {"TMPDIR": str(tmp_path)}

    def run():
        command = [sys.executable, tmp_path / "script.py"]
        return subprocess.check_output(command, env=os.environ | variables, text=True)

    assert run() == "8 0\n"
    [index] = tmp_path.rglob("*.nbi")
    index.write_bytes(b"")
    assert [run(), run()] == ["8 0\n", "8 1\n"]
