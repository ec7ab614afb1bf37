from pathlib import Path

import pytest
import skimage.data

from phaseface import InputError, detect
from phaseface.haar.cascade import Cascade, stock_cascades
from phaseface.media.images import sample_photo

TEXT = stock_cascades()["frontalface_alt2"].read_text()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (TEXT[5000:], "", "damaged cascade"),
        (TEXT, "", "damaged cascade"),
        (TEXT, "<html><p/></html>", "not an OpenCV cascade"),
        ("<width>20</width>", "", "<width> is missing"),
        ("<width>20", "<width>12", r"feature 0: rectangle \[2, 7, 16, 4\] is outside the 12x20"),
        ("<width>20", "<width>9999", "width"),
        ("0 1 0 4.32", "0 1 99999 4.32", "stage 0: there is no feature 99999"),
        ("-1 -2 1 1.30", "1 -2 1 1.30", "not in its tree"),
        ("-1 -2 1 1.30", "-1 -7 1 1.30", "not in its tree"),
        ("-1 -2 1 1.30", "-1 1 1.30", "four numbers"),
        ("3.5069230198860168e-01", "nan", "out of range"),
        ("3.5069230198860168e-01", "0,35", "damaged cascade"),
        ("16 4 -1.", "16 4 -1.5", "whole number"),
    ],
    ids=lambda text: text[:24],
)
def test_damage_is_named(old, new, cause, tmp_path):
    assert old in TEXT
    (path := tmp_path / "bad.xml").write_text(TEXT.replace(old, new, 1))
    with pytest.raises(InputError, match=f"bad.xml: .*{cause}"):
        Cascade.load(path)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (Path(skimage.data.__file__).with_name("lbpcascade_frontalface_opencv.xml"), "LBP"),
        ("license_plate_rus_16stages", "old cascade format"),
        ("frontal", "no such file, nor one of .*frontalface_default"),
    ],
)
def test_other_kinds_are_refused(source, cause):
    with pytest.raises(InputError, match=cause):
        Cascade.load(source)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_files_load(encoding, tmp_path):
    (path := tmp_path / "saved.xml").write_text(TEXT, encoding=encoding, newline="\r\n")
    assert Cascade.load(path).stages == Cascade.load("frontalface_alt2").stages


def test_a_changed_file_is_read_again(tmp_path):
    (path := tmp_path / "mine.xml").write_text(TEXT)
    assert detect(sample_photo(), cascade=path)
    path.write_text(TEXT.replace("3.5069230198860168e-01", "99"))
    assert not detect(sample_photo(), cascade=path)
