"""OpenCV's ``FileStorage`` files: XML, YAML or JSON, gzipped or not, as one tree of elements."""

import gzip
import json
import re
import zlib
from contextlib import suppress
from io import BytesIO
from itertools import accumulate
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, fromstring

from phaseface.errors import InputError
from phaseface.files import MAX_FILE_BYTES

if TYPE_CHECKING:
    from cv2 import FileNode

ROOT = "opencv_storage"
MAX_NESTING = 100

_COMMENT = re.compile(r"<!--(.*?)(?:-->|\Z)", re.DOTALL)
_YAML_COMMENT = re.compile(r"^[ \t]*#(.*)", re.MULTILINE)


def read_storage(content: bytes) -> tuple[Element, list[str]]:
    """Return the file's root, as its XML form would have it, and its comments."""
    text = re.sub("\r\n?", "\n", _decoded(_unpacked(content)))
    if text.startswith(("%YAML", "{")):
        return _read_by_opencv(text), ["\n".join(_YAML_COMMENT.findall(text))]
    # OpenCV takes any comment, where XML forbids some. Errors keep their line numbers.
    bare = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n") or " ", text)
    before, opening, rest = bare.partition(f"<{ROOT}")
    if not opening:
        raise InputError("not an OpenCV cascade")
    body, closing, _ = rest.partition(f"</{ROOT}>")
    return fromstring("\n" * before.count("\n") + opening + body + closing), _COMMENT.findall(text)


def _unpacked(content: bytes) -> bytes:
    if not content.startswith(b"\x1f\x8b"):
        return content
    try:
        content = gzip.GzipFile(fileobj=BytesIO(content)).read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise ValueError(error) from None
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"unpacks to more than {MAX_FILE_BYTES >> 20} MB")
    return content


def _decoded(content: bytes) -> str:
    """OpenCV never decodes a comment, so published files are often not what they declare."""
    declared = re.findall(rb"""<\?xml[^>]*encoding=["']([\w.-]+)""", content[:200])
    for encoding in [json.detect_encoding(content), *map(bytes.decode, declared)]:
        with suppress(UnicodeError, LookupError):
            return content.decode(encoding)
    return content.decode("windows-1252", "replace")


def _read_by_opencv(text: str) -> Element:
    import cv2

    # Its parser recurses without a limit. In YAML, each dash or colon of a line may nest too.
    depth = max(
        accumulate(1 if each in "[{" else -1 for each in re.findall(r"[][{}]", text)), default=0
    )
    if depth > MAX_NESTING or re.search(
        rf"(?m)^(?:[^-:\n]*+[-:]){{{MAX_NESTING}}}", text * (text[0] == "%")
    ):
        raise InputError("not an OpenCV cascade: it nests too deeply")
    storage = cv2.FileStorage()
    try:
        storage.open(text + "\n", cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
        return _element(ROOT, storage.root())
    except cv2.error as error:
        raise ValueError(" ".join(str(error).rpartition("error: ")[2].split())) from None


def _element(tag: str, node: "FileNode") -> Element:
    element = Element(tag)
    items = [node.at(k) for k in range(node.size())] if node.isSeq() else [node]
    if node.isMap():
        element.extend([_element(key, node.getNode(key)) for key in node.keys()])  # noqa: SIM118
    elif any(item.isMap() or item.isSeq() for item in items):
        element.extend([_element("_", item) for item in items])
    else:
        element.text = " ".join(item.string() or repr(item.real()) for item in items)
    return element
