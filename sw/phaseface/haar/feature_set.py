"""The ``haar`` core's spec and golden model: Haar features under a linear classifier."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.styles import check_framing
from phaseface.errors import InputError, require_integer
from phaseface.files import parse_file, parse_json, require_format, write_text
from phaseface.haar.features import (
    Feature,
    Size,
    check_window,
    largest_variance,
)
from phaseface.haar.integral import feature_map, fill_upright, integral, variance_map
from phaseface.media.grey import Grey, as_grey
from phaseface.model_files import checked_number
from phaseface.simd import kernel
from phaseface.words import Field, Planes, Word, bits_for

Integers = NDArray[np.signedinteger[Any]]

VERSION = 2
"""Of a file that also holds a ``second_pass``. Without one, it is of version 1."""
MAX_FEATURES = 4096
MAX_REPORTED = 64
MAX_ABSOLUTE = 256
MAX_WINDOW = 64
MAX_CORNER_WEIGHT = 1 << 22
_RUN = 1024
"""Windows that are scored together, so that their sums stay in the nearest cache."""
_OPTIONAL = ("scale", "bias", "report_features", "least", "face", "style", "notice")


@dataclass(frozen=True, eq=False, kw_only=True)
class FeatureSet:
    """``score`` is the sum of each feature, or of its size, times its weight.

    The classifier's decision value is ``score / (scale * sqrt(variance)) + bias``. The root makes
    it blind to contrast, and is left to the user of the core.
    """

    window: Size
    features: tuple[Feature, ...]
    weights: tuple[int, ...]
    absolute: frozenset[int] = frozenset()
    """The features whose size counts, whichever their sign."""
    scale: float = 1
    bias: float = 0
    report_features: bool = False
    """Whether the core's word holds each feature too."""
    least: float = 0
    """The lowest decision value that a detector reports, or hands on to a second pass."""
    face: tuple[float, ...] = (0, 0, 1, 1)
    """The box that a detector reports, as x, y, w and h in units of the window."""
    style: str | None = None
    notice: str = ""
    """How it was trained, and its terms."""

    def __post_init__(self) -> None:
        if max(self.window) > MAX_WINDOW:
            raise InputError(f"a feature set's window is at most {MAX_WINDOW} a side")
        most = MAX_REPORTED if self.report_features else MAX_FEATURES
        require_integer("the number of features", len(self.features), 1, most)
        require_integer("the number of absolute features", len(self.absolute), 0, MAX_ABSOLUTE)
        for weight in self.weights:
            require_integer("a feature's weight", weight, -(1 << 15), (1 << 15) - 1)
        check_framing(self.face, self.style, self.notice)
        for name in ("scale", "bias", "least"):
            checked_number(name, getattr(self, name))
        if self.scale <= 0 or not isinstance(self.report_features, bool):
            raise InputError("scale must be positive, and report_features true or false")
        if not 0 < np.abs(self.corner_weights).max() <= MAX_CORNER_WEIGHT:
            raise InputError(f"the heaviest corner must weigh 1 to {MAX_CORNER_WEIGHT}")

    @cached_property
    def apart(self) -> list[int]:
        """The features that are needed on their own, and not only as a part of one sum."""
        return [n for n in range(len(self.features)) if self.report_features or n in self.absolute]

    @cached_property
    def size_weights(self) -> NDArray[np.int64]:
        """What the size of each of those adds to the score."""
        return np.array([self.weights[n] * (n in self.absolute) for n in self.apart], np.int64)

    @cached_property
    def corner_weights(self) -> NDArray[np.int64]:
        """``[sum][y][x]`` on the window's integral image: the score's linear part, then those."""
        own = np.zeros((len(self.features), self.window[1] + 1, self.window[0] + 1), np.int64)
        for n, feature in enumerate(self.features):
            for (x, y), share in feature.corners.items():
                own[n, y, x] = share
        linear = [weight * (n not in self.absolute) for n, weight in enumerate(self.weights)]
        return np.vstack([np.tensordot([linear], own, 1), own[self.apart]])

    @cached_property
    def pixel_weights(self) -> NDArray[np.int64]:
        """The same sums, as weights on the window's pixels."""
        return self.corner_weights.cumsum(1).cumsum(2)[:, :-1, :-1]

    @cached_property
    def ranges(self) -> NDArray[np.int64]:
        """``[sum][least, greatest]``."""
        parts = self.pixel_weights.clip(max=0), self.pixel_weights.clip(min=0)
        return 255 * np.sum(parts, (2, 3)).T

    @cached_property
    def widths(self) -> list[int]:
        """Of each sum, signed."""
        return [bits_for(min(low, -1), high) for low, high in self.ranges.tolist()]

    @cached_property
    def word(self) -> Word:
        sizes = self.size_weights * np.abs(self.ranges[1:]).max(1)
        low, high = self.ranges[0] + (sizes.clip(max=0).sum(), sizes.clip(min=0).sum())
        fields = [Field("variance", bits_for(0, largest_variance(self.window)))]
        fields.append(Field("score", bits_for(min(int(low), -1), int(high)), True))
        reported = self.widths[1:] * self.report_features
        return Word((*fields, *(Field(f"feature{n}", w, True) for n, w in enumerate(reported))))

    def evaluate(self, grey: Planes) -> Planes:
        """Words for the window that ends at each pixel; all zero where it does not fit."""
        (width, height), pixels = self.window, as_grey(grey[0])
        out = np.zeros((len(self.word.fields), *pixels.shape), np.int64)
        variance, score, *reported = out[:, height - 1 :, width - 1 :]
        variance[...], score[...] = variance_map(pixels, self.window), self.scores(pixels, 1)
        for plane, feature in zip(reported, self.features, strict=False):
            plane[...] = feature_map(feature.corners, integral(pixels), self.window)
        return out

    def scores(self, grey: Grey, step: int) -> NDArray[np.int64]:
        """The score of every ``step``-th window that fits, across and down."""
        rows, columns = -(-(np.subtract(grey.shape, self.window[::-1]) + 1).clip(0) // step)
        if not rows or not columns:
            return np.zeros((rows, columns), np.int64)
        # The table is dealt into step x step planes, so that neighbours read neighbouring words.
        down, pitch = (length // step + 2 for length in grey.shape)
        table = np.zeros((down * step, pitch * step), np.int32 if max(self.widths) <= 32 else int)
        fill_upright(grey, table[: grey.shape[0] + 1, : grey.shape[1] + 1], 1)
        planes = table.reshape(down, step, pitch, step).transpose(1, 3, 0, 2)
        ends, y, x, weights = self._terms
        offsets = np.ravel_multi_index((y % step, x % step, y // step, x // step), planes.shape)
        out = np.empty(rows * pitch, np.int64)
        _score(planes.ravel(), ends, offsets, weights.astype(table.dtype), self.size_weights, out)
        return out.reshape(rows, pitch)[:, :columns]

    @cached_property
    def _terms(self) -> tuple[NDArray[np.int64], ...]:
        """Where each sum's corners start and end, then each corner's y, x and weight."""
        sums, y, x = np.nonzero(self.corner_weights)
        ends = np.searchsorted(sums, np.arange(len(self.corner_weights) + 1))
        return ends, y, x, self.corner_weights[sums, y, x]

    def stimuli(self) -> dict[str, Planes]:
        """Each output at both its extremes, and the variance term at its greatest."""
        signs = np.vstack([self.pixel_weights[:6] > 0, self.pixel_weights[:6] < 0])
        board = np.indices((self.window[1] + 2, self.window[0] + 2)).sum(0) % 2
        frames = {"extremes": np.hstack(list(signs)), "chequers": board, "flat 255": board | 1}
        return {name: 255 * frame[None].astype(np.int32) for name, frame in frames.items()}

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": "phaseface-features",
            "version": 1,
            "window": list(self.window),
            **{key: getattr(self, key) for key in _OPTIONAL},
            "face": list(self.face),
            "features": [
                {"weight": weight, "rectangles": [list(each) for each in feature.rectangles]}
                | ({"absolute": True} if n in self.absolute else {})
                for n, (feature, weight) in enumerate(zip(self.features, self.weights, strict=True))
            ],
        }

    def save(self, path: str | Path, second_pass: Mapping[str, object] | None = None) -> None:
        """Write a file. The core has no part in a ``second_pass``, which ``load`` passes over."""
        more = {"version": VERSION, "second_pass": second_pass} if second_pass else {}
        text = json.dumps(self.to_dict() | more, separators=(",", ":"))
        write_text(Path(path), text.replace('{"weight"', '\n{"weight"') + "\n")

    @classmethod
    def from_dict(cls, stored: Any) -> "FeatureSet":
        plain = isinstance(stored, dict) and stored.get("version") == 1
        require_format(stored, "features", 1 if plain else VERSION, ["window", "features"])
        if not plain and not isinstance(stored.get("second_pass"), dict):
            raise InputError(f"a feature set of version {VERSION} holds a second_pass")
        try:
            window = check_window(*stored["window"])
            features = [Feature.checked(each["rectangles"], window) for each in stored["features"]]
            weights = [each["weight"] for each in stored["features"]]
            flags = [each.get("absolute", False) for each in stored["features"]]
        except (TypeError, KeyError):
            raise InputError(
                "expected a window of [width, height], and features with rectangles and a weight"
            ) from None
        if not all(isinstance(flag, bool) for flag in flags):
            raise InputError("absolute must be true or false")
        options = {key: stored[key] for key in _OPTIONAL if key in stored}
        options["absolute"] = frozenset(np.flatnonzero(flags).tolist())
        return cls(window=window, features=tuple(features), weights=tuple(weights), **options)

    @classmethod
    def load(cls, path: str | Path | None = None) -> "FeatureSet":
        """Read a file, or else the four basic filters, whose weights of 1 are not trained."""
        path = path or Path(__file__).with_name("basic.json")
        return parse_file(path, "feature set", lambda content: cls.from_dict(parse_json(content)))


@kernel
def _score(
    table: Integers,
    ends: Integers,
    offsets: Integers,
    weights: Integers,
    size_weights: Integers,
    out: Integers,
) -> None:
    """Sums wrap in a narrow ``table``, and any whose result fits is still right."""
    scratch = np.empty(_RUN, table.dtype)
    for start in range(0, len(out), _RUN):
        score = out[start : start + _RUN]
        total = scratch[: len(score)]
        for number in range(len(ends) - 1):
            total[:] = 0
            for term in range(ends[number], ends[number + 1]):
                row, share = table[start + offsets[term] :], weights[term]
                for k in range(len(total)):
                    total[k] += share * row[k]
            weight = size_weights[number - 1] if number else 0
            for k in range(len(total)):
                score[k] = score[k] + weight * abs(np.int64(total[k])) if number else total[k]
