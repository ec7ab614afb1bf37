import io
import re
import struct
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor

import av
import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image, ImageCms, PngImagePlugin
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


COLOUR = np.dstack([GREY, GREY[::-1], GREY[:, ::-1]])


def deepened(pixels, bits):
    """With noise in the low bits, as from a sensor."""
    low = np.random.default_rng(0).integers(0, 1 << bits - 8, pixels.shape)
    return (pixels.astype(int) << bits - 8 | low).astype(np.uint16)


def save(path, pixels):
    lossless = [cv2.IMWRITE_JPEG2000_COMPRESSION_X1000, 1000] if path.suffix == ".jp2" else []
    assert cv2.imwrite(path, pixels if pixels.ndim == 2 else pixels[..., ::-1], lossless)
    return path


@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
@pytest.mark.parametrize("suffix", [".png", ".tif", ".pnm", ".jp2"])
def test_a_sixteen_bit_file_is_read_at_the_depth_in_use(bits, suffix, tmp_path):
    grey, colour = np.tile(GREY, (4, 2)), np.tile(COLOUR, (4, 2, 1))
    assert np.array_equal(read_grey(save(tmp_path / f"a{suffix}", deepened(grey, bits))), grey)
    path = save(tmp_path / f"b{suffix}", deepened(colour, bits))
    assert np.array_equal(images.read_colour(path), colour)


def test_a_dark_picture_stays_dark_where_anything_shows_that_it_is(tmp_path):
    dark, says = GREY // 8, PngImagePlugin.PngInfo()
    noisy = deepened(dark, 16)
    says.add(b"sBIT", b"\x10")
    Image.fromarray(noisy).save(tmp_path / "stated.png", pnginfo=says)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    Image.fromarray(noisy).save(tmp_path / "graded.tif", icc_profile=profile)
    save(tmp_path / "widened.png", dark * np.uint16(257))
    twelve = deepened(dark, 12)
    tifffile.imwrite(tmp_path / "stated.tif", twelve, extratags=[(281, "H", 1, 4095)])
    (tmp_path / "stated.pgm").write_bytes(b"P5 20 12 # 9\n4095\n" + twelve.astype(">u2").tobytes())
    (tmp_path / "plain.pgm").write_text("P2 20 12 4095 " + " ".join(map(str, twelve.flat)) + "\n")
    for path in tmp_path.iterdir():
        assert np.array_equal(read_grey(path), dark), path.name


