"""The detection methods, behind one interface, for every command that needs faces."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from phaseface.errors import InputError, NoColour
from phaseface_cli import backends, cores
from phaseface_cli import options as shared

if TYPE_CHECKING:
    from phaseface.detectors.windows import WindowDetector
    from phaseface.faces import Detection, Detector
    from phaseface.haar.model import Windows
    from phaseface.media.grey import Grey
    from phaseface.sizing import Limits

_MOST_RESCALINGS = 8


class Method(NamedTuple):
    detect: "Detector"
    style: str | None
    """Of its boxes."""
    colour: bool = False
    """Whether it needs colour. Any method accepts it."""
    verdict: Callable[[float], str] | None = None
    """Puts a score into words."""
    min_neighbors: int | None = None
    min_score: float | None = None
    """The values in use, of those that it has."""
    steps: Callable[[Any, Any], Any] | None = None
    """From a picture and its marked copy, a picture of how the faces were found."""


class Use(NamedTuple):
    threads: int | None
    """For one picture."""
    thorough: bool = False
    """Report faint faces too, for a curve."""


def add_method(parser: ArgumentParser, *, choice: bool = True, classifies: bool = False) -> None:
    add = parser.add_argument
    if choice:
        add("--method", choices=METHODS, default="cascade")
    meaning = "from `phaseface train` (the one that ships)"
    if classifies:
        meaning = "a classifier, and given again, the method's own model (those that ship)"
    add(
        "--model",
        type=Path,
        action="append" if classifies else "store",
        metavar="FILE",
        help=meaning,
    )
    add(
        "--min-neighbors",
        type=shared.within(int, 0, 10**6),
        metavar="N",
        help="windows that must agree with a face; 0 gives them all (3)",
    )
    add("--min-score", type=shared.within(float, -100, 100), metavar="F", help="(the model's own)")
    add("--backend", choices=["model", "rtl", "board"], default="model")
    shared.add_cascade(parser)
    shared.add_design(parser)
    backends.add_board(parser)


@contextmanager
def opened(options: Namespace, use: Use) -> Iterator[Method]:
    import cv2

    backends.check(options)
    make, own = METHODS[options.method]
    shared.refuse_others(options, _OPTIONS, own, f"the {options.method} method")
    if options.resize and options.method != "cascade":
        raise InputError("--resize is for the cascade; --size scales a picture for any method")
    cv2.setNumThreads(use.threads or -1)
    size = backends.scaling(options)
    if not (size and (options.min_size or options.max_size)):
        with make(options, use) as method:
            yield method._replace(detect=partial(_at_size, method, size))
        return
    with closing(_Rescaling(options, use, size)) as rescaling:
        yield rescaling.plain._replace(detect=rescaling)


def refuse_all(options: Namespace) -> None:
    """For a command that has been given its faces."""
    shared.refuse_others(options, [*_OPTIONS, "size", "port"], (), "faces that are given")
    if (options.method, options.backend) != ("cascade", "model"):
        raise InputError("--method and --backend do not apply to faces that are given")


def settings(options: Namespace) -> dict[str, Any]:
    """Everything that a method's results depend on."""
    from phaseface.files import stamp

    values = shared.given(options, "method", "size", "resize", *_OPTIONS)
    files = shared.given(options, "model", "cascade", "design")
    return values | {name: stamp(path) for name, path in files.items() if Path(path).is_file()}


def _at_size(method: Method, size: tuple[int, int] | None, pixels: Any) -> "Detection":
    from phaseface.media.images import resize, to_grey

    seen = pixels if method.colour else to_grey(pixels)
    seen = resize(seen, size) if size else seen
    return method.detect(seen).rescaled(seen.shape, pixels.shape)


class _Rescaling:
    """A detector for ``--size`` with limits, which scale by another amount for each input size."""

    def __init__(self, options: Namespace, use: Use, size: tuple[int, int]) -> None:
        from phaseface.sizing import Limits

        self._options, self._use, self._size = options, use, size
        self._limits = Limits(options.min_size, options.max_size)
        self._methods: dict[Limits, Method] = {}
        self._running = ExitStack()
        with self._made(self._limits, backend="model", port=None) as self.plain:
            pass

    def __call__(self, pixels: Any) -> "Detection":
        limits = self._limits.scaled(pixels.shape, self._size)
        if not (method := self._methods.get(limits)):
            if self._options.backend == "model":  # which holds nothing open, and may be pickled
                with self._made(limits) as method:
                    kept = list(self._methods.items())[-_MOST_RESCALINGS:]
            else:
                self.close()
                method, kept = self._running.enter_context(self._made(limits)), []
            self._methods = dict([*kept, (limits, method)])
        return self._limits.sift(_at_size(method, self._size, pixels))

    def close(self) -> None:
        self._running.close()

    def _made(self, limits: "Limits", **changes: Any) -> AbstractContextManager[Method]:
        options = Namespace(**vars(self._options) | limits._asdict() | changes)
        return METHODS[options.method][0](options, self._use)


def _neighbours_needed(options: Namespace, use: Use, usual: int = 3) -> int:
    usual = 1 if use.thorough else usual
    return usual if options.min_neighbors is None else int(options.min_neighbors)


