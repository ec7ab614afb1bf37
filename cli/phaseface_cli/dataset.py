"""``phaseface dataset``."""

from pathlib import Path
from typing import Annotated

from phaseface import evaluation
from phaseface.evaluation import DatasetSettings
from phaseface_cli.output import CHECK_FAILED, DONE, Report, progress


def run(
    data: Path,
    /,
    *,
    out: Annotated[str, "DIR"] | None = None,
    settings: DatasetSettings,
    report: Report,
) -> int:
    """Check and count photos with boxes, or labelled crops. The exit status is 1 for any fault.

    Parameters
    ----------
    data
        Photos with boxes, in Pascal VOC, YOLO, COCO, CVAT, CSV, OpenCV, FDDB or WIDER format. Or
        face crops: a CSV with a path column, or a folder that has a folder for each label.
    out
        Draw contact sheets in this folder.
    """
    with progress() as step:
        checked = evaluation.check_dataset(data, settings, out=out, progress=step)
    report(checked.record(), str(checked))
    return CHECK_FAILED if checked.faults else DONE
