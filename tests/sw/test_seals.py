import shutil
import zipfile

import av
import numpy as np
import pytest
from PIL import Image

from phaseface.errors import InputError
from phaseface.evaluation.tables import write_table
from phaseface.media.writing import write_picture, writing
from phaseface.seals import archive_note, is_sealed, seal_archive

NOISE = np.random.default_rng(0).integers(0, 256, (700, 800, 3), np.uint8)


def picture(path):
    write_picture(path, NOISE)


def video(path):
    with writing(path) as add:
        for second in range(3):
            add(second, NOISE[:32, :32])


def table(path):
    write_table(path.with_suffix(""), [{"name": path.name, "score": 0.5}])


@pytest.mark.parametrize(
    ("name", "write"),
    [("a.png", picture), ("a.mp4", video), ("a.csv", table), ("a.md", table)],
)
def test_a_writer_replaces_its_own_file_and_neither_an_edited_one_nor_anothers(
    tmp_path, name, write
):
    write(path := tmp_path / "first" / name)
    shutil.copytree(path.parent, tmp_path / "copy", copy_function=shutil.copyfile)
    write(path := tmp_path / "copy" / name)
    ours, names = path.read_bytes(), sorted(path.parent.iterdir())
    for theirs in (ours + b"\n", ours[:9] + b"?" + ours[10:], b"mine"):
        path.write_bytes(theirs)
        with pytest.raises(InputError, match="did not write it"):
            write(path)
        assert path.read_bytes() == theirs
    assert sorted(path.parent.iterdir()) == names


def test_other_programs_read_a_sealed_file_and_break_its_seal_when_they_save_it(tmp_path):
    picture(path := tmp_path / "a.png")
    Image.open(path).verify()
    with Image.open(path) as image:
        assert (np.asarray(image) == NOISE).all()
        assert is_sealed(path)
        image.rotate(180).save(path)
    assert not is_sealed(path)
    video(path := tmp_path / "a.mp4")
    with av.open(path) as container:
        assert [frame.time for frame in container.decode()] == [0, 1, 2]


def test_an_archive_that_gains_a_member_loses_its_seal(tmp_path):
    np.savez(path := tmp_path / "a.npz", fm=np.ones(3))
    assert not is_sealed(path)
    with zipfile.ZipFile(path, "a") as archive:
        seal_archive(archive, "a note")
    assert archive_note(path) == "a note"
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("mine.txt", "notes")
    assert not is_sealed(path)
