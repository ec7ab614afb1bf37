import gzip
from dataclasses import replace

import cv2
import pytest

from phaseface import InputError, detect
from phaseface.haar.cascade import Cascade, stock_cascades
from phaseface.media.images import sample_photo

TEXT = stock_cascades()["frontalface_alt2"].read_text()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (TEXT[5000:], "", "damaged cascade"),
        (TEXT, "", "not an OpenCV cascade"),
        ("HAAR", "HOG", "only boosted Haar and LBP cascades can run, and this is BOOST HOG"),
        (TEXT, "<html><p/></html>", "not an OpenCV cascade"),
        ("<width>20</width>", "", "<width> is missing"),
        ("<width>20", "<width>12", r"feature 0: rectangle \[2, 7, 16, 4\] is outside the 12x20"),
        ("<width>20", "<width>9999", "width"),
        ("0 1 0 4.32", "0 1 99999 4.32", "stage 0: there is no feature 99999"),
        ("-1 -2 1 1.30", "1 -2 1 1.30", "not in its tree"),
        ("-1 -2 1 1.30", "-1 -7 1 1.30", "not in its tree"),
        ("-1 -2 1 1.30", "-1 1 1.30", "needs 4 numbers"),
        ("3.5069230198860168e-01", "nan", "out of range"),
        ("3.5069230198860168e-01", "0,35", "damaged cascade"),
        ("16 4 -1.", "16 4.5 -1.", "whole number"),
        ("16 4 -1.", "16 4 -1.2345", "no ratio of whole numbers"),
    ],
    ids=lambda text: text[:24],
)
def test_damage_is_named(old, new, cause, tmp_path):
    assert old in TEXT
    (path := tmp_path / "bad.xml").write_text(TEXT.replace(old, new, 1))
    with pytest.raises(InputError, match=f"bad.xml: .*{cause}"):
        Cascade.load(path)


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(InputError, match=r"no such file, nor one of .*frontalface_default"):
        Cascade.load("frontal")


NOTICE = "© Peña and Müller -- all rights reserved"
SMALL = replace(Cascade.load("frontalface_alt2").cut(2), notice="")


@pytest.mark.parametrize(
    ("encoding", "declared", "notice"),
    [
        ("utf-8", "", NOTICE),
        ("utf-8-sig", "", NOTICE),
        ("utf-16", "", NOTICE),
        ("latin-1", "", NOTICE),
        ("utf-8", "ISO-8859-1", NOTICE),
        ("cp1252", "UTF-8", NOTICE + " — €5"),
        ("cp1251", "windows-1251", "Все права защищены"),  # noqa: RUF001
        ("gbk", "GB2312", "版权 所有 2011"),
    ],
)
def test_a_notice_arrives_as_text(encoding, declared, notice, tmp_path):
    attribute = f' encoding="{declared}"' if declared else ""
    text = SMALL.to_xml().replace("?>", f"{attribute}?>\n<!--{notice}\n---->")
    (path := tmp_path / "saved.xml").write_text(text, encoding=encoding, newline="\r\n")
    cascade = Cascade.load(path)
    assert (cascade.notice, cascade.stages) == (f"{notice}\n--", SMALL.stages)


def copy_node(node, name, storage):
    if node.isMap() or node.isSeq():
        storage.startWriteStruct(name, node.type())
        keys = node.keys() if node.isMap() else [""] * node.size()
        for number, key in enumerate(keys):
            copy_node(node.getNode(key) if key else node.at(number), key, storage)
        storage.endWriteStruct()
    else:
        storage.write(name, node.string() or (int(node.real()) if node.isInt() else node.real()))


@pytest.mark.parametrize("suffix", ["xml.gz", "yml", "yml.gz", "json"])
def test_whatever_opencv_saves_loads(suffix, tmp_path):
    source = cv2.FileStorage(SMALL.to_xml(), cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
    storage = cv2.FileStorage(path := str(tmp_path / f"mine.{suffix}"), cv2.FILE_STORAGE_WRITE)
    copy_node(source.getNode("cascade"), "cascade", storage)
    storage.release()
    assert not cv2.CascadeClassifier(path).empty()
    assert (Cascade.load(path).name, Cascade.load(path).stages) == ("mine", SMALL.stages)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (gzip.compress(SMALL.to_xml().encode())[:-99], "damaged cascade"),
        (gzip.compress(bytes(33 << 20), 1), "unpacks to more than 32 MB"),
        (b'{"a": ' + b"[" * 500_000, "damaged cascade"),
        (b"%YAML:1.0\na:\n " + b"- " * 500_000, "damaged cascade"),
        (b"%YAML:1.0\na: [1, 2\nb", "damaged cascade"),
        (b'{"format": "phaseface-features"}', "not an OpenCV cascade"),
    ],
    ids=range(6),
)
def test_other_damaged_files_are_named(content, cause, tmp_path):
    (path := tmp_path / "bad").write_bytes(content)
    with pytest.raises(InputError, match=f"bad: .*{cause}"):
        Cascade.load(path)


def test_a_changed_file_is_read_again(tmp_path):
    (path := tmp_path / "mine.xml").write_text(TEXT)
    assert detect(sample_photo(), cascade=path)
    path.write_text(TEXT.replace("3.5069230198860168e-01", "99"))
    assert not detect(sample_photo(), cascade=path)
