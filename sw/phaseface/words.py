"""The words that streams carry: their fields, and their bytes on a bus.

The models hold a frame of words as *planes*: an integer array ``[field][row][column]``.
"""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

Planes = NDArray[np.integer]


def bits_for(low: int, high: int) -> int:
    """The width that holds ``low`` to ``high``: two's complement if ``low`` is negative."""
    if low >= 0:
        return max(high.bit_length(), 1)
    return max((~low).bit_length(), max(high, 0).bit_length()) + 1


@dataclass(frozen=True)
class Field:
    """An integer that stands for ``integer / scale`` of ``unit``."""

    name: str
    width: int
    signed: bool = False
    scale: float = 1
    unit: str = ""

    @property
    def low(self) -> int:
        return -(1 << self.width - 1) if self.signed else 0

    @property
    def high(self) -> int:
        return self.low + (1 << self.width) - 1


@dataclass(frozen=True)
class Word:
    """Fields packed from bit 0 upward, with zeros up to a whole number of bytes."""

    fields: tuple[Field, ...]
    pixels: int = 1
    """That many such, side by side, with the leftmost in the low bytes."""

    @property
    def bytes(self) -> int:
        return self.pixels * self.pixel_bytes

    @property
    def pixel_bytes(self) -> int:
        return -(-sum(field.width for field in self.fields) // 8)

    @property
    def placed(self) -> list[tuple[int, Field]]:
        """Each field, after the number of its lowest bit."""
        offsets = accumulate((field.width for field in self.fields), initial=0)
        return list(zip(offsets, self.fields, strict=False))

    @property
    def ends(self) -> Planes:
        """The least value of each field, and the greatest."""
        return np.array([(field.low, field.high) for field in self.fields]).T

    def pack(self, planes: Planes) -> NDArray[np.uint8]:
        """``[field][...]`` integers as ``[...][byte]``, least significant byte first."""
        limbs = np.zeros((-(-self.pixel_bytes // 8), *planes.shape[1:]), np.uint64)
        for (offset, field), plane in zip(self.placed, planes, strict=True):
            limb, shift = divmod(offset, 64)
            bits = plane.astype(np.uint64) & np.uint64((1 << field.width) - 1)
            limbs[limb] |= bits << np.uint64(shift)
            if shift + field.width > 64:
                limbs[limb + 1] |= bits >> np.uint64(64 - shift)
        data = np.ascontiguousarray(np.moveaxis(limbs, 0, -1), "<u8").view(np.uint8)
        return data[..., : self.pixel_bytes].reshape(*planes.shape[1:-1], -1, self.bytes)

    def unpack(self, data: NDArray[np.uint8]) -> Planes:
        """The reverse of :meth:`pack`."""
        data = data.reshape(*data.shape[:-2], data.shape[-2] * self.pixels, self.pixel_bytes)
        padded = np.zeros((*data.shape[:-1], -(-self.pixel_bytes // 8) * 8), np.uint8)
        padded[..., : self.pixel_bytes] = data
        limbs = np.moveaxis(padded.view("<u8"), -1, 0)
        narrow = all(field.high < 1 << 31 for field in self.fields)
        planes = np.empty((len(self.fields), *data.shape[:-1]), np.int32 if narrow else np.int64)
        for index, (offset, field) in enumerate(self.placed):
            limb, shift = divmod(offset, 64)
            bits = limbs[limb] >> np.uint64(shift)
            if shift + field.width > 64:
                bits |= limbs[limb + 1] << np.uint64(64 - shift)
            at_top = bits << np.uint64(64 - field.width)
            planes[index] = (at_top.view(np.int64) if field.signed else at_top) >> 64 - field.width
        return planes

    def describe(self) -> list[dict[str, Any]]:
        """The fields as ``ports.json`` lists them, for the leftmost pixel."""
        return [
            {
                "name": field.name,
                "offset": offset,
                "width": field.width,
                "signed": field.signed,
                "binary_point": round(np.log2(field.scale)),
                "scale": field.scale,
                "unit": field.unit,
            }
            for offset, field in self.placed
        ]


GREY = Word((Field("grey", 8, unit="grey level"),))
