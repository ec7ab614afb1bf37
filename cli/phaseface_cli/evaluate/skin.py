"""Score the skin detector: on boxed photos as any other, or by its eyes on staged crops."""

from argparse import ArgumentParser, Namespace

from phaseface_cli import crops, data, methods
from phaseface_cli import options as shared
from phaseface_cli.evaluate import detection
from phaseface_cli.output import DONE, report


def configure(parser: ArgumentParser) -> None:
    detection.configure(parser)
    crops.add_where(parser)
    crops.add_backgrounds(parser)
    shared.add_numbers(parser, ("--seed", 0, 0, 2**32 - 1, "for staging"))


def run(options: Namespace) -> int:
    import numpy as np

    from phaseface.datasets.crops import holds_crops
    from phaseface.datasets.staging import stage
    from phaseface.detectors.eyes import EyeFinder, with_eyes
    from phaseface.evaluation.landmarks import evaluate_staged

    if not holds_crops(options.data):
        return detection.run(options)
    options.method = "skin"
    tested = data.to_test_on(options, crops.all_crops(options))
    guessed = sum(crop.eyes is None for crop in tested)
    random = np.random.default_rng(options.seed)
    scenes = stage(with_eyes(tested, EyeFinder.load()), crops.backgrounds(options), random)
    with methods.opened(options, methods.Use(1)) as method:
        record = evaluate_staged(methods.lenient(method.detect), scenes)
    record["model_labelled_eyes"] = guessed
    text = (
        "{pictures} staged pictures: both eyes found in {found:.3f}, {false_boxes_a_picture:.2f} "
        "false boxes a picture, {pictures_a_second:.0f} pictures a second"
    ) + "\nthe eyes of {model_labelled_eyes} are model-labelled, on the plain crop" * bool(guessed)
    lines = ["  {column} {group}: {found:.3f} of {faces}".format(**row) for row in record["groups"]]
    report(options, record, "\n".join([text.format(**record), *lines]))
    return DONE
