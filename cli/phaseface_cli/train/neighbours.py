"""Train a linear SVM on Haar features, and nearest neighbours for the windows that it passes."""

from argparse import ArgumentParser, Namespace
from functools import partial

from phaseface_cli.train import windows


def configure(parser: ArgumentParser) -> None:
    windows.configure(parser, ("--stored", 2048, 3, 100_000, "samples, condensed from more"))


def run(options: Namespace) -> int:
    from phaseface.detectors.neighbours import save
    from phaseface.training.second_pass import fit_neighbours

    return windows.run(options, partial(fit_neighbours, stored=options.stored), save)