@pytest.mark.parametrize("bits", [12, 16])
def test_significant_bits_hold_whether_or_not_the_samples_were_widened(bits, tmp_path):
    says = PngImagePlugin.PngInfo()
    says.add(b"sBIT", b"\x0c")
    Image.fromarray(deepened(GREY // 5, bits)).save(tmp_path / "a.png", pnginfo=says)
    assert np.array_equal(read_grey(tmp_path / "a.png"), GREY // 5)


@pytest.mark.parametrize("compression", [None, "zlib"])
@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize(
    ("stored", "tags"),
    [
        (~GREY, {"photometric": "miniswhite"}),
        (~deepened(GREY, 16), {"photometric": "miniswhite"}),
        (4095 - deepened(GREY, 12), {"photometric": "miniswhite"}),
        ((GREY - 128).view(np.int8), {}),
        ((deepened(GREY, 16) - 32768).view(np.int16), {}),
        (deepened(GREY, 12).view(np.int16) - 2048, {}),
        (deepened(GREY, 12).view(np.int16), {}),
        (np.stack([deepened(GREY, 12)] * 3), {"photometric": "rgb", "planarconfig": "separate"}),
    ],
)
def test_tiffs_samples_mean_what_its_tags_say(stored, tags, order, compression, tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", stored, byteorder=order, compression=compression, **tags)
    assert np.array_equal(read_grey(tmp_path / "a.tif"), GREY)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("pixels", [GREY, COLOUR])
def test_a_deep_picture_is_turned_once(orientation, pixels, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(pixels).save(tmp_path / "plain.png", exif=exif)
    deep = deepened(pixels, 12)
    tifffile.imwrite(tmp_path / "deep.tif", deep, extratags=[(0x0112, "H", 1, orientation)])
    png = save(tmp_path / "deep.png", deep).read_bytes()
    PngImagePlugin.putchunk(chunk := io.BytesIO(), b"eXIf", exif.tobytes()[6:])
    (tmp_path / "deep.png").write_bytes(png[:33] + chunk.getvalue() + png[33:])
    for name in ("deep.tif", "deep.png"):
        assert np.array_equal(read_grey(tmp_path / name), read_grey(tmp_path / "plain.png")), name


def test_white_stays_white_in_jpeg_2000(tmp_path):
    path = save(tmp_path / "a.jp2", np.full((64, 64, 3), 65535, np.uint16))
    assert (read_grey(path) == 255).all()


@pytest.mark.parametrize("name", ["a.png", "a.webp", "a.tif", "deep.png", "deep.tif"])
def test_a_transparent_picture_lies_on_white(name, tmp_path):
    rgba = np.dstack([COLOUR, np.resize(np.uint8([0, 90, 255]), GREY.shape)])
    if name == "deep.png":
        cv2.imwrite(tmp_path / name, rgba[..., [2, 1, 0, 3]] * np.uint16(257))
    elif name == "deep.tif":
        tifffile.imwrite(tmp_path / name, rgba * np.uint16(257), extrasamples=["unassalpha"])
    else:
        Image.fromarray(rgba).save(tmp_path / name, lossless=True)
    page = Image.alpha_composite(Image.new("RGBA", (20, 12), "white"), Image.fromarray(rgba))
    assert np.abs(images.read_colour(tmp_path / name) - np.array(page, int)[..., :3]).max() <= 1


@pytest.mark.parametrize(("name", "factor"), [("a.gif", 1), ("a.png", 1), ("a.png", 257)])
def test_a_transparent_colour_is_white(name, factor, tmp_path):
    pixels = np.uint8([[0, 1, 2]]) if factor == 1 else np.uint16([[0, 1, 2]]) * factor
    Image.fromarray(pixels).save(tmp_path / name, transparency=factor)
    assert read_grey(tmp_path / name).tolist() == [[0, 255, 2]]


@pytest.mark.parametrize("saving", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_a_jpeg_may_lack_its_end_marker_but_no_pixels(saving, tmp_path):
    Image.fromarray(data.astronaut()[:96, :96]).save(path := tmp_path / "a.jpg", **saving)
    whole, expected = path.read_bytes(), read_grey(path)
    for lost in (1, 2):
        path.write_bytes(whole[:-lost])
        assert np.array_equal(read_grey(path), expected)
    markers = [each.start() for each in re.finditer(rb"\xff[\xd0-\xd7\xda\xc4]", whole)]
    for length in (*markers, *range(len(whole) - 6, 600, -97)):
        path.write_bytes(whole[:length])
        with pytest.raises(InputError):
            read_grey(path)


def heic(grey, turns):
    """One HEVC picture in the boxes that a phone writes, with both kinds of orientation."""

    def box(name, *parts):
        return struct.pack(">I4s", 8 + len(body := b"".join(parts)), name) + body

    with av.open(movie := io.BytesIO(), "w", "mp4") as container:
        stream = container.add_stream("libx265", options={"x265-params": "log-level=none:qp=1"})
        stream.codec_context.height, stream.codec_context.width = grey.shape
        stream.codec_context.color_range = 2
        planes = np.vstack([grey, np.full_like(grey[::2], 128)])
        container.mux(stream.encode(av.VideoFrame.from_ndarray(planes, "yuv420p")))
        container.mux(stream.encode())
    with av.open(io.BytesIO(movie.getvalue())) as container:
        setup, coded = container.streams[0].codec_context.extradata, bytes(next(container.demux()))
    exif = Image.Exif()
    exif[0x0112] = [1, 8, 3, 6][turns]
    items, plain = [(b"hvc1", coded), (b"Exif", b"\0\0\0\6" + exif.tobytes())], bytes(4)
    start = box(b"ftyp", b"heic\0\0\0\0mif1heic") + box(b"mdat", *(each for _, each in items))
    names = [
        box(b"infe", struct.pack(">B3xH2x4sx", 2, k + 1, name)) for k, (name, _) in enumerate(items)
    ]
    places = [
        struct.pack(">3H2I", k + 1, 0, 1, start.index(each), len(each))
        for k, (_, each) in enumerate(items)
    ]
    size = box(b"ispe", plain, struct.pack(">2I", *grey.shape[::-1]))
    properties = box(b"ipco", box(b"hvcC", setup), size, box(b"irot", bytes([turns])))
    return start + box(
        b"meta",
        plain,
        box(b"hdlr", bytes(8), b"pict", bytes(13)),
        box(b"pitm", plain, b"\0\1"),
        box(b"iloc", plain, b"\x44\0\0\2", *places),
        box(b"iinf", plain, b"\0\2", *names),
        box(b"iref", plain, box(b"cdsc", struct.pack(">3H", 2, 1, 1))),
        box(b"iprp", properties, box(b"ipma", plain, b"\0\0\0\1\0\1\3\x81\2\x83")),
    )


@pytest.mark.parametrize("turns", range(4))
def test_a_phones_heic_is_turned_once(turns, tmp_path):
    stored = data.camera()[100:164, 200:296]
    (path := tmp_path / "a.HEIC").write_bytes(heic(stored, turns))
    assert path.suffix.lower() in images.SUFFIXES
    assert np.abs(read_grey(path) - np.rot90(stored, turns).astype(int)).mean() < 1


def test_threads_leave_the_callers_warnings_alone(tmp_path, monkeypatch):
    Image.fromarray(GREY).save(path := tmp_path / "a.png")
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", GREY.size - 1)  # so that Pillow warns
    inside, decode = threading.Barrier(4), images._decode

    def together(file):
        inside.wait()
        warnings.warn("the caller's own", stacklevel=1)
        return decode(file)

    monkeypatch.setattr(images, "_decode", together)
    with warnings.catch_warnings(record=True, action="always") as heard:
        before = list(warnings.filters)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(read_grey, [path] * 40))
        assert warnings.filters == before
    assert [str(each.message) for each in heard] == ["the caller's own"] * 40
