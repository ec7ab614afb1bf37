"""Picture files with deep or signed samples, which Pillow alone would cut short or misread."""

import re
import struct
from typing import IO, cast

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.ExifTags import Base as Tag

from phaseface.media.levels import FULL_SCALE, Deep, to_bytes, unsigned, white_level

_WHITE_IS_ZERO, _SIGNED, _PREMULTIPLIED, _PLANAR = 0, (2,), (1,), 2
_HEADER = 1 << 24
"""Bytes; a stack of TIFF pages may have far more than fit in memory."""
_PNM_MAXVAL = re.compile(rb"P[2356](?:(?:\s|#[^\r\n]*+)+(\d+)){3}")
_FFMPEG_CODECS = {"PNG": "png", "TIFF": "tiff", "PPM": "ppm", "JPEG2000": "jpeg2000"}


def eight_bit(image: Image.Image, file: IO[bytes]) -> Image.Image:
    """Return the file's picture with 8 unsigned bits a sample, and any turn still to be made."""
    if image.format not in (*_FFMPEG_CODECS, "HEIF"):
        return image
    tags = dict(getattr(image, "tag_v2", {}))
    signed = tags.get(Tag.SampleFormat, ())[:1] == _SIGNED
    white = _stored_white(image, header := contents(file, _HEADER))
    if white <= 255 or image.mode == "CMYK":
        return image.point(lambda level: level ^ 128) if signed else image

    samples = _samples(image, file)
    colours = samples[..., :3] if samples.ndim == 3 else samples
    if signed:
        colours, white = unsigned(colours.view(np.int16))
    elif white < FULL_SCALE or image.format == "HEIF":
        white = white if image.format == "TIFF" else FULL_SCALE  # the other decoders widen them
    elif image.format == "JPEG2000" and _jpeg2000_depth(header) & 0x80:
        colours, white = unsigned((colours ^ 0x8000).view(np.int16))
    else:
        white = _white_in_use(image, header, colours)
    pixels = to_bytes(colours, white)
    if tags.get(Tag.PhotometricInterpretation) == _WHITE_IS_ZERO:
        pixels = ~pixels
    if (alpha := _alpha(image, samples, white)) is not None:
        pixels = np.dstack([pixels, alpha])
    result = Image.fromarray(pixels)
    if tags.get(Tag.ExtraSamples) == _PREMULTIPLIED:
        result = Image.frombytes("RGBa", result.size, result.tobytes()).convert("RGBA")
    result.getexif()[Tag.Orientation] = image.getexif().get(Tag.Orientation, 1)
    return result


def contents(file: IO[bytes], most: int = -1) -> bytes:
    """Read a file from its start."""
    file.seek(0)
    return file.read(most)


def _stored_white(image: Image.Image, header: bytes) -> int:
    """The greatest value that the header allows a sample."""
    match image.format:
        case "PNG":
            bits = header[24]
        case "TIFF":
            bits = int(np.max(image.getexif().get(Tag.BitsPerSample, 1)))
        case "JPEG2000":
            bits = min(_jpeg2000_depth(header) % 0x80 + 1, 16)
        case "PPM" if maxval := _PNM_MAXVAL.match(header):
            return int(maxval[1])
        case _:
            bits = 16 if image.mode.startswith("I;16") else 8
    return (1 << bits) - 1


def _jpeg2000_depth(header: bytes) -> int:
    """One less than the first component's bits, with the top bit set if it is signed."""
    return header[header.index(b"\xff\x4f\xff\x51") + 42]


def _white_in_use(image: Image.Image, header: bytes, colours: Deep) -> int:
    """White in a 16-bit file: what its metadata says, or else what the samples show."""
    stated = int(np.max(image.getexif().get(Tag.MaxSampleValue, 0)))
    if image.format == "PNG" and (bits := _png_chunk(header, b"sBIT")):
        stated = 2 ** max(bits[: 3 if len(bits) > 2 else 1]) - 1
    # A TIFF's may be only the brightest sample, which is seldom a whole number of bits.
    if stated >= 255 and not stated & (stated + 1):
        # Samples above it have been widened, as PNG requires.
        return min(stated, FULL_SCALE) if colours.max() <= stated else FULL_SCALE
    graded = image.info.get("icc_profile") or "srgb" in image.info
    return FULL_SCALE if graded else white_level(colours)


def _png_chunk(header: bytes, name: bytes) -> bytes:
    """One that comes before the pixels. Pillow keeps only those that it uses."""
    at, kind = 8, b""
    while kind != b"IDAT":
        length, kind = struct.unpack_from(">I4s", header, at)
        if kind == name:
            return header[at + 8 : at + 8 + length]
        at += length + 12
    return b""


def _samples(image: Image.Image, file: IO[bytes]) -> Deep:
    """Grey, RGB or RGBA. Pillow has no deep colour, and reads a deep PNM sample by sample."""
    grey = image.mode.startswith("I")
    if grey and image.format != "PPM":
        return np.asarray(image).astype(np.uint16)
    bands = 4 if image.mode.endswith("A") else 3
    # FFmpeg reads no tiled or big TIFF, and OpenCV scrambles a planar one.
    if image.format == "TIFF" and image.getexif().get(Tag.PlanarConfiguration) != _PLANAR:
        image.load()  # names any damage, which OpenCV would print; both turn the picture
        bgra = cv2.imdecode(np.frombuffer(contents(file), np.uint8), cv2.IMREAD_UNCHANGED)
        if bgra is None:
            raise ValueError("its deep samples cannot be decoded")
        return np.asarray(bgra[..., [2, 1, 0, 3][:bands]], np.uint16)
    import av

    if image.format in ("PNG", "JPEG2000"):
        image.load()  # names any damage, which FFmpeg might paint over
    codec = _FFMPEG_CODECS[image.format or ""]
    decoder = cast("av.VideoCodecContext", av.CodecContext.create(codec, "r"))
    try:
        frame, *_ = decoder.decode(av.Packet(contents(file))) + decoder.decode(None)
    except av.FFmpegError:
        raise ValueError("its deep samples cannot be decoded") from None
    layout = "gray16le" if grey else "rgba64le" if bands == 4 else "rgb48le"
    return frame.to_ndarray(format=layout).view(np.uint16)


def _alpha(image: Image.Image, samples: Deep, white: int) -> NDArray[np.uint8] | None:
    if samples.shape[2:] == (4,):
        alpha = samples[..., 3]
        return to_bytes(alpha, white if alpha.max() <= white else FULL_SCALE)
    if (key := image.info.get("transparency")) is not None:
        return np.where(np.atleast_3d(samples != key).any(axis=2), np.uint8(255), np.uint8(0))
    return None
