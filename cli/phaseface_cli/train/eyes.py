"""Train the eye finder on crops whose eyes are labelled."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from phaseface.errors import InputError
from phaseface_cli import crops, data
from phaseface_cli.output import DONE, progress, report

FEWEST_FACES = 20


def configure(parser: ArgumentParser) -> None:
    crops.add_crops(parser, labels=False)
    data.add_training(parser)


def run(options: Namespace) -> int:
    import numpy as np

    from phaseface.datasets.crops import pictures
    from phaseface.training.eyes import train

    marked = [c for c in crops.to_train_on(options) if c.eyes is not None]
    if len(marked) < FEWEST_FACES:
        raise InputError(f"too few samples: {len(marked)} of the {FEWEST_FACES} needed have eyes")
    eyes, random = [crop.landmarks[:2] for crop in marked], np.random.default_rng(options.seed)
    with progress() as step:
        finder = train(list(pictures(marked)), eyes, random, step)
    replace(finder, notice=crops.notice(options, len(marked))).save(options.out)
    report(
        options,
        {"out": str(options.out), "faces": len(marked)},
        f"{options.out}: {len(marked)} faces",
    )
    return DONE
