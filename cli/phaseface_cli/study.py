"""``phaseface study``: a command for each experiment."""

from pathlib import Path
from typing import Annotated

from phaseface import studies
from phaseface.studies import GenderStudySettings, PhaseStudySettings
from phaseface_cli.output import Report, progress

Folder = Annotated[str, "DIR"]


def phase(data: Path, /, *, out: Folder, settings: PhaseStudySettings, report: Report) -> None:
    """Compare grey levels, amplitude and FM as the input of small CNNs. This needs PyTorch.

    Parameters
    ----------
    data
        An annotation file or an export's folder, in any format that `phaseface dataset` reads.
    out
        Write the table and the ROC curves in this folder.
    """
    with progress() as step:
        rows, markdown = studies.study_phase(data, out, settings, progress=step)
    for row in rows if report.json else rows[:1]:
        report(row, markdown)


def gender(data: Path, /, *, out: Folder, settings: GenderStudySettings, report: Report) -> None:
    """Compare classifiers of faces across face sizes, errors of the crop and ways of aligning.

    Parameters
    ----------
    data
        Face crops: a CSV with a path column, or a folder that has a folder for each label.
    out
        Write the tables and the plots in this folder.
    """
    with progress() as step:
        tables = studies.study_gender(data, out, settings, progress=step)
    for name, (rows, markdown) in tables.items():
        for row in rows if report.json else rows[:1] * (name != "sensitivity"):
            report({"study": name} | row, markdown + "\n")


COMMANDS = {"phase": phase, "gender": gender}
