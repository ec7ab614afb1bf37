"""The records that ``detect``, ``classify`` and ``saliency`` print as JSON, one for each frame."""

from typing import NotRequired, TypedDict


class FaceRecord(TypedDict):
    """A face. Each method and command adds its own keys to the first five."""

    x: int
    y: int
    w: int
    h: int
    score: float
    verdict: NotRequired[str]
    landmarks: NotRequired[dict[str, list[float]]]
    label: NotRequired[str]
    label_score: NotRequired[float]
    mean: NotRequired[float]
    segments: NotRequired[int]
    saliency: NotRequired[float]
    rank: NotRequired[int]
    attention: NotRequired[str]
    recognition: NotRequired[str]
    identification: NotRequired[str]


class Place(TypedDict):
    """The keys of a record that say which frame it is about."""

    input: str
    frame: int
    time: NotRequired[float]
    """In seconds. Only a video has it."""


class Record(Place):
    """A picture, or one frame of a video."""

    faces: list[FaceRecord]
    blocks: NotRequired[list[list[float]]]
    colourless: NotRequired[bool]
    """Whether the skin method could not search this frame of a video."""


def box_of(face: FaceRecord) -> tuple[int, int, int, int]:
    """Give a face's x, y, w and h."""
    return face["x"], face["y"], face["w"], face["h"]
