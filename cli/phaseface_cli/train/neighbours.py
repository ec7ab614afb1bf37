"""Train a nearest-neighbour classifier on Haar features."""

from argparse import ArgumentParser, Namespace
from functools import partial

from phaseface_cli.train import windows


def configure(parser: ArgumentParser) -> None:
    windows.configure(parser, ("--stored", 768, 3, 100_000, "samples; more are condensed to these"))


def run(options: Namespace) -> int:
    from phaseface.learning.neighbours import train

    return windows.run(options, partial(train, stored=options.stored))