def _least(options: Namespace, usual: float) -> float:
    return usual if options.min_score is None else float(options.min_score)


def _within_sizes(detect: "Detector", options: Namespace) -> "Detector":
    """For the methods that have no scan to narrow."""
    from phaseface.sizing import Limits

    scan = shared.scan(options)
    return partial(_sifted, detect, Limits(scan.min_size, scan.max_size))


def _sifted(detect: "Detector", limits: "Limits", pixels: Any) -> "Detection":
    return limits.sift(detect(pixels))


def _grouped(find: Callable[["Grey"], "Windows"], needed: int, grey: "Grey") -> "Detection":
    from phaseface.faces import Detection
    from phaseface.haar.detector import group

    return Detection(group(find(grey), grey.shape, needed))


@contextmanager
def _cascade(options: Namespace, use: Use) -> Iterator[Method]:
    from phaseface.haar import model
    from phaseface.haar.detector import listed_windows
    from phaseface.host.fitting import in_original

    needed = _neighbours_needed(options, use)
    spec, scan = shared.cascade(options)
    if options.backend == "model":
        find = partial(model.windows, spec=spec, scan=scan, threads=use.threads)
        yield Method(partial(_grouped, find, needed), "window", min_neighbors=needed)
        return
    with backends.gateware(options, cores.cascade_core(options)) as run:

        def windows(grey: "Grey") -> "Windows":
            words, seen = run(grey)
            return in_original(listed_windows(words), seen, grey)

        yield Method(partial(_grouped, windows, needed), "window", min_neighbors=needed)


@contextmanager
def _blocks(options: Namespace, use: Use) -> Iterator[Method]:
    from phaseface.detectors.blocks.model import FAINTEST_SCORE, BlockModel

    model = BlockModel.load(options.model)
    if options.design and shared.design(options).digest != model.design.digest:
        raise InputError(f"the network was trained on another design than {options.design}")
    least = _least(options, FAINTEST_SCORE if use.thorough else model.least)
    with backends.demodulator(options, model.design, use.threads) as demodulator:
        detect = partial(model.detect, demodulator=demodulator, least=least)
        yield Method(_within_sizes(detect, options), model.style, min_score=least)


def _sliding(options: Namespace, use: Use, usual: "WindowDetector") -> Method:
    detect = replace(
        usual,
        least=_least(options, usual.faintest if use.thorough else usual.least),
        scan=shared.scan(options),
        min_neighbors=_neighbours_needed(options, use, usual.min_neighbors),
        threads=use.threads if options.backend == "model" else 1,
    )
    return Method(detect, detect.style, min_neighbors=detect.min_neighbors, min_score=detect.least)


@contextmanager
def _svm(options: Namespace, use: Use) -> Iterator[Method]:
    from phaseface.detectors import svm

    model = svm.load(options.model)
    if options.backend == "model":
        yield _sliding(options, use, model.detector())._replace(verdict=svm.verdict)
        return
    from phaseface_hw.cores import haar_core

    with backends.gateware(options, haar_core(model.first)) as run:
        detector = model.detector(lambda grey: run(grey).words)
        yield _sliding(options, use, detector)._replace(verdict=svm.verdict)


@contextmanager
def _neighbours(options: Namespace, use: Use) -> Iterator[Method]:
    from phaseface.detectors import neighbours

    _in_software(options)
    yield _sliding(options, use, neighbours.load(options.model).detector())


@contextmanager
def _skin(options: Namespace, use: Use) -> Iterator[Method]:
    from phaseface.detectors.skin.model import FAINTEST_SCORE, SkinModel
    from phaseface.detectors.skin.steps import draw_steps

    _in_software(options)
    model = SkinModel.load(options.model)
    least = _least(options, FAINTEST_SCORE if use.thorough else model.least)
    sifted = _within_sizes(partial(model.detect, least=least), options)
    yield Method(sifted, "window", colour=True, min_score=least, steps=partial(draw_steps, model))


def lenient(detect: "Detector") -> "Detector":
    """For scoring: a picture that lacks the colour to be searched has no faces found."""
    from phaseface.faces import Detection

    def forgiving(pixels: Any) -> Detection:
        try:
            return detect(pixels)
        except NoColour:
            return Detection([])

    return forgiving


def _in_software(options: Namespace) -> None:
    if options.backend != "model":
        raise InputError(f"the {options.method} method has no core, so --backend must be model")


_OPTIONS = ("model", "min_neighbors", "min_score", "design", *cores.CASCADE_OPTIONS)
_SIZES = ("min_size", "max_size")
_SLIDING = ("model", "min_neighbors", "min_score", "scale_factor", *_SIZES)
METHODS: dict[
    str, tuple[Callable[[Namespace, Use], AbstractContextManager[Method]], tuple[str, ...]]
] = {
    "cascade": (_cascade, ("min_neighbors", *cores.CASCADE_OPTIONS)),
    "svm": (_svm, _SLIDING),
    "neighbours": (_neighbours, _SLIDING),
    "blocks": (_blocks, ("model", "min_score", "design", *_SIZES)),
    "skin": (_skin, ("model", "min_score", *_SIZES)),
}
