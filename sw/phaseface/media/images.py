"""Picture files."""

import warnings
from importlib.util import find_spec
from pathlib import Path
from typing import IO

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from phaseface.errors import InputError
from phaseface.media.grey import Grey

MAX_PIXELS = 160_000_000
FORMATS = ("PNG", "JPEG", "TIFF", "BMP", "WEBP", "GIF", "PPM", "JPEG2000", "AVIF")
SUFFIXES = frozenset(
    {".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".tif", ".tiff", ".bmp", ".webp", ".gif"}
    | {".pbm", ".pgm", ".ppm", ".pnm", ".jp2", ".avif"}
)


def read_grey(path: str | Path, file: IO[bytes] | None = None) -> Grey:
    """A picture, upright, as 8-bit grey: OpenCV's weights for colour, and alpha left out."""
    return to_grey(_read(path, file))


def to_grey(pixels: NDArray[np.uint8]) -> Grey:
    return pixels if pixels.ndim == 2 else cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)  # type: ignore[return-value]


def read_colour(path: str | Path, file: IO[bytes] | None = None) -> NDArray[np.uint8]:
    """The same as ``[row][column][red, green, blue]``."""
    pixels = _read(path, file)
    return pixels if pixels.ndim == 3 else np.dstack([pixels] * 3)


def _read(path: str | Path, file: IO[bytes] | None) -> NDArray[np.uint8]:
    """An open ``file`` is read in place of the path, which then only names it."""
    too_large = f"{path}: more than {MAX_PIXELS // 10**6} megapixels"
    try:
        # Pillow warns of large pictures and odd metadata, and raises for what matters here.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(file or path, formats=FORMATS) as image,
        ):
            if image.width * image.height > MAX_PIXELS:
                raise InputError(too_large)
            deep = image.mode.startswith("I;16") or (image.mode, image.format) == ("I", "PPM")
            if image.mode in ("I", "F") and not deep:
                raise InputError(f"{path}: signed or 32-bit samples have no agreed white level")
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            if deep:
                return (np.asarray(image) >> 8).astype(np.uint8)
            return np.array(image if image.mode == "L" else image.convert("RGB"))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(too_large) from None
    except UnidentifiedImageError:
        cause = "not a picture" if file or Path(path).stat().st_size else "the file is empty"
        raise InputError(f"{path}: {cause}; expected one of {', '.join(FORMATS)}") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or f"damaged picture: {error}"
        raise InputError(f"{path}: {cause}") from None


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
