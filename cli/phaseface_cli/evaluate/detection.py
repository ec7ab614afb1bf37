"""Score a detector: what detect finds, and its recall against false positives."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface_cli import data, methods
from phaseface_cli import options as shared
from phaseface_cli.output import DONE, progress, report

if TYPE_CHECKING:
    from phaseface.datasets.scenes import Scene
    from phaseface.evaluation.matching import Evaluation
    from phaseface.evaluation.plots import Curve

STOCK = ("frontalface_default", "frontalface_alt", "frontalface_alt2")
PEER_SETTINGS = {"min_neighbors": 1}
FDDB_PHOTOS = 2845


def configure(parser: ArgumentParser) -> None:
    data.add_scenes(parser)
    data.add_splits(parser, ("--split", "splits or folders (all, or for your own model, test)"))
    add = parser.add_argument
    add("--out", type=Path, metavar="DIR", help="for the curves and the contact sheets")
    add(
        "--false-positives",
        type=shared.within(int, 0, 10**9),
        default=100,
        metavar="N",
        help="over all pictures, at which to give the recall (100)",
    )
    add(
        "--peers", nargs="*", metavar="CASCADE", help="to score too (with --out, three of OpenCV's)"
    )
    add("--published", type=Path, metavar="FILE", help="a curve over all of FDDB, to plot too")
    methods.add_method(parser, choice=False)
    shared.add_threads(parser)


def run(options: Namespace) -> int:
    from phaseface.datasets.scenes import present
    from phaseface.evaluation.blocks import Framing, block_auc
    from phaseface.evaluation.summary import AsDetected, OnCurve

    options.method = options.command
    chosen = data.to_test_on(options, data.all_scenes(options))
    scenes = present(chosen, skip_missing=options.skip_missing)
    published = _published(options, scenes) if options.out else {}
    threads = options.threads if options.backend == "model" else 1
    with progress() as step:
        step(f"Running {options.method} on {len(scenes)} pictures, as detect does")
        with methods.opened(options, methods.Use(1)) as method:
            usual, settings = _scored(method, scenes, threads), _settings(method)
            auc = None
            if options.method == "blocks":
                auc = block_auc(method.detect, scenes, Framing(options.size), threads)
        with methods.opened(options, methods.Use(1, thorough=True)) as method:
            own, loose = usual, _settings(method)
            if loose != settings:
                step("Running it again with looser settings, for the curve")
                own = _scored(method, scenes, threads)
        peers = {}
        for name in shared.listed(
            STOCK * bool(options.out) if options.peers is None else options.peers
        ):
            step(f"Running {name}")
            peers[name] = _peer(name, scenes, options)
    if options.out:
        _draw(own, peers, published, options)

    detected, most = AsDetected.of(usual, settings), options.false_positives
    point = OnCurve.of(own, loose, most)
    others = {name: OnCurve.of(each, PEER_SETTINGS, most) for name, each in peers.items()}
    record = {"method": options.method, "pictures": len(scenes), "faces": own.faces}
    record |= point._asdict() | {"detect": detected._asdict()}
    record["peers"] = {name: each._asdict() for name, each in others.items()}
    lines = [f"{len(scenes)} pictures, {own.faces} faces", str(detected)]
    if own.faces:
        lines += [str(point), *(f"{name}'s {each}" for name, each in others.items())]
    if options.method == "blocks":
        record["block_auc"] = auc
        lines += [] if auc is None else [f"block AUC {auc:.4f}"]
    report(options, record, "\n".join(lines))
    return DONE


def _scored(method: methods.Method, scenes: Sequence["Scene"], threads: int | None) -> "Evaluation":
    from phaseface.evaluation.matching import evaluate

    detect = methods.lenient(method.detect)
    return evaluate(detect, method.style, scenes, colour=method.colour, threads=threads)


def _settings(method: methods.Method) -> dict[str, float]:
    both = {"min_neighbors": method.min_neighbors, "min_score": method.min_score}
    return {name: value for name, value in both.items() if value is not None}


def _draw(
    own: "Evaluation",
    peers: dict[str, "Evaluation"],
    published: dict[str, "Curve"],
    options: Namespace,
) -> None:
    from phaseface.evaluation.plots import mistakes, plot_recall
    from phaseface.media.writing import write_picture

    title = f"{options.method} {Path(options.model or options.cascade or '').name}".strip()
    curves = {title: own.curve} | {f"OpenCV {k}": each.curve for k, each in peers.items()}
    reach = 4 * max(options.false_positives, 5)
    plot_recall(curves | published, reach, options.out / "recall.png")
    for name, sheet in mistakes(own, own.operating_point(options.false_positives)[2]).items():
        write_picture(options.out / f"{name}.png", sheet)


def _peer(name: str, scenes: Sequence["Scene"], options: Namespace) -> "Evaluation":
    from phaseface.evaluation.matching import evaluate
    from phaseface.faces import Detection
    from phaseface.haar.detector import detect

    def find(grey: Any) -> Detection:
        return Detection(detect(grey, cascade=name, threads=1, **PEER_SETTINGS))

    return evaluate(find, "window", scenes, threads=options.threads)


def _published(options: Namespace, scenes: Sequence["Scene"]) -> dict[str, Any]:
    """FDDB publishes lines of recall and false positives. Those are scaled to these photos."""
    import numpy as np

    from phaseface.datasets.scenes import common_style
    from phaseface.files import parse_file

    folder = options.data if options.data.is_dir() else options.data.parent
    usual = (f"{up}ViolaJones*DiscROC.txt" for up in ("", "*/", "*/*/", "../published_roc/"))
    beside = (path for pattern in usual for path in sorted(folder.glob(pattern)))
    path = options.published or (next(beside, None) if common_style(scenes) == "head" else None)
    if not path:
        return {}
    recall, false = parse_file(
        path,
        "curve",
        lambda text: np.loadtxt(text.decode().splitlines(), usecols=(0, 1), ndmin=2).T,
    )
    name = path.stem if options.published else "Viola-Jones"
    return {
        f"{name}, published for all of FDDB, scaled": (false * len(scenes) / FDDB_PHOTOS, recall)
    }
