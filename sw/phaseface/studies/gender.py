"""Comparing classifiers by face size, errors of the crop and alignment, after Mäkinen."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import asdict
from itertools import groupby
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from phaseface.attributes.classifiers import CLASSIFIERS, Classifier, Network
from phaseface.attributes.model import usual_preparation
from phaseface.attributes.preparation import Preparation
from phaseface.datasets.alignment import CROPS, usual_eyes
from phaseface.datasets.crops import Crop, Points, labelled, pictures
from phaseface.datasets.splits import apart, for_testing, for_training
from phaseface.datasets.staging import stage
from phaseface.detectors.eyes import EyeFinder, with_eyes
from phaseface.detectors.loading import detect
from phaseface.errors import InputError
from phaseface.evaluation.labels import score
from phaseface.evaluation.plots import plot_rocs
from phaseface.evaluation.roc import Curve, roc
from phaseface.evaluation.tables import Table, report_folder, write_table
from phaseface.faces import boxes_of
from phaseface.files import reserved
from phaseface.heartbeat import Progress, logged
from phaseface.learners import using_torch
from phaseface.learners.boosting import Labels
from phaseface.learners.pool import Patches
from phaseface.media.figures import save
from phaseface.media.images import to_grey
from phaseface.studies.settings import GenderStudySettings
from phaseface.summaries import Row

SIZES = {
    "24x24": Preparation(size=(24, 24), crop="face"),
    "32x40, hair": Preparation(size=(32, 40), crop="hair"),
    "36x36": Preparation(size=(36, 36), crop="face"),
    "48x48": Preparation(size=(48, 48), crop="face"),
}
NETWORK_SIZE = "48x48, loose"
NETWORK_INPUTS = ("standardised", "polar")
CHANGES: dict[str, list[float]] = {
    "rotation, degrees": [-45, -30, -20, -10, -5, 0, 5, 10, 20, 30, 45],
    "scale": [0.5, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.4, 2],
    "shift across, 24ths": [-3, -2, -1, 0, 1, 2, 3],
    "shift down, 24ths": [-3, -2, -1, 0, 1, 2, 3],
}


def study_gender(
    data: str | Path,
    out: str | Path,
    settings: GenderStudySettings | None = None,
    *,
    progress: Progress = logged,
) -> dict[str, Table]:
    """Train and score classifiers of faces, as ``phaseface study gender`` does.

    Parameters
    ----------
    data
        The CSV or folder of labelled crops.
    out
        A folder for the tables and plots.
    settings
        The column of labels, the splits, and the classifiers to compare.
    progress
        A function that is told of each result.

    Returns
    -------
    dict of Table
        The tables ``sizes``, ``sensitivity`` and, if enough faces have labelled eyes and are
        detected, ``alignment``.

    Examples
    --------
    >>> from phaseface.datasets.samples import sample_data
    >>> small = GenderStudySettings(column="mask", classifiers="svm")
    >>> with sample_data() as folder:
    ...     tables = study_gender(folder / "crops.csv", folder / "study", small)
    >>> [row["balanced_accuracy"] for row in tables["sizes"].rows]
    [1.0, 1.0, 1.0, 1.0]
    """
    data, settings = Path(data), settings or GenderStudySettings()
    out = report_folder(out, ["roc.png", "sensitivity.png"], ["sizes", "sensitivity", "alignment"])
    with reserved(out / "study"):
        column, known, _ = labelled(settings.crops(data), settings.column)
        split, test_split = settings.split, settings.test_split
        if {crop.split for crop in known} >= {"fold1", "fold5"} and not (split or test_split):
            split, test_split = ("fold[1-4]",), ("fold5",)
        testing = for_testing(known, test_split)
        training = apart(data, for_training(known, split), testing)
        _, used, labels = labelled(training + testing, column)
        kinds = settings.classifiers
        with using_torch(settings.threads) if "network" in kinds else nullcontext():
            return _Study(used, labels, len(training), kinds, settings.epochs, progress).publish(
                out
            )


class _Study:
    def __init__(
        self,
        crops: Sequence[Crop],
        labels: Sequence[str],
        training: int,
        kinds: Sequence[str],
        epochs: int,
        progress: Progress,
    ) -> None:
        """The first so many crops are for ``training``, and the rest for testing."""
        self._crops, self._greys, self._finder = crops, list(pictures(crops)), EyeFinder.load()
        self._names, self._trains = np.array(labels), np.arange(len(crops)) < training
        self._six = [kind for kind in kinds if kind != "network"]
        self._inputs = NETWORK_INPUTS if "network" in kinds else ()
        self._epochs, self._progress = epochs, progress
        self._eyes = [crop.landmarks[:2] for crop in with_eyes(crops, self._finder)]

    def publish(self, out: Path) -> dict[str, Table]:
        """Write each study's table and plot."""
        sizes, rocs, smallest = [], dict[str, dict[str, Curve]](), []
        for size, preparation, classifiers in self._trials():
            faces = np.array(list(map(preparation, self._greys, self._eyes)))
            for name, classifier in classifiers.items():
                row, curve = self._trial(
                    classifier, faces, np.ones(len(faces), bool), f"{name}, {size}"
                )
                sizes.append({"classifier": name, "size": size} | row)
                rocs.setdefault(size, {})[name] = curve
                if size in ("24x24", NETWORK_SIZE):
                    smallest.append((name, classifier, preparation))
        plot_rocs(rocs, out / "roc.png")
        sensitivity = [row for each in smallest for row in self._sensitivity(*each)]
        _plot_sensitivity(sensitivity, out / "sensitivity.png")
        tables = {"sizes": sizes, "sensitivity": sensitivity, "alignment": list(self._alignment())}
        return {name: write_table(out / name, rows) for name, rows in tables.items() if rows}

    def _trials(self) -> Iterator[tuple[str, Preparation, dict[str, Classifier]]]:
        for size, preparation in SIZES.items():
            yield size, preparation, {kind: CLASSIFIERS[kind]() for kind in self._six}
        yield (
            NETWORK_SIZE,
            usual_preparation("network"),
            {f"network on {k}": Network(k, self._epochs) for k in self._inputs},
        )

    def _trial(
        self, classifier: Classifier, faces: Patches, used: Labels, name: str
    ) -> tuple[Row, Curve]:
        """``faces`` has one for each crop that is ``used``."""
        trains, names = self._trains[used], self._names[used]
        margins = classifier.fit(faces[trains], names[trains]).decision_function(faces[~trains])
        if set(names[~trains]) != set(classifier.classes_):
            raise InputError("the test faces must have the same two labels as the training faces")
        row = asdict(score(truth := names[~trains] == classifier.classes_[1], margins))
        self._progress(f"{name}: {row['balanced_accuracy']:.3f}")
        return row, roc(truth, margins)

    def _sensitivity(
        self, name: str, classifier: Classifier, preparation: Preparation
    ) -> Iterator[Row]:
        tested = np.flatnonzero(~self._trains)
        for change, amounts in CHANGES.items():
            for amount in amounts:
                faces = [
                    preparation(self._greys[k], _changed(self._eyes[k], change, amount))
                    for k in tested
                ]
                truth = self._names[tested] == classifier.classes_[1]
                row = asdict(score(truth, classifier.decision_function(faces)))
                yield {"classifier": name, "change": change, "amount": amount, **row}

    def _alignment(self) -> Iterator[Row]:
        """Each face is staged and detected. All five ways learn and are tested on those found."""
        prepare, found, versions = SIZES["24x24"], set(), []
        for crop, colour, landmarks in stage(self._crops, [], np.random.default_rng(0)):
            grey, true = to_grey(colour), landmarks[:2]
            guesses = [
                usual_eyes(box, "window") for box in boxes_of(detect(grey, min_size=48, threads=1))
            ]
            if not (
                near := [g for g in guesses if abs(g - true).max() < abs(true[1] - true[0]) / 2]
            ):
                continue
            box, automatic = near[0], self._finder(grey, near[0])
            found.add(crop)
            versions.append(
                {
                    ("none", ""): prepare(grey, box),
                    ("automatic", "before"): prepare(grey, automatic),
                    ("automatic", "after"): prepare(grey, automatic, first_by=box),
                    ("labelled", "before"): prepare(grey, true),
                    ("labelled", "after"): prepare(grey, true, first_by=box),
                }
            )
        used = np.array([crop in found for crop in self._crops])
        if any(len(set(self._names[used & part])) < 2 for part in (self._trains, ~self._trains)):
            self._progress(
                "alignment is left out: too few faces have labelled eyes and are detected"
            )
            return
        for eyes, when in versions[0]:
            faces = np.array([each[eyes, when] for each in versions])
            for kind in self._six:
                row, _ = self._trial(CLASSIFIERS[kind](), faces, used, f"{kind}, {eyes} {when}")
                tested = int((used & ~self._trains).sum())
                yield {"classifier": kind, "eyes": eyes, "resizing": when, "faces": tested, **row}


def _changed(eyes: Points, change: str, amount: float) -> Points:
    """The eyes that give a crop with the face so turned, scaled or shifted about its centre."""
    (width, below), axis = CROPS["face"], eyes[1] - eyes[0]
    centre = eyes.mean() + 1j * below * axis
    if change.startswith("shift"):
        return np.asarray(eyes - amount * width / 24 * axis * (1j if "down" in change else 1))
    return np.asarray(
        centre + (eyes - centre) / (amount if change == "scale" else 1j ** (amount / 90))
    )


def _plot_sensitivity(rows: list[Row], path: Path) -> None:
    figure = Figure((10, 7), layout="constrained")
    for axes, change in zip(figure.subplots(2, 2, sharey=True).flat, CHANGES, strict=True):
        own = (row for row in rows if row["change"] == change)
        for name, group in groupby(own, lambda row: row["classifier"]):
            points = [(r["amount"], r["balanced_accuracy"], r["interval"]) for r in group]
            axes.errorbar(*np.array(points, float).T, label=name, elinewidth=0.5)
        axes.set(xlabel=change, ylabel="balanced accuracy")
        axes.grid(alpha=0.3)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=4)
    save(figure, path)
