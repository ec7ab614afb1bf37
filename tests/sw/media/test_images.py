import cv2
import numpy as np
import pytest
from PIL import Image
from skimage import data

import samples
from phaseface import InputError, read_grey
from phaseface.media import images

GREY = samples.noise(12, 20)


@pytest.mark.parametrize(
    ("mode", "suffix"),
    [
        ("L", ".png"),
        ("LA", ".png"),
        ("RGB", ".bmp"),
        ("RGBA", ".png"),
        ("P", ".gif"),
        ("CMYK", ".tif"),
        ("L", ".pgm"),
    ],
)
def test_every_mode_gives_the_same_grey(mode, suffix, tmp_path):
    Image.fromarray(GREY).convert(mode).save(path := tmp_path / f"picture{suffix}")
    assert np.array_equal(read_grey(path), GREY)


@pytest.mark.parametrize("factor", [256, 257])
@pytest.mark.parametrize(
    ("suffix", "channels"), [(".png", 1), (".png", 3), (".tif", 1), (".tif", 3), (".pgm", 1)]
)
def test_sixteen_bits_are_scaled(factor, suffix, channels, tmp_path):
    cv2.imwrite(
        path := tmp_path / f"deep{suffix}", np.dstack([GREY * np.uint16(factor)] * channels)
    )
    assert np.array_equal(read_grey(path), GREY)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("suffix", [".jpg", ".png"])
def test_colour_and_rotation_agree_with_opencv(orientation, suffix, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(data.astronaut()[:40, :64]).save(
        path := tmp_path / f"turned{suffix}", exif=exif
    )
    assert np.array_equal(read_grey(path), cv2.cvtColor(cv2.imread(path), cv2.COLOR_BGR2GRAY))


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".bmp", ".webp", ".gif", ".pgm"])
def test_a_truncated_file_is_refused(suffix, tmp_path):
    Image.fromarray(samples.noise(90, 90)).save(path := tmp_path / f"cut{suffix}")
    whole = path.read_bytes()
    for length in (0, 5, 30, len(whole) // 2):
        path.write_bytes(whole[:length])
        with pytest.raises(InputError, match="cut"):
            read_grey(path)


def test_floats_and_huge_pictures_are_refused(tmp_path, monkeypatch):
    Image.fromarray(GREY.astype(np.float32)).save(tmp_path / "float.tif")
    with pytest.raises(InputError, match="white level"):
        read_grey(tmp_path / "float.tif")
    (tmp_path / "huge.pgm").write_bytes(b"P5 13000 13000 255 ")
    with pytest.raises(InputError, match=f"{images.MAX_PIXELS // 10**6} megapixels"):
        read_grey(tmp_path / "huge.pgm")
