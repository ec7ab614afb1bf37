"""The results that come out of a core: a picture of words, or a list of boxes."""

from collections import Counter

import numpy as np

from phaseface.words import Planes
from phaseface_hw.ports.base import Description
from phaseface_hw.ports.stream import Beats, Comparison, Output


class RasterOutput(Output):
    """One word for each word in, framed as the input is."""

    name = "m_axis_video"
    is_ordered = True

    def datasheet(self, description: Description) -> list[str]:
        return [
            f"## Output: `{self.name}_t*`",
            "There is one word for each word in, framed in the same way. A frame's last word comes"
            " out without waiting for the next frame.",
            *self.number_format(),
        ]

    def packets(self, lines: int) -> int:
        return lines

    def most_words(self, pixels: int, description: Description) -> int:
        return pixels // self.word.pixels

    def is_whole(self, data: bytes | bytearray, pixels: int) -> bool:
        return len(data) >= pixels * self.word.pixel_bytes

    def compare(self, answer: Planes, given: Beats, shape: tuple[int, ...]) -> Comparison:
        expected, pixels = self.beats(answer).ravel(), self.word.pixels
        size, actual = len(expected), given[: len(expected)]
        wrong = np.ones(size, bool)
        wrong[: len(actual)] = _differ(expected[: len(actual)], actual)
        if not wrong.any():
            return Comparison(size, size, 0)
        index = int(wrong.argmax())
        lane, contrast = self._contrast(expected[index:][:1], actual[index:][:1])
        y, x = divmod(index * pixels + lane, answer.shape[2])
        message = f"pixel x={x} y={y}: {contrast}"
        difference = wrong.repeat(pixels).reshape(answer.shape[1:]) * np.uint8(255)
        return Comparison(size, size, int(wrong.sum()), message, index, difference)

    def _contrast(self, expected: Beats, actual: Beats) -> tuple[int, str]:
        """Which pixel of a word is the first wrong one, and how."""
        if not len(actual):
            return 0, "the Verilog gave no word"
        lane = int((expected["data"] != actual["data"]).argmax()) // self.word.pixel_bytes

        def values(beat: Beats) -> dict[str, int]:
            names = [field.name for field in self.word.fields]
            fields = zip(names, self.word.unpack(beat["data"])[:, lane].tolist(), strict=True)
            return dict(fields) | {"tuser": int(beat["user"][0]), "tlast": int(beat["last"][0])}

        model, verilog = values(expected), values(actual)
        said = [
            f"{name} is {verilog[name]} in Verilog, {value} in the model"
            for name, value in model.items()
            if value != verilog[name]
        ]
        return lane, "; ".join(said[:4]) or "the padding bits of tdata are not zero"


def _differ(expected: Beats, actual: Beats) -> np.ndarray:
    flags = (expected["user"] != actual["user"]) | (expected["last"] != actual["last"])
    return flags | (expected["data"] != actual["data"]).any(axis=1)


class ListOutput(Output):
    """A word for each box ``x, y, w, h``, in any order, and then a word of zeros with ``tlast``.

    The model gives the list as planes of one line, closing word included.
    """

    name = "m_axis"
    has_user = is_ordered = False

    def datasheet(self, description: Description) -> list[str]:
        return [
            f"## Output: `{self.name}_t*`",
            f"There is one word for each window found, of the {description['most_windows']:,} that"
            " are judged, in any order. A word of zeros with `tlast` ends each frame. No window is"
            " dropped when the sink stalls.",
            *self.number_format(),
        ]

    def packets(self, lines: int) -> int:
        return 1

    def most_words(self, pixels: int, description: Description) -> int:
        return int(description["most_windows"]) + 1

    def is_whole(self, data: bytes | bytearray, pixels: int) -> bool:
        return len(data) % self.word.bytes == 0 and data.endswith(bytes(self.word.bytes))

    def compare(self, answer: Planes, given: Beats, shape: tuple[int, ...]) -> Comparison:
        def listed(beats: Beats) -> list[tuple[int, ...]]:
            """``tlast`` counts as one more field."""
            fields = self.word.unpack(beats["data"]).tolist()
            return list(zip(*fields, beats["last"].tolist(), strict=True))

        given = given[: int(given["last"].argmax()) + 1 if given["last"].any() else len(given)]
        expected, actual = Counter(listed(self.beats(answer).ravel())), listed(given)
        surplus, missing = Counter(actual) - expected, expected - Counter(actual)
        if not (wrong := surplus + missing):
            return Comparison(len(given), expected.total(), 0)
        difference = np.zeros(shape, np.uint8)
        for x, y, w, h, *_ in wrong:
            difference[y : y + h, x : x + w] = 255
        first, side = next(iter(wrong)), "Verilog" if surplus else "model"
        message = "window x={} y={} w={} h={}".format(*first) + f" comes only from the {side}"
        index = actual.index(first) if surplus else max(len(given) - 1, 0)
        return Comparison(len(given), expected.total(), wrong.total(), message, index, difference)
