"""Scoring a two-class classifier."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phaseface.evaluation.roc import auc

GROUPS = ("age", "race")


def score(labels: NDArray[np.bool_], margins: NDArray[Any]) -> dict[str, Any]:
    """Balanced accuracy, with half the width of its 95% interval (Agresti and Coull), and AUC."""
    classes = [((margins > 0) == labels)[labels == each] for each in np.unique(labels)]
    rates = [((right.sum() + 2) / (len(right) + 4), len(right) + 4) for right in classes]
    return {
        "balanced_accuracy": float(np.mean([right.mean() for right in classes])),
        "interval": 1.96 * float(np.sqrt(sum(p * (1 - p) / n for p, n in rates))) / len(classes),
        "auc": auc(labels, margins),
    }


def by_group(
    cells: Sequence[dict[str, str]], columns: Sequence[str]
) -> list[tuple[dict[str, Any], NDArray[np.bool_]]]:
    """The start of a table's row for each value of those columns, and who has that value."""
    rows = []
    for column in columns:
        values = np.array([each.get(column, "") for each in cells])
        for value in sorted(set(values.tolist()) - {""}, key=_natural):
            members = values == value
            rows.append(({"column": column, "group": value, "faces": int(members.sum())}, members))
    return rows


def _natural(value: str) -> tuple[float, str]:
    """So that 3-9 comes before 10-19."""
    number = value.partition("-")[0]
    return int(number) if number.isdecimal() else np.inf, value
