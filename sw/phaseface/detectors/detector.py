"""The one interface that every detection method has."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from phaseface.errors import NoColour
from phaseface.faces import Detection, Find
from phaseface.media.pictures import Picture, Pixels, pixels_of


@dataclass(frozen=True, kw_only=True)
class Detector:
    """Call it with a picture, and it gives a :class:`~phaseface.faces.Detection`.

    :func:`phaseface.detectors.load` makes one for each method. Make one yourself to pass a
    function of your own wherever a detector is taken.
    """

    find: Find
    """It is given grey levels, or RGB if it needs ``colour``."""
    style: str | None = None
    """How its boxes frame a face, as :mod:`phaseface.datasets.styles` names it."""
    colour: bool = False
    verdict: Callable[[float], str] | None = None
    """Puts a score into words."""
    min_neighbors: int | None = None
    min_score: float | None = None
    """The values in use, if the method has them."""
    steps: Callable[[Pixels, Pixels], Pixels] | None = None
    """From a picture and its marked copy, draws how the faces were found."""

    def __call__(self, picture: Picture) -> Detection:
        return self.find(pixels_of(picture, colour=self.colour))

    def lenient(self) -> "Detector":
        """Give a detector that finds no faces in a picture that lacks the colour that it needs."""
        return replace(self, find=partial(_leniently, self.find))


def _leniently(find: Find, pixels: Pixels) -> Detection:
    with suppress(NoColour):
        return find(pixels)
    return Detection([])
