"""Score a classifier of faces: balanced accuracy, and the error in each age and race group."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phaseface.errors import InputError
from phaseface_cli import crops, data
from phaseface_cli.output import DONE, report

if TYPE_CHECKING:
    from phaseface.attributes.model import AttributeModel
    from phaseface.datasets.crops import Crop


def configure(parser: ArgumentParser) -> None:
    crops.add_crops(parser)
    data.add_splits(parser, ("--split", "splits or folders (all, or for your own model, test)"))
    add = parser.add_argument
    add("--model", type=Path, metavar="FILE", help="from `train gender` (the one that ships)")
    crops.add_alignment(parser)
    add("--detect", action="store_true", help="find each face first, as `classify` does")
    add("--out", type=Path, metavar="DIR", help="for the ROC curve and the table of groups")


def run(options: Namespace) -> int:
    import numpy as np

    from phaseface.attributes.model import AttributeModel, prepare_crops
    from phaseface.datasets.crops import labelled
    from phaseface.evaluation.labels import GROUPS, by_group, score

    if options.detect and options.align:
        raise InputError("--detect aligns automatically, so --align does not apply")
    model = AttributeModel.load(options.model)
    tested, classes = data.to_test_on(options, crops.all_crops(options)), model.classifier.classes_
    own = model.column if model.column in tested[0].cells else None
    column, tested, labels = labelled(tested, options.column or own)
    if strange := sorted(set(labels) - set(classes)):
        raise InputError(f"the model tells {' from '.join(classes)}, and {column} has {strange[0]}")
    if len(set(labels)) < 2:
        raise InputError(f"every face is {labels[0]}, and balanced accuracy needs both labels")
    truth = np.array(labels) == classes[1]
    if options.detect:
        margins = _detected(model, tested)
        missed = np.isnan(margins)
        margins[missed] = np.where(truth[missed], -1e-9, 1e-9)
    else:
        faces = prepare_crops(tested, model.preparation, model.finder, options.align)
        margins = model.classifier.decision_function(faces)
    groups = [
        row | {"error": float(((margins > 0) != truth)[members].mean())}
        for row, members in by_group([crop.cells for crop in tested], [column, *GROUPS])
    ]
    record: dict[str, Any] = {"faces": len(tested), **score(truth, margins), "groups": groups}
    text = "{faces} faces: balanced accuracy {balanced_accuracy:.3f} +- {interval:.3f}"
    if options.detect:
        record["undetected"] = int(missed.sum())
        text += ", with the {undetected} undetected counted as wrong"
    if options.out:
        from phaseface.evaluation.plots import plot_rocs
        from phaseface.evaluation.roc import roc
        from phaseface.evaluation.tables import write_table

        plot_rocs({column: {model.kind: roc(truth, margins)}}, options.out / "roc.png")
        write_table(options.out / "groups", groups)
    lines = ["  {column} {group}: error {error:.3f} of {faces}".format(**row) for row in groups]
    report(options, record, "\n".join([text.format(**record), *lines]))
    return DONE


def _detected(model: "AttributeModel", tested: Sequence["Crop"]) -> Any:
    """The margin of the surest face in each picture, or NaN."""
    import numpy as np

    from phaseface.datasets.alignment import usual_eyes
    from phaseface.datasets.crops import pictures
    from phaseface.faces import boxes_of
    from phaseface.haar.detector import detect

    def margin(grey: Any) -> float:
        guesses = [usual_eyes(box, "window") for box in boxes_of(detect(grey, threads=1)[:1])]
        return float(model.margins(grey, guesses)[0]) if guesses else np.nan

    return np.array([margin(grey) for grey in pictures(tested)])
