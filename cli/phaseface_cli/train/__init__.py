"""Train a detector or a classifier on labelled pictures."""

from phaseface_cli.train import blocks, cascade, eyes, gender, neighbours, skin, svm

COMMANDS = {
    "blocks": blocks,
    "cascade": cascade,
    "svm": svm,
    "neighbours": neighbours,
    "skin": skin,
    "eyes": eyes,
    "gender": gender,
}
