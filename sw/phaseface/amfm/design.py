"""The AM-FM spec: integer coefficients, every rounding, and the word widths that follow.

With ``*`` a true convolution that repeats the border of its own input:

    real      = round(grey * dc_block, in steps of 2**-analytic_fraction_bits grey levels)
    imag      = round(real * hilbert / hilbert_scale)                   halves round upward
    responses = floor((real + j imag) * (gabor_real + j gabor_imag) / 2**response_shift)

A design may have one more channel, the last, for patterns that are constant along a row:

    smooth    = round(grey * column_smoothing / its sum, in steps of 2**-smooth_fraction_bits)
    response  = floor(smooth * (column_real + j column_imag) / 2**response_shift)

The first of those filters runs along the row, and the second down the column.

A response stands for the middle of its step, so its size is its one's complement plus a half.
With M and m the larger and smaller size of a channel's two parts, the first Gabor channel with the
highest ``2 M + max(0, m - M // 4)`` wins. :mod:`phaseface.amfm.polar` takes it from there, and
also decides between that winner and the column channel.
"""

import json
import logging
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from phaseface.amfm.polar import DUEL_ROTATIONS, FM_SCALE, PHASE_BITS, Polar
from phaseface.cache import digest
from phaseface.errors import InputError, require_integer
from phaseface.files import parse_file, parse_json, require_format, write_text
from phaseface.words import Field, Word, bits_for

VERSION = 2
"""Version 1 has no column channel."""
COLUMN_TAPS = ("column_smoothing", "column_real", "column_imag")
COLUMN_KEYS = (*COLUMN_TAPS, "smooth_fraction_bits")
MAX_TAPS = 255
MAX_KERNEL = 31
MAX_CHANNELS = 64
MAX_DC_LENGTH = 128

Taps = NDArray[np.int64]


def dc_blocker(length: int) -> Taps:
    """A pixel minus two moving sums of ``length``, over ``length**2``. A length of 1 keeps DC."""
    if length == 1:
        return np.ones(1, np.int64)
    taps = -np.convolve(np.ones(length, np.int64), np.ones(length, np.int64))
    taps[length - 1] += length**2
    return taps


def span(weights: NDArray[Any], low: Any, high: Any) -> tuple[int, int]:
    """The least and greatest of all sums along the last axis of ``weights`` times inputs."""
    ends = np.stack([weights * low, weights * high])
    return int(np.min(ends.min(0).sum(-1))), int(np.max(ends.max(0).sum(-1)))


def trim(kernels: NDArray[Any]) -> NDArray[Any]:
    """Cut the outer rows and columns that no kernel uses, keeping the centre in the centre."""
    used: Any = kernels.reshape(-1, *kernels.shape[-2:]).any(0)
    top, left = (int((line | line[::-1]).argmax()) for line in (used.any(1), used.any(0)))
    return kernels[..., top : used.shape[0] - top, left : used.shape[1] - left]


class ColumnChannel(NamedTuple):
    smoothing: Taps
    fraction_bits: int
    real: Taps
    imag: Taps
    scale: float
    """Of ``real`` and ``imag``. It gives their sums the same unit as the Gabor channels'."""

    @property
    def row_filter(self) -> tuple[Taps, int]:
        """The taps that give ``smooth`` from grey levels, and the bits to round off their sum."""
        surplus = int(self.smoothing.sum()).bit_length() - 1 - self.fraction_bits
        return self.smoothing << max(-surplus, 0), max(surplus, 0)


