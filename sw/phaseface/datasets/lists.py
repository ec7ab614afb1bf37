"""Plain lists of boxes: OpenCV's, WIDER's, and FDDB's ellipses."""

import math
import re
from collections.abc import Callable, Iterator

from phaseface.datasets.marks import Box, Mark, Marks, box_of
from phaseface.datasets.tables import flag, number
from phaseface.errors import InputError, naming
from phaseface.media.images import SUFFIXES

_OPENCV_LINE = re.compile(
    rf'"?(.+?(?:{"|".join(map(re.escape, sorted(SUFFIXES)))}))"?(?:\s+(\d{{1,6}})((?:\s.*)?))?',
    re.I,
)


def is_counted_list(text: str) -> bool:
    """Say whether a name is followed by a line with a count, as in FDDB and WIDER."""
    head = [line for _, line in _lines(text[:4096])]
    return len(head) > 1 and head[1].isdecimal()


def counted_marks(text: str, file_name: str) -> Marks:
    """Read WIDER's list, whose pictures have suffixes, or FDDB's. The file names the split."""
    if re.search(r"\.[a-zA-Z]{3,4}$", next(_lines(text))[1]):
        split = re.search("train|val|test", file_name)
        return _listed(text, _wider, "", split[0] if split else "", "face")
    fold = re.search(r"fold-(\d+)", file_name)
    return _listed(text, _ellipse, ".jpg", f"fold{fold[1]}" if fold else "", "head")


def is_opencv_list(text: str, *, boxed: bool = False) -> bool:
    """Say whether this starts as OpenCV's lists do. Unless ``boxed``, bare paths count too."""
    first = _OPENCV_LINE.fullmatch(next(_lines(text[: 1 << 16]), (0, ""))[1])
    return bool(first and (first[2] or not boxed))


def opencv_marks(text: str) -> Marks:
    """Read lines of a path, a count and that many boxes, or of a background's path alone."""
    for at, line in _lines(text):
        with naming(place := f"line {at}"):
            if not (parts := _OPENCV_LINE.fullmatch(line)):
                raise InputError("expected a picture, the number of its boxes, and x y w h of each")
            count, words = int(parts[2] or 0), (parts[3] or "").split()
            if len(words) != 4 * count:
                raise InputError(f"{count} boxes need {4 * count} numbers, not {len(words)}")
            boxes = [box_of(words[k : k + 4], may_be_empty=True) for k in range(0, len(words), 4)]
        yield place, Mark(parts[1])
        yield from ((place, Mark(parts[1], box)) for box in boxes)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    return ((at, line.strip()) for at, line in enumerate(text.splitlines(), 1) if line.strip())


def _ellipse(words: list[str]) -> tuple[Box, bool]:
    if len(words) not in (5, 6):
        raise InputError("expected an ellipse: two radii, an angle, and the centre's x and y")
    major, minor, angle, x, y = (number("each value", word) for word in words[:5])
    across = math.hypot(major * math.cos(angle), minor * math.sin(angle))
    down = math.hypot(major * math.sin(angle), minor * math.cos(angle))
    return box_of([x - across, y - down, 2 * across, 2 * down]), False


def _wider(words: list[str]) -> tuple[Box, bool]:
    if len(words) not in (4, 10):
        raise InputError("expected a box: x, y, w and h, then six attributes or none")
    x, y, w, h = (number("each value", word) for word in words[:4])
    # The published lists hold a few boxes that are empty, or inside out.
    invalid = min(w, h) <= 0 or (len(words) == 10 and flag("invalid", words[7]))
    return (x, y, max(w, 0), max(h, 0)), invalid


def _listed(
    text: str, face: Callable[[list[str]], tuple[Box, bool]], suffix: str, split: str, style: str
) -> Marks:
    """A picture's name, the number of its faces, and a line for each."""
    lines, at = _lines(text), 0
    try:
        for at, name in lines:
            if re.fullmatch(r"0(\s+0){9}", name):  # WIDER writes this under a count of none
                continue
            picture = Mark(name + suffix, split=split, style=style)
            yield f"line {at}", picture
            at, count = next(lines, (at, ""))
            if not re.fullmatch(r"[0-9]{1,6}", count):
                raise InputError(f"expected the number of faces in {name:.80}, not {count!r:.40}")
            for _ in range(int(count)):
                at, line = next(lines, (at, ""))
                if not line:
                    raise InputError(f"the file ends inside the {count} faces of {name:.80}")
                box, ignored = face(line.split())
                yield f"line {at}", picture._replace(box=box, ignored=ignored)
    except InputError as error:
        raise InputError(f"line {at}: {error}") from None
