"""Whether small CNNs find faces better in FM than in grey levels, after Sanchez Tapia's thesis."""

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from phaseface.amfm.design import Design
from phaseface.datasets.scenes import boxed
from phaseface.datasets.splits import apart, for_testing, for_training
from phaseface.evaluation.plots import plot_rocs
from phaseface.evaluation.roc import Curve
from phaseface.evaluation.tables import Table, report_folder, write_table
from phaseface.files import reserved
from phaseface.heartbeat import Progress, logged
from phaseface.learners import using_torch
from phaseface.studies.lighting import LIGHTS
from phaseface.studies.settings import PhaseStudySettings
from phaseface.summaries import Row

if TYPE_CHECKING:
    from phaseface.studies.phase_runs import Run


def study_phase(
    data: str | Path,
    out: str | Path,
    settings: PhaseStudySettings | None = None,
    *,
    progress: Progress = logged,
) -> Table:
    """Train block CNNs on each input and score them, as ``phaseface study phase`` does.

    Parameters
    ----------
    data
        The annotation file or folder of photos with boxes.
    out
        A folder for the table and the ROC curves. The same call resumes an interrupted study.
    settings
        The splits, and the inputs and networks to compare.
    progress
        A function that is told of each step.

    Returns
    -------
    Table
        A row for each network, input and pooling, with its block AUC under each lighting.

    Examples
    --------
    >>> from phaseface.datasets.samples import sample_data
    >>> small = PhaseStudySettings(inputs="fm", pools=23, seeds=1, epochs=1, mobilenet_epochs=0)
    >>> with sample_data() as folder:
    ...     table = study_phase(folder / "faces.csv", folder / "study", small)
    >>> [(row["network"], row["input"]) for row in table.rows]
    [('multi', 'fm'), ('none', 'position'), ('single', 'fm')]
    """
    data, settings = Path(data), settings or PhaseStudySettings()
    out = report_folder(out, ["roc.png"], ["table"])
    with reserved(out / "study"):
        design = Design.load(settings.design) if settings.design else Design.default()
        scenes, split, test_split = settings.scenes(data), settings.split, settings.test_split
        if {scene.split for scene in scenes} >= {"fold01", "fold09"} and not (split or test_split):
            split, test_split = ("fold0[1-7]",), ("fold09", "fold10")
        testing = for_testing(scenes, test_split)
        training = apart(data, for_training(scenes, split), testing, settings.exclude)
        training, testing = (
            boxed(data, each, skip_missing=settings.skip_missing) for each in (training, testing)
        )
        with using_torch(settings.threads):
            from phaseface.studies.phase_runs import conduct

            runs = conduct(settings, design, training, testing, out, progress)
        return _publish(runs, out)


def _publish(runs: list["Run"], out: Path) -> Table:
    """Average the runs over their seeds, and write the table and the plot."""

    def kind(run: "Run") -> tuple[str, str, int]:
        return run["network"], run["input"], run.get("pool") or 0

    rows, panels = [], dict[str, dict[str, Curve]]()
    for (network, shown, pool), group in groupby(sorted(runs, key=kind), kind):
        seeds = list(group)
        row: Row = {"network": network, "input": shown, "pool": pool or None, "seeds": len(seeds)}
        row["parameters"] = seeds[0].get("parameters")
        for key in ("seconds_an_epoch", *LIGHTS):
            row[key] = float(np.mean([run[key] for run in seeds])) if key in seeds[0] else None
            if key == "auc":
                aucs = [run[key] for run in seeds]
                row["spread"] = float(np.std(aucs, ddof=1)) if seeds[1:] else None
        rows.append(row)
        hits = np.mean([run["roc"] for run in seeds], 0)
        curve = np.linspace(0, 1, len(hits)), hits
        panels.setdefault(network + f", pool {pool}" * bool(pool), {})[shown] = curve
    position = panels.pop("none")
    plot_rocs({title: curves | position for title, curves in panels.items()}, out / "roc.png")
    return write_table(out / "table", rows)
