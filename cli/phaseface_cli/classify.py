"""Find faces, align them by the eyes, and label each with a trained classifier."""

from argparse import ArgumentParser, Namespace
from functools import partial
from typing import TYPE_CHECKING, Any

from phaseface.errors import InputError
from phaseface_cli import outs, records
from phaseface_cli.methods import Method

if TYPE_CHECKING:
    from phaseface.attributes.model import AttributeModel


def configure(parser: ArgumentParser) -> None:
    records.add_search(parser, classifies=True)
    parser.add_argument("--cropped", action="store_true", help="each picture is one loose crop")


def run(options: Namespace) -> int:
    from phaseface.arrays import holds
    from phaseface.attributes.model import AttributeModel
    from phaseface.files import stamp

    detects = not options.cropped and options.method != "cascade"
    own = [path for path in options.model or [] if not detects or holds(path, "classifier")]
    others = [path for path in options.model or [] if path not in own]
    if len(own) > 1 or len(others) > 1:
        raise InputError("--model takes one classifier, and one model for a method that has them")
    model, options.model = AttributeModel.load(*own), others[0] if others else None
    with outs.inputs(options) as found:
        return records.search(
            options,
            found,
            partial(_describe, model),
            columns=("label", "label_score"),
            settings={"classifier": [stamp(path) for path in own], "cropped": options.cropped},
            detects=not options.cropped,
        )


def _describe(
    model: "AttributeModel", method: Method | None, place: records.Record, pixels: Any
) -> records.Record:
    import numpy as np

    from phaseface.datasets.alignment import eyes_of_crop, usual_eyes
    from phaseface.media.images import to_grey

    def guess(face: records.Record) -> Any:
        if not method:
            return eyes_of_crop(pixels.shape)
        if points := face.get("landmarks"):
            return np.add([points["left_eye"], points["right_eye"]], 0.5) @ (1, 1j)
        return usual_eyes(np.array([face[key] for key in "xywh"]), method.style)

    whole = {"x": 0, "y": 0, "w": pixels.shape[1], "h": pixels.shape[0], "score": 1}
    record = records.record_of(method, place, pixels) if method else {"faces": [whole]}
    labels = model.classify(to_grey(pixels), list(map(guess, record["faces"])))
    for face, (label, sureness) in zip(record["faces"], labels, strict=True):
        face |= {"label": label, "label_score": round(sureness, 4)}
    return record
