"""Checking a labelled data set of either kind."""

from pathlib import Path

from phaseface.datasets.box_checks import BoxCheck, check_boxes
from phaseface.datasets.crop_checks import CropCheck, check_crops
from phaseface.datasets.crops import holds_crops, labelled
from phaseface.datasets.scenes import present
from phaseface.datasets.splits import select
from phaseface.detectors.eyes import EyeFinder
from phaseface.errors import InputError
from phaseface.evaluation.settings import DatasetSettings
from phaseface.evaluation.tables import report_folder
from phaseface.heartbeat import Progress, heartbeat, logged


def check_dataset(
    data: str | Path,
    settings: DatasetSettings | None = None,
    *,
    out: str | Path | None = None,
    progress: Progress = logged,
) -> BoxCheck | CropCheck:
    """Open every picture, count the labels and list the faults, as ``phaseface dataset`` does.

    Parameters
    ----------
    data
        The annotation file or folder, of photos with boxes or of face crops.
    settings
        How to read the labels, and which splits to check.
    out
        A folder to draw contact sheets in.
    progress
        A function that is told the step in hand every 10 seconds.

    Returns
    -------
    BoxCheck or CropCheck
        The counts for each split, and the ``faults``.

    Examples
    --------
    >>> from phaseface.datasets.samples import sample_data
    >>> with sample_data() as folder:
    ...     checked = check_dataset(folder / "faces.csv")
    >>> checked.pictures, checked.boxes, checked.faults
    (40, 40, [])
    """
    data, settings = Path(data), settings or DatasetSettings()
    folder = None if out is None else report_folder(out)
    for_crops, for_boxes = settings.column or settings.where, settings.category or settings.images
    if for_crops or (not for_boxes and holds_crops(data)):
        return _crops(data, settings, folder)
    with heartbeat(progress) as doing:
        doing("reading the labels")
        chosen = select(scenes := settings.scenes(data), settings.split)
        if settings.skip_missing or not any(scene.path.exists() for scene in chosen):
            chosen = present(chosen, skip_missing=True)
        doing(f"checking {len(chosen)} pictures")
        return check_boxes(scenes, chosen, folder)


def _crops(data: Path, settings: DatasetSettings, out: Path | None) -> CropCheck:
    inside = out and out.resolve().is_relative_to(data.resolve())
    if inside and not any(data.glob("*.[cC][sS][vV]")):
        raise InputError(f"{out}: pictures inside {data} would be taken for faces")
    chosen = select(settings.crops(data), settings.split)
    return check_crops(chosen, labelled(chosen, settings.column)[0], EyeFinder.load(), out)
