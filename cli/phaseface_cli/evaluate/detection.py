"""Score a detector: recall against false positives, and average precision."""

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

STOCK = ("frontalface_default", "frontalface_alt", "frontalface_alt2")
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
    from phaseface.evaluation.blocks import Framing, block_auc
    from phaseface.evaluation.matching import evaluate

    options.method = options.command
    scenes = data.present(options, data.to_test_on(options, data.all_scenes(options)))
    published = _published(options, scenes) if options.out else {}
    threads = options.threads if options.backend == "model" else 1
    record: dict[str, Any] = {"method": options.method, "pictures": len(scenes)}
    with methods.opened(options, methods.Use(1, thorough=True)) as method, progress() as step:
        step(f"Running {options.method} on {len(scenes)} pictures")
        own = evaluate(method.detect, method.style, scenes, colour=method.colour, threads=threads)
        record |= {"faces": own.faces, **_figures(own, options)}
        if options.method == "blocks":
            record["block_auc"] = block_auc(method.detect, scenes, Framing(options.size), threads)
        if method.window_accuracy and options.backend == "model":
            record |= method.window_accuracy(scenes, threads)
        peers = {}
        for name in shared.listed(
            STOCK * bool(options.out) if options.peers is None else options.peers
        ):
            step(f"Running {name}")
            peers[name] = _peer(name, scenes, options)
    record["peers"] = {name: _figures(each, options) for name, each in peers.items()}

    if options.out:
        from phaseface.evaluation.plots import mistakes, plot_recall
        from phaseface.media.writing import write_picture

        title = f"{options.method} {Path(options.model or options.cascade or '').name}".strip()
        curves = {title: own.curve} | {f"OpenCV {k}": each.curve for k, each in peers.items()}
        reach = 4 * max(options.false_positives, 5)
        plot_recall(curves | published, reach, options.out / "recall.png")
        for name, sheet in mistakes(own, own.operating_point(options.false_positives)[2]).items():
            write_picture(options.out / f"{name}.png", sheet)

    lines = [f"{len(scenes)} pictures, {own.faces} faces"]
    for name, each in {options.method: record, **record["peers"]}.items():
        lines.append(
            f"{name:<20} recall {each['recall']:.3f} at {each['false_positives']} false positives, "
            f"average precision {each['average_precision']:.3f}"
        )
    for key, name in [("block_auc", "block AUC"), ("balanced_accuracy", "balanced accuracy")]:
        if record.get(key) is not None:
            lines.append(f"{name} {record[key]:.4f}")
    report(options, record, "\n".join(lines))
    return DONE


def _figures(evaluation: "Evaluation", options: Namespace) -> dict[str, Any]:
    recall, false, least = evaluation.operating_point(options.false_positives)
    return {
        "recall": recall,
        "false_positives": false,
        "lowest_score": least if recall or false else None,
        "average_precision": evaluation.average_precision,
    }


def _peer(name: str, scenes: Sequence["Scene"], options: Namespace) -> "Evaluation":
    from phaseface.evaluation.matching import evaluate
    from phaseface.faces import Detection
    from phaseface.haar.detector import detect

    def find(grey: Any) -> Detection:
        return Detection(detect(grey, min_neighbors=1, cascade=name, threads=1))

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
