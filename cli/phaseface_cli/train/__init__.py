"""Train a detector or a classifier on labelled pictures."""

from phaseface_cli.train import blocks, cascade, neighbours, svm

COMMANDS = {"blocks": blocks, "cascade": cascade, "svm": svm, "neighbours": neighbours}
