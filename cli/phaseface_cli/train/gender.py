"""Train a classifier of faces on any label with two values: gender, smile, glasses."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from phaseface.errors import InputError
from phaseface_cli import crops, data
from phaseface_cli import options as shared
from phaseface_cli.output import DONE, progress, report


def configure(parser: ArgumentParser) -> None:
    crops.add_crops(parser)
    data.add_training(parser)
    crops.add_alignment(parser)
    crops.add_finder(parser)
    add = parser.add_argument
    add("--classifier", choices=crops.KINDS, default="lbp", help="network needs PyTorch (lbp)")
    add("--size", type=shared.side_or_size, metavar="N|WxH", help="of a prepared face")
    add("--crop", choices=["face", "loose", "hair"], help="how much of the head it shows")
    add("--epochs", type=shared.within(int, 1, 10**4), metavar="N", help="perceptron, network")
    add("--rounds", type=shared.within(int, 1, 10**5), metavar="N", help="of AdaBoost (400)")
    add("--input", dest="inputs", choices=["standardised", "polar"], help="of the network")


def run(options: Namespace) -> int:
    from phaseface.attributes.classifiers import CLASSIFIERS
    from phaseface.attributes.model import AttributeModel, prepare_crops, usual_preparation
    from phaseface.datasets.crops import labelled
    from phaseface.detectors.eyes import EyeFinder

    kind, own = options.classifier, ("epochs", "rounds", "inputs")
    classifier = CLASSIFIERS[kind](seed=options.seed)
    shared.refuse_others(options, own, list(classifier.get_params()), f"the {kind} classifier")
    classifier.set_params(**shared.given(options, *own))
    preparation = replace(usual_preparation(kind), **shared.given(options, "size", "crop"))
    column, chosen, labels = labelled(crops.to_train_on(options), options.column)
    if len(values := sorted(set(labels))) != 2:
        raise InputError(
            f"{column} must have two values, not {len(values)}: {', '.join(values):.99}"
        )
    if kind == "network":
        shared.use_torch(options)
    finder = EyeFinder.load(options.eyes)
    with progress() as step:
        step(f"Preparing {len(chosen)} faces")
        faces = prepare_crops(chosen, preparation, finder, options.align)
        step(f"Training the {kind} classifier")
        classifier.fit(faces, labels)
    card = {"notice": crops.notice(options, len(chosen)), "seed": options.seed}
    AttributeModel(
        kind=kind,
        classifier=classifier,
        column=column,
        preparation=preparation,
        finder=finder,
        card=card | {"splits": sorted({crop.split for crop in chosen} - {""})},
    ).save(options.out)
    counts = {value: labels.count(value) for value in values}
    record = {"out": str(options.out), "classifier": kind, "column": column, "faces": counts}
    told = " and ".join(f"{count} {value}" for value, count in counts.items())
    report(options, record, f"{options.out}: {kind}, on {column}: {told}")
    return DONE
