"""A trained skin-blob detector: its steps, and its file."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from phaseface.arrays import Arrays, write_arrays
from phaseface.datasets.alignment import window_around
from phaseface.datasets.crops import Points
from phaseface.detectors import eyes as eye_finding
from phaseface.detectors.eyes import DESCRIPTOR, EyeFinder, checked_steps
from phaseface.detectors.skin import profiles
from phaseface.detectors.skin.blobs import Blob, find_blobs
from phaseface.detectors.skin.colour import BINS, Colour, Odds, has_colour, skin_odds
from phaseface.detectors.skin.profiles import MEASURES
from phaseface.detectors.skin.rules import RANGES, Rules
from phaseface.errors import InputError, NoColour, naming
from phaseface.faces import Detection, Face, clipped, suppress
from phaseface.files import SHIPPED
from phaseface.learners.margins import Reals
from phaseface.media.grey import Grey
from phaseface.media.images import resize, to_grey
from phaseface.media.warping import move_points, undone
from phaseface.model_files import checked_number, read_model

VERSION = 2
LONGEST_SIDE = 1280
"""A larger picture is shrunk to this."""
CELL = 2
"""Pixels a side, in the map of odds."""
TRIED = 10
"""Pairs of eyes that get a closer look, for each 320x240 pixels."""
LEAST_ODDS = -6.5
FAINTEST_SCORE = 0.02
PLAIN_THRESHOLD = 0.3
"""The threshold of a file of version 1, and the lowest that training sets."""
_DEPTHS = [MEASURES.index("nose depth"), MEASURES.index("mouth depth")]
_RULES = RANGES * len(MEASURES) + 1
_SHAPES = {
    "colours": (BINS, BINS, BINS),
    "depths": (2, 2),
    "first_edges": (len(MEASURES), RANGES - 1),
    "first_weights": (_RULES,),
    "second_edges": (len(MEASURES), RANGES - 1),
    "second_weights": (_RULES + DESCRIPTOR,),
}


class Candidates(NamedTuple):
    """Pairs of dark spots that may be eyes, each with its blob's number and its measures."""

    blobs: NDArray[np.int64]
    eyes: Points
    """``[candidate][eye]``, in the picture."""
    measures: NDArray[np.float64]


class Survey(NamedTuple):
    """What the steps before the rules make of a picture."""

    grey: Grey
    odds: Odds
    blobs: list[Blob]
    candidates: Candidates


