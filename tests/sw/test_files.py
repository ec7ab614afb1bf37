import pytest

from phaseface.cache import cached
from phaseface.files import replacing


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (path := tmp_path / "kept").write_text("old")
    with pytest.raises(ZeroDivisionError), replacing(path) as scratch:
        scratch.write_text("half")
        raise ZeroDivisionError
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_a_cache_entry_is_filled_until_that_succeeds_and_never_again(tmp_path, monkeypatch):
    monkeypatch.setenv("PHASEFACE_CACHE", str(tmp_path))

    def fail(folder):
        (folder / "half").touch()
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        cached("entry", fail)
    folder = cached("entry", lambda folder: (folder / "whole").touch())
    assert cached("entry", fail) == folder
    assert [path.name for path in folder.glob("[a-z]*")] == ["whole"]
