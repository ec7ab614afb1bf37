"""Loading a detector once, and finding faces with it."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import cv2

from phaseface.backends import Backend, FloatReference, GoldenModel, or_model
from phaseface.detectors.detector import Detector
from phaseface.detectors.methods import Request
from phaseface.detectors.settings import DetectorSettings
from phaseface.errors import InputError
from phaseface.faces import Detection, Face, Find
from phaseface.files import revision
from phaseface.media.images import resize
from phaseface.media.pictures import Picture, Pixels
from phaseface.settings import Size, flag
from phaseface.sizing import Limits
from phaseface.threads import count

_MOST_KEPT = 16


def detect(
    picture: Picture,
    scale_factor: float | None = None,
    min_neighbors: int | None = None,
    *,
    backend: Backend | None = None,
    threads: int | None = None,
    **settings: Any,
) -> list[Face]:
    """Find the faces in a picture, as ``phaseface detect`` does.

    Parameters
    ----------
    picture
        A path, a 2-D array of grey levels, an 8-bit RGB array, or a frame of a video.
    scale_factor, min_neighbors, **settings
        The fields of :class:`~phaseface.detectors.DetectorSettings`, such as ``method``, ``model``,
        ``cascade`` and ``min_size``. Each means what the command's option of that name does.
    backend
        Where the results come from. The default is the golden model.
    threads
        How many threads to use. The default is one for each processor.

    Returns
    -------
    list of Face
        The faces, best first. Each has ``x``, ``y``, ``w``, ``h`` and ``score``.

    Examples
    --------
    >>> from phaseface.media.images import sample_path
    >>> len(detect(sample_path(), min_size=150))
    1
    """
    chosen = DetectorSettings(scale_factor=scale_factor, min_neighbors=min_neighbors, **settings)
    return load(chosen, backend, threads=threads)(picture).faces


def load(
    settings: DetectorSettings | None = None,
    backend: Backend | None = None,
    *,
    threads: int | None = None,
    thorough: bool = False,
) -> Detector:
    """Make a detector. In software, asking again for the same one reads no file that is unchanged.

    Parameters
    ----------
    settings
        The method and its options. The default is OpenCV's frontal face cascade.
    backend
        Where the results come from. The default is the golden model.
    threads
        How many threads to give each picture. The default is one for each processor.
    thorough
        Whether to report faint faces too, as a recall curve needs.

    Returns
    -------
    Detector
        A function from a picture to its faces, with any landmarks and blocks.

    Examples
    --------
    >>> from phaseface.media.images import sample_photo
    >>> detector = load(DetectorSettings(min_size=(150, 150)))
    >>> len(detector(sample_photo()).faces)
    1
    """
    settings, backend = settings or DetectorSettings(), or_model(backend)
    settings.require_own()
    count(threads)
    if isinstance(backend, FloatReference):
        raise InputError("--backend float is for amfm alone")
    if settings.method != "cascade":
        if backend.resize:
            raise InputError("--resize is for the cascade; --size scales a picture for any method")
        cv2.setNumThreads(threads or -1)
    request = Request(settings, backend, threads, thorough)
    if not settings.size:
        return _made(request)
    if settings.min_size or settings.max_size:
        plain = _made(replace(request, backend=GoldenModel()))
        return replace(plain, find=_Rescaling(request, settings.size))
    plain = _made(request)
    return replace(plain, find=partial(_at_size, plain.find, settings.size))


def require_unused(settings: DetectorSettings, backend: Backend | None) -> None:
    """Refuse any option of a detector, for a caller that has been given its faces."""
    for name in settings.given():
        if name != "method":
            raise InputError(f"{flag(name)} does not apply to faces that are given")
    if settings.given() or or_model(backend) != GoldenModel():
        raise InputError("--method and --backend do not apply to faces that are given")


def _made(request: Request) -> Detector:
    if not request.backend.in_software:  # which may hold a port, and so is not kept alive
        return request.make()
    return _kept(request, tuple(map(revision, request.settings.files.values())))


@lru_cache(maxsize=_MOST_KEPT)
def _kept(request: Request, revisions: object) -> Detector:
    return request.make()


def _at_size(find: Find, size: Size, pixels: Pixels) -> Detection:
    seen = resize(pixels, size)
    return find(seen).rescaled(seen.shape, pixels.shape)


class _Rescaling:
    """Searches at one size, with limits on faces that scale by another amount for each input."""

    def __init__(self, request: Request, size: Size) -> None:
        self._request, self._size = request, size
        self._limits = Limits(request.settings.min_size, request.settings.max_size)
        self._finders: dict[Limits, Find] = {}

    def __call__(self, pixels: Pixels) -> Detection:
        scaled = self._limits.scaled(pixels.shape, self._size)
        if not (find := self._finders.get(scaled)):
            low, high = scaled
            settings = replace(self._request.settings, min_size=low, max_size=high)
            find = replace(self._request, settings=settings).make().find
            self._finders = dict([*self._finders.items(), (scaled, find)][-_MOST_KEPT:])
        return self._limits.sift(_at_size(find, self._size, pixels))
