"""Scoring a detector on photos with boxes: recall, false positives and average precision."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from phaseface.backends import Backend, or_model
from phaseface.datasets.scenes import Scene, common_style, present
from phaseface.datasets.splits import for_scoring
from phaseface.detectors import Detector, DetectorSettings, load
from phaseface.evaluation.blocks import BlockScaling, block_auc
from phaseface.evaluation.matching import Evaluation, evaluate
from phaseface.evaluation.roc import Curve
from phaseface.evaluation.settings import ScoringSettings
from phaseface.evaluation.summary import AsDetected, BlockScores, DetectorScores, OnCurve
from phaseface.evaluation.tables import report_folder
from phaseface.files import parse_file
from phaseface.heartbeat import Progress, logged

STOCK = ("frontalface_default", "frontalface_alt", "frontalface_alt2")
FDDB_PHOTOS = 2845
_PEER_NEIGHBOURS = 1
_PICTURES = "recall.png", "misses.png", "false-alarms.png"


def evaluate_detector(
    data: str | Path,
    detector: DetectorSettings | None = None,
    settings: ScoringSettings | None = None,
    *,
    backend: Backend | None = None,
    out: str | Path | None = None,
    progress: Progress = logged,
) -> DetectorScores:
    """Score a detector against labelled boxes at an IoU of 0.5, as ``phaseface evaluate`` does.

    It runs as ``detect`` would, and again with looser settings for the curve.

    Parameters
    ----------
    data
        The annotation file or folder.
    detector
        The method and its options. The default is OpenCV's frontal face cascade.
    settings
        How to read the labels, which splits to score, and what to compare with.
    backend
        Where the detector's results come from. The default is the golden model.
    out
        A folder for the recall curve, and for contact sheets of misses and false positives.
    progress
        A function that is told of each step.

    Returns
    -------
    DetectorScores
        The recall and average precision on the curve, and in ``detect``, those of the first run.

    Examples
    --------
    >>> from phaseface.datasets.samples import sample_data
    >>> with sample_data() as folder:
    ...     scores = evaluate_detector(folder / "faces.csv", settings=ScoringSettings(split="test"))
    >>> scores.faces, scores.recall > 0.4
    (10, True)
    """
    data, detector, settings = (
        Path(data),
        detector or DetectorSettings(),
        settings or ScoringSettings(),
    )
    folder = None if out is None else report_folder(out, _PICTURES)
    chosen = for_scoring(settings.scenes(data), settings.split, own=is_users_own(detector))
    scenes = present(chosen, skip_missing=settings.skip_missing)
    published = _published(data, settings.published, scenes) if folder else {}
    threads = settings.threads if or_model(backend).in_software else 1
    usual, loose = (load(detector, backend, threads=1, thorough=each) for each in (False, True))

    progress(f"Running {detector.method} on {len(scenes)} pictures, as detect does")
    own = detected = _scored(usual, scenes, threads)
    if _thresholds(loose) != _thresholds(usual):
        progress("Running it again with looser settings, for the curve")
        own = _scored(loose, scenes, threads)
    peers = {}
    for name in STOCK * bool(folder) if settings.peers is None else settings.peers:
        progress(f"Running {name}")
        peer = load(DetectorSettings(cascade=name, min_neighbors=_PEER_NEIGHBOURS), threads=1)
        peers[name] = _scored(peer, scenes, settings.threads)

    most = settings.false_positives
    if folder:
        title = f"{detector.method} {Path(detector.model or detector.cascade or '').name}".strip()
        curves = {title: own.curve} | {f"OpenCV {k}": each.curve for k, each in peers.items()}
        _draw(own, curves | published, most, folder)
    scores = DetectorScores(
        method=detector.method,
        pictures=len(scenes),
        faces=own.faces,
        **vars(OnCurve.of(own, _thresholds(loose), most)),
        detect=AsDetected.of(detected, _thresholds(usual)),
        peers={
            name: OnCurve.of(each, {"min_neighbors": _PEER_NEIGHBOURS}, most)
            for name, each in peers.items()
        },
    )
    if detector.method != "blocks":
        return scores
    auc = block_auc(usual, scenes, BlockScaling(detector.size), threads)
    return BlockScores(**vars(scores), block_auc=auc)


def is_users_own(detector: DetectorSettings) -> bool:
    """Say whether the user trained it, and so perhaps on the data that it is to be scored on."""
    return bool(detector.model) or "cascade" in detector.files


def _scored(detector: Detector, scenes: Sequence[Scene], threads: int | None) -> Evaluation:
    return evaluate(
        detector.lenient(), detector.style, scenes, colour=detector.colour, threads=threads
    )


def _thresholds(detector: Detector) -> dict[str, float]:
    both = {"min_neighbors": detector.min_neighbors, "min_score": detector.min_score}
    return {name: value for name, value in both.items() if value is not None}


def _draw(own: Evaluation, curves: dict[str, Curve], most_false: int, out: Path) -> None:
    from phaseface.evaluation.plots import mistakes, plot_recall
    from phaseface.media.writing import write_picture

    plot_recall(curves, 4 * max(most_false, 5), out / "recall.png")
    for name, sheet in mistakes(own, own.operating_point(most_false)[2]).items():
        write_picture(out / f"{name}.png", sheet)


def _published(data: Path, named: Path | None, scenes: Sequence[Scene]) -> dict[str, Curve]:
    """FDDB publishes lines of recall and false positives. Those are scaled to these photos."""
    folder = data if data.is_dir() else data.parent
    usual = (f"{up}ViolaJones*DiscROC.txt" for up in ("", "*/", "*/*/", "../published_roc/"))
    beside = (path for pattern in usual for path in sorted(folder.glob(pattern)))
    if not (path := named or (next(beside, None) if common_style(scenes) == "head" else None)):
        return {}
    recall, false = parse_file(
        path,
        "curve",
        lambda text: np.loadtxt(text.decode().splitlines(), usecols=(0, 1), ndmin=2).T,
    )
    title = f"{path.stem if named else 'Viola-Jones'}, published for all of FDDB, scaled"
    return {title: (false * len(scenes) / FDDB_PHOTOS, recall)}
