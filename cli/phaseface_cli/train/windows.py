"""What the commands that train a classifier of windows share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from phaseface_cli import data
from phaseface_cli import options as shared
from phaseface_cli.output import DONE, progress, report


def configure(parser: ArgumentParser, *numbers: tuple[str, float, float, float, str]) -> None:
    data.add_scene_training(parser, tunes=False)
    data.add_window(parser)
    shared.add_numbers(parser, ("--samples", 12_000, 100, 100_000, "of faces"), *numbers)


def run(options: Namespace, train: Callable[..., Any]) -> int:
    import numpy as np

    from phaseface.datasets.scenes import common_style
    from phaseface.datasets.styles import WHOLE
    from phaseface.learning.lecture import HEAD, Frame
    from phaseface.learning.sampling import Sampler

    scenes, _ = data.training_scenes(options, tunes=False)
    of_faces = common_style(scenes) is not None
    frame = HEAD if of_faces and not options.window else Frame(data.window(options, scenes), WHOLE)
    with progress() as step:
        model = train(
            Sampler(scenes, *frame, threads=options.threads),
            frame.face,
            count=options.samples,
            random=np.random.default_rng(options.seed),
            progress=step,
        )
    style = "window" if of_faces else None
    replace(model, style=style, notice=data.notice(options, scenes)).save(options.out)
    record = {"out": str(options.out), "features": len(model.features), "window": model.window}
    report(options, record, f"{options.out}: {len(model.features)} features")
    return DONE
