"""Score a detector or a classifier against labelled pictures."""

from phaseface_cli.evaluate import detection, gender, skin
from phaseface_cli.methods import METHODS

COMMANDS = dict.fromkeys(METHODS, detection) | {"skin": skin, "gender": gender}
