"""Train a linear SVM on Haar features, as a feature set for the haar core."""

from argparse import ArgumentParser, Namespace
from functools import partial

from phaseface_cli.train import windows


def configure(parser: ArgumentParser) -> None:
    windows.configure(
        parser,
        ("--rounds", 2, 0, 20, "of mining hard non-faces"),
        ("--absolute", 64, 0, 256, "features whose size counts; 0 gives one template"),
    )


def run(options: Namespace) -> int:
    from phaseface.learning.svm import train

    return windows.run(options, partial(train, rounds=options.rounds, absolute=options.absolute))
