"""The figures of a two-class classifier, over all faces and for each group of them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from phaseface.datasets.crops import Crop
from phaseface.evaluation.roc import Scores, auc
from phaseface.summaries import Row, Summary

GROUPS = ("age", "race")


@dataclass(frozen=True, kw_only=True)
class BalancedAccuracy(Summary):
    """How well margins tell two classes apart."""

    balanced_accuracy: float
    interval: float
    """Half the width of its 95% confidence interval, after Agresti and Coull."""
    auc: float | None


def score(labels: NDArray[np.bool_], margins: Scores) -> BalancedAccuracy:
    """Score margins that should be above zero where the labels are true."""
    classes = [((margins > 0) == labels)[labels == each] for each in np.unique(labels)]
    rates = [((right.sum() + 2) / (len(right) + 4), len(right) + 4) for right in classes]
    return BalancedAccuracy(
        balanced_accuracy=float(np.mean([right.mean() for right in classes])),
        interval=1.96 * float(np.sqrt(sum(p * (1 - p) / n for p, n in rates))) / len(classes),
        auc=auc(labels, margins),
    )


def by_group(
    crops: Sequence[Crop], columns: Sequence[str], name: str, outcomes: NDArray[np.bool_]
) -> list[Row]:
    """Give a row for each value of those columns, with its share of the outcomes as ``name``."""
    rows = list[Row]()
    for column in columns:
        values = np.array([crop.cells.get(column, "") for crop in crops])
        for value in sorted(set(values.tolist()) - {""}, key=_natural):
            own = outcomes[values == value]
            rows.append(
                {"column": column, "group": value, "faces": len(own), name: float(own.mean())}
            )
    return rows


def _natural(value: str) -> tuple[float, str]:
    """So that 3-9 comes before 10-19."""
    number = value.partition("-")[0]
    return int(number) if number.isdecimal() else np.inf, value
