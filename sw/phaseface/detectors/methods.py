"""Making each method's detector from its settings. A method's modules load only if it is chosen."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from phaseface.backends import Backend
from phaseface.detectors.detector import Detector
from phaseface.detectors.settings import DetectorSettings
from phaseface.errors import InputError
from phaseface.faces import Detection, Find
from phaseface.media.pictures import Pixels
from phaseface.sizing import Limits

if TYPE_CHECKING:
    from phaseface.detectors.windows import WindowDetector
    from phaseface.haar.detector import WindowFinder


@dataclass(frozen=True)
class Request:
    """Everything that :func:`phaseface.detectors.load` was given."""

    settings: DetectorSettings
    backend: Backend
    threads: int | None
    thorough: bool

    def make(self) -> Detector:
        """Load the model, and give a detector that searches pictures at their own size."""
        return _MAKERS[self.settings.method](self)

    def min_neighbors(self, usual: int) -> int:
        """Give the number that was asked for, or else the one that suits the use."""
        given = self.settings.min_neighbors
        return (1 if self.thorough else usual) if given is None else given

    def min_score(self, usual: float, faintest: float) -> float:
        """Give the threshold that was asked for, or else the one that suits the use."""
        given = self.settings.min_score
        return (faintest if self.thorough else usual) if given is None else given


def _cascade(request: Request) -> Detector:
    settings, needed = request.settings, request.min_neighbors(3)
    windows = request.backend.window_finder(settings, settings.lanes, request.threads)
    return Detector(find=partial(_grouped, windows, needed), style="window", min_neighbors=needed)


def _grouped(windows: "WindowFinder", needed: int, grey: Pixels) -> Detection:
    from phaseface.haar.detector import group

    return Detection(group(windows(grey), grey.shape, needed))


def _svm(request: Request) -> Detector:
    from phaseface.detectors import svm

    model = svm.load(request.settings.model)
    usual = model.detector(request.backend.haar_core(model.first))
    return replace(_over_windows(request, usual), verdict=svm.verdict)


def _neighbours(request: Request) -> Detector:
    from phaseface.detectors import neighbours

    _require_software(request)
    return _over_windows(request, neighbours.load(request.settings.model).detector())


def _over_windows(request: Request, usual: "WindowDetector") -> Detector:
    find = replace(
        usual,
        least=request.min_score(usual.least, usual.faintest),
        scan=request.settings.scan(),
        min_neighbors=request.min_neighbors(usual.min_neighbors),
        threads=request.threads if request.backend.in_software else 1,
    )
    return Detector(
        find=find, style=find.style, min_neighbors=find.min_neighbors, min_score=find.least
    )


def _blocks(request: Request) -> Detector:
    from phaseface.amfm.design import Design
    from phaseface.detectors.blocks.model import FAINTEST_SCORE, BlockModel

    model, design = BlockModel.load(request.settings.model), request.settings.design
    if design and Design.load(design).digest != model.design.digest:
        raise InputError(f"the network was trained on another design than {design}")
    least = request.min_score(model.least, FAINTEST_SCORE)
    demodulator = request.backend.demodulator(model.design, request.threads)
    find = _within_sizes(request, partial(model.detect, demodulator=demodulator, least=least))
    return Detector(find=find, style=model.style, min_score=least)


def _skin(request: Request) -> Detector:
    from phaseface.detectors.skin.model import FAINTEST_SCORE, SkinModel
    from phaseface.detectors.skin.steps import draw_steps

    _require_software(request)
    model = SkinModel.load(request.settings.model)
    least = request.min_score(model.least, FAINTEST_SCORE)
    find = _within_sizes(request, partial(model.detect, least=least))
    steps = partial(draw_steps, model)
    return Detector(find=find, style="window", colour=True, min_score=least, steps=steps)


def _within_sizes(request: Request, find: Find) -> Find:
    """For the methods that have no scan to narrow."""
    scan = request.settings.scan()
    return partial(_sifted, find, Limits(scan.min_size, scan.max_size))


def _sifted(find: Find, limits: Limits, pixels: Pixels) -> Detection:
    return limits.sift(find(pixels))


def _require_software(request: Request) -> None:
    if not request.backend.in_software:
        method = request.settings.method
        raise InputError(f"the {method} method has no core, so --backend must be model")


_MAKERS: dict[str, Callable[[Request], Detector]] = {
    "cascade": _cascade,
    "svm": _svm,
    "neighbours": _neighbours,
    "blocks": _blocks,
    "skin": _skin,
}
