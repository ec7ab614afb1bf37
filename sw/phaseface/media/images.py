"""Reading picture files."""

import io
import struct
from contextlib import AbstractContextManager, nullcontext, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import IO

import cv2
import numpy as np
import pi_heif
from numpy.typing import NDArray
from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError
from PIL.ExifTags import Base as Tag

from phaseface.errors import InputError, ignoring_warnings
from phaseface.media.deep import contents, eight_bit
from phaseface.media.endings import END_OF_JPEG, lacks_only_end_marker
from phaseface.media.grey import Grey
from phaseface.media.levels import on_white

MAX_PIXELS = 160_000_000
FORMATS = ("PNG", "JPEG", "TIFF", "BMP", "WEBP", "GIF", "PPM", "JPEG2000", "AVIF", "HEIF")
SUFFIXES = frozenset(
    {".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".tif", ".tiff", ".bmp", ".webp", ".gif"}
    | {".pbm", ".pgm", ".ppm", ".pnm", ".jp2", ".j2k", ".jpf", ".jpx", ".avif"}
    | {".heic", ".heif", ".hif"}
)

# libheif turns the picture as its container says, and the plugin then clears the EXIF orientation.
pi_heif.register_heif_opener()


def read_grey(path: str | Path, file: IO[bytes] | None = None) -> Grey:
    """Read a picture as a viewer shows it, in 8-bit grey with OpenCV's weights for colour."""
    return to_grey(_read(path, file))


def to_grey(pixels: NDArray[np.uint8]) -> Grey:
    return pixels if pixels.ndim == 2 else cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)  # type: ignore[return-value]


def read_colour(path: str | Path, file: IO[bytes] | None = None) -> NDArray[np.uint8]:
    """Read a picture as a viewer shows it, as ``[row][column][red, green, blue]``."""
    pixels = _read(path, file)
    return pixels if pixels.ndim == 3 else np.dstack([pixels] * 3)


def _read(path: str | Path, file: IO[bytes] | None) -> NDArray[np.uint8]:
    """An open ``file`` is read in place of the path, which then only names it."""
    try:
        with quiet_pillow(), nullcontext(file) if file else Path(path).open("rb") as opened:
            return _decode(opened if opened.seekable() else io.BytesIO(opened.read()))
    except InputError as error:
        cause = str(error)
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error) as error:
        detail = " ".join(str(error).split())
        cause = getattr(error, "strerror", None) or f"damaged picture: {detail}"
    raise InputError(f"{path}: {cause}")


def _decode(file: IO[bytes]) -> NDArray[np.uint8]:
    with _open(file) as image:
        sixteen = image.format == "PPM" or image.getexif().get(Tag.BitsPerSample) in (16, (16,))
        if image.mode == "F" or (image.mode == "I" and not sixteen):
            raise InputError("float or 32-bit samples have no agreed white level")
        picture = eight_bit(image, file)
        try:
            picture.load()
        except OSError:
            if image.format != "JPEG" or not lacks_only_end_marker(data := contents(file)):
                raise
            picture = _open(io.BytesIO(data + END_OF_JPEG))
        ImageOps.exif_transpose(picture, in_place=True)
        if picture.has_transparency_data:
            return on_white(np.asarray(picture.convert("RGBA")))
        return np.array(picture if picture.mode in ("L", "RGB") else picture.convert("RGB"))


def _open(file: IO[bytes]) -> ImageFile.ImageFile:
    try:
        with suppress(Image.DecompressionBombError):
            image = Image.open(file, formats=FORMATS)
            if image.width * image.height <= MAX_PIXELS:
                return image
        cause = f"more than {MAX_PIXELS // 10**6} megapixels"
    except UnidentifiedImageError:
        file.seek(0)
        head = file.read(16)
        cause = (
            f"not a picture; expected one of {', '.join(FORMATS)}" if head else "the file is empty"
        )
        for name in FORMATS:
            if (begins_like := Image.OPEN[name][1]) and begins_like(head):
                cause = f"damaged {name} picture, or a kind of {name} that is not supported"
    raise InputError(cause)


def quiet_pillow() -> AbstractContextManager[None]:
    """Pillow warns of large pictures and odd metadata, and raises for what matters here."""
    return ignoring_warnings(r"PIL\.")


def resize(grey: Grey, size: tuple[int, int]) -> Grey:
    """Colour pictures pass too."""
    shrinks = size[0] * size[1] < grey.shape[0] * grey.shape[1]
    return cv2.resize(grey, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_CUBIC)  # type: ignore[return-value]


def sample_path() -> Path:
    """The US Navy's public-domain portrait of Grace Hopper, which Matplotlib ships."""
    matplotlib = find_spec("matplotlib")  # found, not imported: that takes longer than the model
    assert matplotlib and matplotlib.origin
    return Path(matplotlib.origin).parent / "mpl-data/sample_data/grace_hopper.jpg"


def sample_photo() -> Grey:
    return read_grey(sample_path())


def sample_face() -> Grey:
    return sample_photo()[100:340, 145:385].copy()
