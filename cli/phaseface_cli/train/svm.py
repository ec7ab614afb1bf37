"""Train a linear SVM for the haar core, and a Gaussian SVM for the windows that it passes."""

from argparse import ArgumentParser, Namespace
from functools import partial

from phaseface_cli.train import windows


def configure(parser: ArgumentParser) -> None:
    windows.configure(parser, ("--centres", 1024, 2, 4096, "of the second pass's kernels"))


def run(options: Namespace) -> int:
    from phaseface.detectors.svm import save
    from phaseface.training.second_pass import fit_gaussian_svm

    return windows.run(options, partial(fit_gaussian_svm, centres=options.centres), save)
