"""Repeat a published experiment, and write its tables and plots."""

from phaseface_cli.study import gender, phase

COMMANDS = {"phase": phase, "gender": gender}