def survey(colour: Colour, colours: Odds, depths: Reals) -> Survey:
    """Find a picture's skin, its blobs, and the candidate pairs of eyes in them."""
    grey, cells = to_grey(colour), tuple(-(-side // CELL) for side in colour.shape[1::-1])
    odds = np.asarray(cv2.GaussianBlur(skin_odds(resize(colour, cells), colours), (5, 5), 0))
    blobs = find_blobs(grey, odds)
    found = [Candidates(np.empty(0, int), np.empty((0, 2), complex), np.empty((0, len(MEASURES))))]
    for k, blob in enumerate(blobs):
        pairs = profiles.eye_pairs(blob.darkness, blob.inside)
        eyes, measures = move_points(pairs, undone(blob.by)), _measure(blob, pairs, depths)
        found.append(Candidates(np.full(len(pairs), k), eyes, measures))
    return Survey(grey, odds, blobs, Candidates(*map(np.concatenate, zip(*found, strict=True))))


def closer_look(
    seen: Survey, rules: Rules, finder: EyeFinder, depths: Reals
) -> tuple[Candidates, NDArray[np.float32]]:
    """The likeliest distinct candidates, with their eyes refined, and how each then appears."""
    blobs, eyes, measures = seen.candidates
    odds, found = rules(measures), list[tuple[int, Points, Reals, NDArray[np.float32]]]()
    while len(found) < TRIED * max(seen.grey.size / (320 * 240), 1):
        if odds.max(initial=-np.inf) < LEAST_ODDS:
            break
        blob, guess = blobs[best := odds.argmax()], eyes[best]
        refined = finder(seen.grey, guess, steps=(0, 1, 3))
        for pair in (guess, refined):
            odds[np.abs(eyes - pair).max(1) < 0.3 * abs(pair[1] - pair[0])] = -np.inf
        in_patch = move_points(refined[None], seen.blobs[blob].by)
        own = _measure(seen.blobs[blob], in_patch, depths)[0]
        found.append((blob, refined, own, eye_finding.describe(seen.grey, refined)))
    if not found:
        return Candidates(blobs[:0], eyes[:0], measures[:0]), np.empty((0, DESCRIPTOR), np.float32)
    *columns, appearance = map(np.array, zip(*found, strict=True))
    return Candidates(*columns), appearance


def _measure(blob: Blob, pairs: Points, depths: Reals) -> Reals:
    return profiles.measure(pairs, blob.grey, blob.darkness, blob.odds, blob.inside, depths)


def at_working_size(colour: Colour) -> Colour:
    """Shrink a picture whose longer side is over ``LONGEST_SIDE``."""
    if (scale := LONGEST_SIDE / max(colour.shape)) >= 1:
        return np.ascontiguousarray(colour)
    width, height = (max(round(side * scale), 1) for side in colour.shape[1::-1])
    return resize(colour, (width, height))


@dataclass(frozen=True, eq=False, kw_only=True)
class SkinModel:
    """A colour model, two sets of rules and an eye finder, which together find faces."""

    colours: Odds
    depths: NDArray[np.float64]
    """``[nose, mouth][mean, deviation]`` below the eyes, in eye distances."""
    first: Rules
    second: Rules
    """For the candidates that get a closer look."""
    finder: EyeFinder
    least: float = PLAIN_THRESHOLD
    """The lowest score that is reported by default."""
    notice: str = ""

    def detect(self, colour: Colour, least: float | None = None) -> Detection:
        """A score is the rules' probability. ``least`` replaces the model's own threshold."""
        if not has_colour(colour):
            raise NoColour
        seen = survey(at_working_size(colour), self.colours, self.depths)
        found = self.judge(seen, self.least if least is None else least)
        return found.rescaled(seen.grey.shape, colour.shape)

    def judge(self, seen: Survey, least: float) -> Detection:
        """Score the likeliest candidates, and apply non-maximum suppression."""
        (_, eyes, measures), appearance = closer_look(seen, self.first, self.finder, self.depths)
        scores = 0.5 + 0.5 * np.tanh(self.second(measures, appearance) / 2)
        windows = np.reshape(list(map(window_around, eyes)), (-1, 4))
        best = [each[0] for each in suppress(windows, scores + 1e-9)[1] if scores[each[0]] >= least]
        eyes, boxes = eyes[best], clipped(windows[best], seen.grey.shape).tolist()
        below = eyes.mean(1)[:, None] + 1j * np.diff(eyes) * measures[best][:, _DEPTHS]
        points = np.hstack([eyes, below]) - (0.5 + 0.5j)
        rows = zip(boxes, scores[best].round(4).tolist(), strict=True)
        faces = [Face._make([*box, score]) for box, score in rows]
        return Detection(faces, landmarks=np.stack([points.real, points.imag], 2))

    def save(self, path: Path) -> None:
        """Write the detector as one archive."""
        arrays: Arrays = dict(
            zip(_SHAPES, [self.colours, self.depths, *self.first, *self.second], strict=True)
        )
        stored = {"notice": self.notice, "least": self.least}
        write_arrays(path, "skin", VERSION, stored, arrays | {"eyes": self.finder.steps})

    @classmethod
    def load(cls, path: str | Path | None = None) -> "SkinModel":
        """Read a file, or else the model that ships."""
        path = path or SHIPPED / "skin.npz"
        stored, arrays = read_model(path, "skin", {1: ["notice"], VERSION: ["notice", "least"]})
        with naming(f"{path}: damaged skin file"):
            least = checked_number("least", stored.get("least", PLAIN_THRESHOLD))
        for name, shape in _SHAPES.items():
            array = arrays.get(name, np.empty(0))
            if array.shape != shape or array.dtype.kind != "f" or not np.isfinite(array).all():
                raise InputError(f"{path}: damaged skin file: {name} must be {shape} numbers")
        colours, depths, *rules = (arrays[name].astype(float, order="C") for name in _SHAPES)
        return cls(
            colours=colours.astype(np.float32),
            depths=depths,
            first=Rules(*rules[:2]),
            second=Rules(*rules[2:]),
            finder=EyeFinder(checked_steps(arrays.get("eyes"), path)),
            least=least,
            notice=str(stored["notice"]),
        )
