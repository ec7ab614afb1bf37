"""OpenCV's ``FileStorage`` files: XML, YAML or JSON, gzipped or not, as one tree of elements."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import takewhile
from xml.etree.ElementTree import Element, fromstring

from phaseface.errors import InputError
from phaseface.files import MAX_FILE_BYTES

ROOT = "opencv_storage"

_COMMENT = re.compile(r"<!--(.*?)(?:-->|\Z)", re.DOTALL)
_YAML_COMMENT = re.compile(r"(?:^ *#.*\n)+", re.MULTILINE)


def read_storage(content: bytes) -> tuple[Element, list[str]]:
    """Return the file's root, as its XML form would have it, and its comments."""
    text = re.sub("\r\n?", "\n", _decoded(_unpacked(content)))
    if text.startswith(("%YAML", "{")):
        # OpenCV's first line, %YAML:1.0, is not valid YAML.
        root = _read_yaml(re.sub("^%YAML.*", "", text))
        return root, [re.sub("(?m)^ *#", "", each) for each in _YAML_COMMENT.findall(text)]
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


def _read_yaml(text: str) -> Element:
    """JSON is YAML too. OpenCV's own parser is not used, since a damaged file can hang it."""
    import yaml

    # Events, unlike loaded values, cannot overflow the C stack or multiply through aliases.
    events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))

    def members() -> Iterator[yaml.Event]:
        return takewhile(lambda event: not isinstance(event, yaml.CollectionEndEvent), events)

    def element(tag: str, opening: yaml.Event) -> Element:
        made, words = Element(tag), [getattr(opening, "value", "")]
        if isinstance(opening, yaml.MappingStartEvent):
            for key in members():
                made.append(element(element("", key).text or "_", next(events)))
        elif isinstance(opening, yaml.SequenceStartEvent):
            for item in members():
                if isinstance(item, yaml.ScalarEvent):
                    words.append(item.value)
                else:
                    made.append(element("_", item))
        made.text = " ".join(words)
        return made

    try:
        first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        return element(ROOT, first) if first else Element(ROOT)
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).split())) from None
