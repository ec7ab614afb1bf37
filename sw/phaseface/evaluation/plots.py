"""Curves and contact sheets."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from phaseface.datasets.scenes import Scene, pictures
from phaseface.evaluation.matching import Evaluation
from phaseface.evaluation.roc import Curve
from phaseface.faces import Boxes
from phaseface.media.drawing import mark, sheet
from phaseface.media.figures import save
from phaseface.media.warping import move_boxes, transform, warp

TILE = 96
MOST_TILES = 96


def plot_history(history: Sequence[Mapping[str, float]], path: Path) -> None:
    """A panel for each thing that was measured as a training went on."""
    names = [name for name in history[0] if name != "seconds"]
    figure = Figure((4.5 * len(names), 3.5), layout="constrained")
    for axes, name in zip(figure.subplots(1, len(names), squeeze=False)[0], names, strict=True):
        axes.plot(np.arange(len(history)) + 1, [each[name] for each in history], ".-")
        axes.set(xlabel="step of training", title=name)
        axes.grid(alpha=0.3)
    save(figure, path)


def plot_recall(curves: Mapping[str, Curve], most_false: float, path: Path) -> None:
    """The first curve is the one under test."""
    figure = Figure((7, 5), layout="constrained")
    axes = figure.subplots()
    for k, (name, curve) in enumerate(curves.items()):
        axes.plot(*curve, label=name, linewidth=1 if k else 2.5)
    axes.set(xlabel="false positives", ylabel="recall", xlim=(0, most_false), ylim=(0, 1))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    save(figure, path)


def plot_rocs(panels: Mapping[str, Mapping[str, Curve]], path: Path) -> None:
    """Plot a panel of ROC curves for each title."""
    columns = min(len(panels), 3)
    rows = -(-len(panels) // columns)
    figure = Figure((4.6 * columns, 4.4 * rows), layout="constrained")
    for k, (title, curves) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(rows, columns, k)
        axes.plot([0, 1], [0, 1], "k:", linewidth=0.8)
        for name, curve in curves.items():
            axes.plot(*curve, label=name)
        axes.set(xlabel="false positive rate", ylabel="true positive rate", title=title)
        axes.legend(loc="lower right", fontsize="small")
    save(figure, path)


def mistakes(evaluation: Evaluation, least: float) -> dict[str, NDArray[np.uint8]]:
    """Contact sheets of the largest faces missed at that score, and of the surest false alarms."""
    missed, false = [], []
    for scene, boxes, scores, faces in evaluation.matches:
        lost = np.setdiff1d(np.arange(len(scene.faces)), faces[scores >= least])
        missed += [(box[2] * box[3], scene, box) for box in scene.faces[lost]]
        false += [(scores[k], scene, boxes[k]) for k in np.flatnonzero(faces < 0)]
    return {"misses": _contact_sheet(missed), "false-alarms": _contact_sheet(false)}


def _contact_sheet(items: list[tuple[float, Scene, Boxes]]) -> NDArray[np.uint8]:
    items = sorted(items, key=lambda item: -item[0])[:MOST_TILES]
    scenes = sorted({scene for _, scene, _ in items}, key=lambda scene: (scene.path, scene.frame))
    tiles = {}
    for scene, colour in pictures(scenes, colour=True):
        for k, (_, own, box) in enumerate(items):
            if own is scene:
                by = transform(box[:2] + box[2:] / 2, TILE / 1.5 / box[2:].max(), 0, (TILE, TILE))
                outline = move_boxes(box[None], by).astype(int).tolist()
                tiles[k] = mark(warp(colour, by, (TILE, TILE)), outline)
    return sheet([tiles[k] for k in sorted(tiles)])
