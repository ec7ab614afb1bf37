"""The stream of words at the edge of a core."""

from typing import Any

from amaranth import Shape
from amaranth.lib import data, stream

from phaseface.words import Word

Size = tuple[int, int]
"""Width and height."""


def shapes(word: Word) -> dict[str, Shape]:
    return {field.name: Shape(field.width, field.signed) for field in word.fields}


def video_stream(word: Word) -> stream.Signature:
    """Words in raster order. ``first`` marks a frame's first word, ``last`` each line's last.

    With several pixels a word, each field is an array of them.
    """
    fields: dict[str, Any] = shapes(word)
    if word.pixels > 1:
        fields = {name: data.ArrayLayout(shape, word.pixels) for name, shape in fields.items()}
    return stream.Signature(
        data.StructLayout({"data": data.StructLayout(fields), "first": 1, "last": 1})
    )


def size_layout(largest: Size) -> data.StructLayout:
    return data.StructLayout({"width": range(largest[0] + 1), "height": range(largest[1] + 1)})
