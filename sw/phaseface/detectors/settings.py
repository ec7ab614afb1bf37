"""The settings that choose a detector."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, get_args

from phaseface.errors import InputError
from phaseface.haar.settings import CascadeSettings
from phaseface.settings import File, FrameSize, Range, flag

Method = Literal["cascade", "svm", "neighbours", "blocks", "skin"]
METHODS: tuple[Method, ...] = get_args(Method)

_FOR_ALL = ("method", "size", "min_size", "max_size")
_FOR_WINDOWS = ("model", "min_neighbors", "min_score", "scale_factor")
_OWN = {
    "cascade": ("min_neighbors", "cascade", "stages", "scale_factor", "lanes"),
    "svm": _FOR_WINDOWS,
    "neighbours": _FOR_WINDOWS,
    "blocks": ("model", "min_score", "design"),
    "skin": ("model", "min_score"),
}


@dataclass(frozen=True, kw_only=True)
class DetectorSettings(CascadeSettings):
    """A detection method and its options. An option that the method does not have is refused."""

    method: Method = "cascade"
    """Find faces with a Viola-Jones cascade, an SVM or k-NN over sliding windows, a CNN on blocks
    of AM-FM features, or blobs of skin colour."""
    model: File | None = None
    """Use this model, from `phaseface train`. Default: the one that ships for the method."""
    min_neighbors: Annotated[int, Range(0, 10**6)] | None = None
    """Report a face only if N more windows agree with it. With 0, report every raw window, with no
    grouping or non-maximum suppression. Default: 3 for a cascade, and otherwise the model's."""
    min_score: Annotated[float, Range(-100, 100)] | None = None
    """Report only faces that score at least F. Default: the threshold stored in the model."""
    size: FrameSize | None = None
    """Scale each picture to this size before searching it, which stretches its faces unless the
    proportions are its own. Boxes and face sizes stay in the input's pixels.
    With --port virtual, build the board for this size instead."""
    design: File | None = None
    """Check that the blocks CNN was trained on this AM-FM design, from `phaseface design`."""
    lanes: int | None = None
    """Give the cascade core N lanes, to judge that many windows at once. N is odd. Default: 31."""

    def require_own(self) -> None:
        """Refuse any option that the method does not have."""
        for name in self.given():
            if name not in (*_FOR_ALL, *_OWN[self.method]):
                raise InputError(f"{flag(name)} does not apply to the {self.method} method")

    @property
    def files(self) -> dict[str, Path]:
        """The files that these settings name, and that exist."""
        named = self.given("model", "cascade", "design")
        paths = {name: Path(each) for name, each in named.items() if isinstance(each, str | Path)}
        return {name: path for name, path in paths.items() if path.is_file()}
