"""Telling from its bytes whether a file is all there, where its decoder would not say."""

import io
import mmap
import re
import struct
from pathlib import Path

from PIL.JpegImagePlugin import JpegImageFile

END_OF_JPEG = b"\xff\xd9"
_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e]([\x01-\x04])")
_MATROSKA_SEGMENT = bytes.fromhex("18538067")
_ASF_PROPERTIES = bytes.fromhex("a1dcab8c47a9cf118ee400c00c205365")


def lacks_only_end_marker(jpeg: bytes) -> bool:
    """Say whether a JPEG that stops early still holds all of its picture.

    libjpeg makes up what is missing without a word. If nothing is, what follows cannot matter.
    """

    def followed_by(filler: bytes) -> bytes:
        restarts = b"".join(filler * 64 + bytes([0xFF, 0xD0 + k]) for k in range(8))
        whole = io.BytesIO(jpeg.removesuffix(b"\xff") + restarts + END_OF_JPEG)
        with JpegImageFile(whole) as image:
            return image.tobytes()

    try:
        return followed_by(b"\x00") == followed_by(b"\xb6") and _has_every_scan(jpeg)
    except (OSError, SyntaxError, ValueError):
        return False


def is_cut(path: str | Path, container: str, last_packet_end: int) -> bool:
    """Say whether a video file stops before its container's own structure does."""
    if not Path(path).is_file():  # a pipe
        return False
    with (
        Path(path).open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        match container.split(",")[0]:
            case "yuv4mpegpipe":
                return len(data) > last_packet_end
            case "mpeg":
                at = data.rfind(b"\0\0\1\xe0")  # the last packet of video
                return at >= 0 and at + 6 + int.from_bytes(data[at + 4 : at + 6]) > len(data)
            case "mjpeg" | "jpeg_pipe":
                last = data[max(data.rfind(b"\xff\xd8\xff"), 0) :]
                return END_OF_JPEG not in last and not lacks_only_end_marker(last)
            case "mpegts":  # packets have 188 bytes, or 4 more before them, or 16 more after
                layouts = ((188, 188), (188, 192), (204, 204))
                marks = [data[-sync : -sync - 3 * step : -step] for sync, step in layouts]
                return b"GGG" not in marks and any(data[-188:])  # a recorder may pad with zeros
            case "matroska":
                return _matroska_end(data) > len(data)
            case "avi":
                return _riff_end(data) > len(data)
            case "asf":
                at = data.find(_ASF_PROPERTIES)
                size, flags = struct.unpack_from("<Q40xI", data, at + 40)
                return bool(size > len(data) and not flags & 1)  # a broadcast states no size
            case "ogg":
                at = data.rfind(b"OggS\0") + 27
                sizes = data[at : at + data[at - 1]] if at <= len(data) else b""
                return at + len(sizes) + sum(sizes) > len(data) or not data[at - 22] & 4
    return False


def _has_every_scan(jpeg: bytes) -> bool:
    """Whether the scans give each component the last bit of all 64 coefficients."""
    finished: dict[int, set[int]] = {}
    frame = max(jpeg.rfind(b"\xff%c\x00" % kind) for kind in b"\xc0\xc1\xc2")  # not a thumbnail's
    for scan in _SCAN.finditer(jpeg, frame):
        *components, first, last, bits = jpeg[scan.end() : scan.end() + 2 * scan[1][0] + 3]
        for component in components[::2]:
            finished.setdefault(component, set()).update(
                () if bits % 16 else range(first, last + 1)
            )
    return all(len(each) == 64 for each in finished.values())


def _matroska_end(data: mmap.mmap) -> int:
    """A live recording states no size for its segment or clusters, so their elements are walked."""
    end = 0
    while end < len(data) and data[end] >= 0x10:
        name = data[end : (end := end + 9 - data[end].bit_length())]
        width = 9 - data[end].bit_length() if end < len(data) else 1
        unknown = 2 ** (7 * width) - 1
        size = int.from_bytes(data[end : end + width]) & unknown
        end += width + size % unknown
        if name == _MATROSKA_SEGMENT and size != unknown:
            break
    return end


def _riff_end(data: mmap.mmap) -> int:
    """A large AVI is a run of RIFF chunks. One that went through a pipe states no size."""
    end = 0
    while data[end : end + 4] == b"RIFF":
        if (size := int.from_bytes(data[end + 4 : end + 8], "little")) == 0xFFFFFFFF:
            break
        end += 8 + size
    return end
