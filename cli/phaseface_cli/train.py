"""``phaseface train``: a command for each recipe."""

from pathlib import Path
from typing import Annotated

from phaseface import training
from phaseface.datasets.settings import BOX_DATA, CROP_DATA
from phaseface.training.recipes import PhotoSettings, Recipe, Result
from phaseface_cli.output import Report, progress
from phaseface_cli.parsing import Command

_HELP = """{summary}

Parameters
----------
data
    {data}
out
    Write the model to this {suffix} file.
"""


def _command(kind: type[Recipe[Result]]) -> Command:
    def run(
        data: Path, /, *, out: Annotated[str, "MODEL"], recipe: Recipe[Result], report: Report
    ) -> None:
        with progress() as step:
            trained = training.train(data, out, recipe, progress=step)
        report(trained.record(), str(trained))

    data = BOX_DATA if issubclass(kind, PhotoSettings) else CROP_DATA
    run.__doc__ = _HELP.format(summary=kind.__doc__, data=data, suffix=kind.suffix)
    run.__annotations__["recipe"] = kind
    return run


COMMANDS = {kind.kind: _command(kind) for kind in training.RECIPES}