@dataclass(frozen=True, eq=False, kw_only=True)
class Design:
    """A coefficient is its integer divided by its scale. Kernels are [channel][row][column]."""

    DEFAULT_FILE: ClassVar[Path] = Path(__file__).with_name("default.json")

    dc_block: Taps
    dc_scale: int
    hilbert: Taps
    hilbert_scale: int
    gabor_real: Taps
    gabor_imag: Taps
    gabor_scale: int
    column_smoothing: Taps | None = None
    column_real: Taps | None = None
    column_imag: Taps | None = None
    smooth_fraction_bits: int | None = None
    analytic_fraction_bits: int
    response_shift: int
    cordic_rotations: int
    cordic_guard_bits: int
    amplitude_fraction_bits: int
    origin: dict[str, Any] = field(default_factory=dict)
    """How the design was made and how well it scored. Nothing is computed from this."""

    def __post_init__(self) -> None:
        self._adopt_taps("dc_block", [2 * MAX_DC_LENGTH - 1])
        self._adopt_taps("hilbert", [MAX_TAPS])
        self._adopt_taps("gabor_real", [MAX_CHANNELS, MAX_KERNEL, MAX_KERNEL])
        self._adopt_taps("gabor_imag", [MAX_CHANNELS, MAX_KERNEL, MAX_KERNEL])
        for name, low, high in [
            ("dc_scale", 1, MAX_DC_LENGTH**2),
            ("hilbert_scale", 1, 1 << 15),
            ("gabor_scale", 1, 1 << 24),
            ("analytic_fraction_bits", 0, 4),
            ("response_shift", 0, 24),
            ("cordic_rotations", DUEL_ROTATIONS, 8),
            ("cordic_guard_bits", 1, 4),
            ("amplitude_fraction_bits", 0, 4),
        ]:
            self._adopt_integer(name, low, high)
        self._check_filters()
        if any(getattr(self, name) is not None for name in COLUMN_KEYS):
            self._adopt_column_channel()
        self._check_headroom()

    def _adopt_integer(self, name: str, low: int, high: int) -> None:
        require_integer(name, getattr(self, name), low, high)
        object.__setattr__(self, name, int(getattr(self, name)))

    def _adopt_taps(self, name: str, largest: list[int]) -> None:
        taps = np.array(getattr(self, name), dtype=object)
        if taps.ndim != len(largest) or any(type(tap) is not int for tap in taps.flat):
            raise InputError(f"{name} must be a {len(largest)}-dimensional table of integers")
        if not taps.size or any(np.greater(taps.shape, largest)):
            raise InputError(f"{name} has shape {list(taps.shape)}; the largest is {largest}")
        if not all(size % 2 for size in taps.shape[-2:]):
            raise InputError(f"{name} must have an odd number of taps, not {list(taps.shape[-2:])}")
        if taps.min() < -(1 << 15) or taps.max() >= 1 << 15:
            raise InputError(f"{name} has a tap of more than 16 bits")
        taps = taps.astype(np.int64)
        taps.flags.writeable = False
        object.__setattr__(self, name, taps)

    def _check_filters(self) -> None:
        length = self.dc_length
        blocks_dc = self.dc_scale == length**2 and np.array_equal(self.dc_block, dc_blocker(length))
        if length.bit_count() != 1 or not blocks_dc:
            raise InputError(
                "dc_block and dc_scale must be a pixel minus two moving sums of 2**n samples"
            )
        if self.hilbert_scale.bit_count() != 1:
            raise InputError(f"hilbert_scale must be a power of two, not {self.hilbert_scale}")
        if not self.hilbert.any():
            raise InputError("every tap of hilbert is zero")
        if self.gabor_real.shape != self.gabor_imag.shape:
            raise InputError("gabor_real and gabor_imag differ in shape")
        if not (self.gabor_real.any((1, 2)) | self.gabor_imag.any((1, 2))).all():
            raise InputError("every tap of one Gabor channel is zero")
        if not 1 <= self.response_scale <= 64:
            raise InputError("gabor_scale and response_shift must leave 1 to 64 steps a grey level")

    def _adopt_column_channel(self) -> None:
        for name in COLUMN_TAPS:
            self._adopt_taps(name, [MAX_KERNEL])
        self._adopt_integer("smooth_fraction_bits", 0, 4)
        smoothing, real, imag = (getattr(self, name) for name in COLUMN_TAPS)
        if smoothing.min() < 0 or int(smoothing.sum()).bit_count() != 1:
            raise InputError(
                "column_smoothing must have no negative tap, and sum to a power of two"
            )
        if real.shape != imag.shape:
            raise InputError("column_real and column_imag differ in length")
        if not (real.any() or imag.any()):
            raise InputError("every tap of the column channel is zero")
        require_integer("the number of channels", self.channels, 1, MAX_CHANNELS)

    def _check_headroom(self) -> None:
        real = self.analytic.fields[0]
        sums = {
            "the Hilbert filter": bits_for(*span(self.hilbert, real.low, real.high)) + 1,
            "the Gabor bank": self.responses.fields[0].width + self.response_shift,
            "the amplitude": self.polar.product_bits + 1,
        }
        for name, bits in sums.items():
            if bits > 32:
                raise InputError(f"{name} needs sums of {bits} bits, and the limit is 32")

    @property
    def dc_length(self) -> int:
        return (len(self.dc_block) + 1) // 2

    @property
    def dc_shift(self) -> int:
        return self.dc_scale.bit_length() - 1

    @property
    def hilbert_shift(self) -> int:
        return self.hilbert_scale.bit_length() - 1

    @property
    def channels(self) -> int:
        return len(self.gabor_real) + (self.column_real is not None)

    @cached_property
    def column(self) -> ColumnChannel | None:
        """The last channel, if it is no Gabor channel."""
        if self.column_real is None:
            return None
        smoothing, real, imag, fraction_bits = (getattr(self, name) for name in COLUMN_KEYS)
        scale = self.gabor_scale * 2.0 ** (self.analytic_fraction_bits - fraction_bits)
        return ColumnChannel(smoothing, fraction_bits, real, imag, scale)

    @property
    def response_scale(self) -> float:
        """Steps of a response in one grey level."""
        return self.gabor_scale * 2.0 ** (self.analytic_fraction_bits - self.response_shift)

    @cached_property
    def bank(self) -> Taps:
        """The bank as real weights on a window: ``[response][input part][row][column]``.

        Responses alternate real and imaginary, and the parts are the fields of :attr:`analytic`.
        The kernels are turned, so that row and column run as the picture's do, and cut down to the
        rows and columns that some channel uses.
        """
        real, imag = self.gabor_real, self.gabor_imag
        bank = np.stack([real, -imag, imag, real], 1).reshape(-1, 2, *real.shape[1:])
        if self.column:
            column = np.stack([self.column.real, self.column.imag])[:, None, :, None]
            window = max(real.shape[1], column.shape[2]), real.shape[2]
            bank = np.pad(_centred(bank, window), [(0, 2), (0, 1), (0, 0), (0, 0)])
            bank[-2:, 2:] = _centred(column, window)
        return trim(bank[..., ::-1, ::-1])

    def row_weights(self, width: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Each pixel's weight in each real and imaginary sample of a row, borders included."""
        real = _convolution_matrix(self.dc_block / self.dc_scale, width)
        return real, _convolution_matrix(self.hilbert / self.hilbert_scale, width) @ real

    @cached_property
    def analytic(self) -> Word:
        """What the ``hilbert`` core gives: wide enough for any picture of any width."""
        steps = 1 << self.analytic_fraction_bits
        # In a row any wider than this, no sample reaches both borders.
        widths = range(1, len(self.dc_block) + len(self.hilbert))
        rows = [self.row_weights(width) for width in widths]
        rounding = [1, 1 + int(np.abs(self.hilbert).sum()) // self.hilbert_scale + 1]
        parts = []
        for part, name in enumerate(["real", "imag"]):
            ends = np.array([span(weights[part], 0, 255 * steps) for weights in rows])
            bits = bits_for(int(ends.min()) - rounding[part], int(ends.max()) + rounding[part])
            parts.append(Field(name, bits, True, steps, "grey level"))
        if self.column:
            bits = self.column.fraction_bits
            parts.append(Field("smooth", 8 + bits, False, 1 << bits, "grey level"))
        return Word(tuple(parts))

    @cached_property
    def responses(self) -> Word:
        """What the ``gabor`` core gives: wide enough for any analytic words at all."""
        low, high = self.analytic.ends.repeat(self.bank[0, 0].size, axis=1)
        least, greatest = span(self.bank.reshape(len(self.bank), -1), low, high)
        bits = bits_for(least >> self.response_shift, greatest >> self.response_shift)
        return Word(
            tuple(
                Field(f"{part}{channel}", bits, True, self.response_scale, "grey level")
                for channel in range(self.channels)
                for part in ("real", "imag")
            )
        )

    @cached_property
    def polar(self) -> Polar:
        return Polar(
            largest=self.responses.fields[0].high,
            rotations=self.cordic_rotations,
            guard_bits=self.cordic_guard_bits,
            output_steps=(1 << self.amplitude_fraction_bits) / self.response_scale,
        )

    @cached_property
    def dominant(self) -> Word:
        """What the ``dca`` and ``amfm`` cores give: wide enough for any responses at all."""
        steps = 1 << self.amplitude_fraction_bits
        return Word(
            (
                Field("fm", 8, True, FM_SCALE),
                Field("phase", PHASE_BITS, True, 1 << PHASE_BITS, "turn"),
                Field("amplitude", self.polar.amplitude_bits, False, steps, "grey level"),
                Field("channel", bits_for(0, self.channels - 1)),
            )
        )

    def to_dict(self) -> dict[str, Any]:
        """In the oldest version that can hold it, so that a design's digest never changes."""
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        plain = {k: v.tolist() if isinstance(v, np.ndarray) else v for k, v in values.items()}
        present = {key: value for key, value in plain.items() if value is not None}
        version = VERSION if self.column else 1
        return {"format": "phaseface-design", "version": version, **present}

    @property
    def spec(self) -> dict[str, Any]:
        """Everything that results depend on."""
        return {key: value for key, value in self.to_dict().items() if key != "origin"}

    @cached_property
    def digest(self) -> str:
        return digest(json.dumps(self.spec))

    def save(self, path: str | Path) -> None:
        lines = [
            f" {json.dumps(key)}: {json.dumps(value)}" for key, value in self.to_dict().items()
        ]
        write_text(Path(path), "{\n" + ",\n".join(lines).replace("]], [[", "]],\n  [[") + "\n}\n")

    @classmethod
    def from_dict(cls, stored: Any) -> "Design":
        names = [each.name for each in fields(cls)]
        if isinstance(stored, dict) and stored.get("version") == 1:
            version, names = 1, [name for name in names if name not in COLUMN_KEYS]
        else:
            version = VERSION
        require_format(stored, "design", version, [name for name in names if name != "origin"])
        return cls(**{name: stored[name] for name in names if name in stored})

    @classmethod
    def load(cls, source: str | Path) -> "Design":
        """Read a design file, or the shipped design named ``thesis``."""
        return parse_file(
            cls.locate(source), "design", lambda content: cls.from_dict(parse_json(content))
        )

    @staticmethod
    def to_resume(begun_with: Iterable[object]) -> "Design":
        """The default design, unless work with these digests was begun with the thesis's.

        That was the default of version 0.1, whose stores and checkpoints must go on with it.
        """
        digests = list(begun_with)
        if digests and (thesis := Design.load("thesis")).digest in digests:
            logging.getLogger("phaseface").info("Going on with --design thesis, as this was begun")
            return thesis
        return Design.default()

    @staticmethod
    def locate(source: str | Path) -> Path:
        """The file that :meth:`load` reads. A user's own file comes before a shipped name."""
        is_shipped = str(source) == "thesis" and not Path(source).is_file()
        return Design.DEFAULT_FILE.with_name("thesis.json") if is_shipped else Path(source)

    @staticmethod
    @cache
    def default() -> "Design":
        return Design.load(Design.DEFAULT_FILE)


def _centred(kernels: Taps, window: tuple[int, int]) -> Taps:
    rows, columns = np.subtract(window, kernels.shape[2:]) // 2
    return np.pad(kernels, [(0, 0), (0, 0), (rows, rows), (columns, columns)])


def _convolution_matrix(taps: NDArray[np.float64], width: int) -> NDArray[np.float64]:
    outputs = np.arange(width)[:, None]
    inputs = np.clip(outputs + len(taps) // 2 - np.arange(len(taps)), 0, width - 1)
    cells = (outputs * width + inputs).ravel()
    sums = np.bincount(cells, np.tile(taps, width), width * width)
    return sums.astype(np.float64).reshape(width, width)
