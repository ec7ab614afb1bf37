"""The jobs that make a record of each frame's faces: ``detect``, ``classify`` and ``saliency``."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

from phaseface.attributes.labelling_settings import ClassifySettings
from phaseface.backends import Backend
from phaseface.detectors import Detector, DetectorSettings
from phaseface.errors import NoColour
from phaseface.faces import Detection
from phaseface.files import stamp
from phaseface.jobs.running import Inputs, OnError
from phaseface.jobs.search import OnRecord, searching
from phaseface.jobs.settings import SaliencySettings, SearchSettings
from phaseface.media.pictures import Pixels
from phaseface.records import FaceRecord, Place, Record
from phaseface.settings import hints

Given = Callable[[Place, Pixels], Detection]
_LANDMARKS = ("left_eye", "right_eye", "nose", "mouth")


def detect(
    inputs: Inputs,
    settings: DetectorSettings | None = None,
    search: SearchSettings | None = None,
    *,
    backend: Backend | None = None,
    on_record: OnRecord | None = None,
    on_error: OnError | None = None,
) -> list[Record]:
    """Find the faces in pictures, videos and folders, as ``phaseface detect`` does.

    Parameters
    ----------
    inputs
        A path, or several.
    settings
        The method and its options. The default is OpenCV's frontal face cascade.
    search
        The frames to search, the threads or the cluster to use, and the files to write.
    backend
        Where the results come from. The default is the golden model.
    on_record
        This is given each record in turn. They are then not kept, so memory does not grow.
    on_error
        This is given the ``InputError`` of each input that cannot be used, and the rest go on.
        Without it the error is raised, and the job can be resumed.

    Returns
    -------
    list of Record
        What ``--json`` prints for each picture or frame, unless ``on_record`` took it.

    Examples
    --------
    >>> from phaseface.media.images import sample_path
    >>> [record] = detect(sample_path(), DetectorSettings(min_size=(150, 150)))
    >>> record["frame"], len(record["faces"])
    (0, 1)
    """
    with searching(inputs, settings or DetectorSettings(), search, backend) as searcher:
        return searcher.run(partial(_record, None, None), on_record, on_error)


def classify(
    inputs: Inputs,
    settings: ClassifySettings | None = None,
    search: SearchSettings | None = None,
    *,
    backend: Backend | None = None,
    on_record: OnRecord | None = None,
    on_error: OnError | None = None,
) -> list[Record]:
    """Find and label the faces in pictures, videos and folders, as ``phaseface classify`` does.

    Parameters
    ----------
    settings
        The classifier, and the detector that finds its faces.
    inputs, search, backend, on_record, on_error
        As for :func:`detect`.

    Returns
    -------
    list of Record
        As for :func:`detect`. Each face adds ``label`` and ``label_score``.

    Examples
    --------
    >>> from phaseface.media.images import sample_path
    >>> [record] = classify(sample_path(), ClassifySettings(cropped=True))
    >>> list(record["faces"][0])
    ['x', 'y', 'w', 'h', 'score', 'label', 'label_score']
    """
    from phaseface.attributes.labelling import Labeller, whole

    settings = settings or ClassifySettings()
    labeller, finding = Labeller.of(settings)
    files = [labeller.file] if labeller.file else []
    with searching(inputs, finding, search, backend, also_read=files) as searcher:
        return searcher.run(
            partial(_record, lambda place, pixels: whole(pixels), labeller),
            on_record,
            on_error,
            detects=not settings.cropped,
            columns=("label", "label_score"),
            depends_on={"classifier": list(map(stamp, files)), "cropped": settings.cropped},
        )


def rank_faces(
    inputs: Inputs,
    settings: SaliencySettings | None = None,
    search: SearchSettings | None = None,
    *,
    backend: Backend | None = None,
    on_record: OnRecord | None = None,
    on_error: OnError | None = None,
) -> list[Record]:
    """Rank the faces in pictures, videos and folders, as ``phaseface saliency`` does.

    Parameters
    ----------
    settings
        The detector or a table of ``boxes``, and ``sigma``.
    inputs, search, backend, on_record, on_error
        As for :func:`detect`.

    Returns
    -------
    list of Record
        As for :func:`detect`. Each face adds the fields of a ``RankedFace``.

    Examples
    --------
    >>> from phaseface.media.images import sample_path
    >>> [record] = rank_faces(sample_path(), SaliencySettings(min_size=(150, 150)))
    >>> record["faces"][0]["rank"]
    1
    """
    from phaseface.jobs.boxes import GivenBoxes
    from phaseface.saliency import RankedFace, ranking

    settings = settings or SaliencySettings()
    finding, sigma = DetectorSettings(**settings.given(*hints(DetectorSettings))), settings.sigma
    files = [Path(settings.boxes)] if settings.boxes else []
    with searching(inputs, finding, search, backend, also_read=files) as searcher:
        given = GivenBoxes(files[0], searcher.sources, searcher.clip) if files else None
        return searcher.run(
            partial(
                _record,
                given.detection if given else None,
                lambda pixels, found, detector: ranking(pixels, found.faces, sigma),
            ),
            on_record,
            on_error,
            detects=not given,
            columns=RankedFace._fields[5:],
            depends_on={"sigma": sigma, "boxes": stamp(files[0]) if files else None},
            ended=given.require_used if given else None,
        )


def _record(
    given: Given | None,
    enrich: Callable[[Pixels, Detection, Detector | None], Sequence[NamedTuple]] | None,
    detector: Detector | None,
    place: Place,
    pixels: Pixels,
) -> Record:
    """``given`` stands in for a missing detector, and ``enrich`` adds to each face."""
    try:
        found = detector(pixels) if detector else cast("Given", given)(place, pixels)
    except NoColour:
        if "time" not in place:
            raise
        return {**place, "faces": [], "colourless": True}  # a fade or a title need not end a video
    faces = [cast("FaceRecord", face._asdict()) for face in found.faces]
    if detector and detector.verdict:
        for face in faces:
            face["verdict"] = detector.verdict(face["score"])
    if found.landmarks is not None:
        for face, points in zip(faces, found.landmarks.round(1).tolist(), strict=True):
            face["landmarks"] = dict(zip(_LANDMARKS, points, strict=True))
    if enrich:
        for face, richer in zip(faces, enrich(pixels, found, detector), strict=True):
            face.update(cast("FaceRecord", richer._asdict()))
    record: Record = {**place, "faces": faces}
    if found.cover:
        record["blocks"] = found.cover.blocks(pixels.shape).round(4).tolist()
    return record
