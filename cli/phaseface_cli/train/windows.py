"""What the commands that train a classifier of windows share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from phaseface_cli import data
from phaseface_cli import options as shared
from phaseface_cli.output import DONE, progress, report
from phaseface_cli.train import negatives

if TYPE_CHECKING:
    from phaseface.detectors.two_passes import Second, TwoPasses
    from phaseface.training.second_pass import Fit


def configure(parser: ArgumentParser, size: tuple[str, float, float, float, str]) -> None:
    data.add_scene_training(parser)
    negatives.add(parser, "to mine; a third of them set the threshold instead")
    data.add_window(parser)
    shared.add_numbers(
        parser,
        ("--samples", 12_000, 100, 100_000, "of faces, for the first pass"),
        ("--absolute", 64, 0, 256, "features whose size counts; 0 gives one template"),
        ("--rounds", 6, 0, 20, "of mining hard non-faces, at most"),
        size,
    )


def run(
    options: Namespace, fit: "Fit[Second]", save: Callable[["TwoPasses[Second]", Path], None]
) -> int:
    from phaseface.datasets.scenes import common_style
    from phaseface.evaluation.thresholds import divide_negatives
    from phaseface.training.sampling import HEAD_FACE, HEAD_WINDOW, Sampler
    from phaseface.training.second_pass import Recipe, train

    scenes, unseen = data.training_scenes(options)
    if options.negatives:
        mined, kept = divide_negatives(negatives.scenes(options, scenes + unseen))
        scenes, unseen = scenes + mined, unseen + kept
    recipe = Recipe(**shared.given(options, "samples", "rounds", "absolute", "seed"))
    with progress() as step:
        if common_style(scenes) and not options.window:
            sampler = Sampler(scenes, HEAD_WINDOW, HEAD_FACE, threads=options.threads)
        else:
            sampler = Sampler(scenes, data.window(options, scenes), threads=options.threads)
        model = train(fit, recipe, sampler, unseen, step)
    first = replace(model.first, notice=data.notice(options, scenes))
    save(replace(model, first=first), options.out)
    record = {"out": str(options.out), "features": len(first.features), "window": first.window}
    text = f"{options.out}: {len(first.features)} features; threshold {model.least:g}"
    report(options, record | {"min_score": model.least}, text)
    return DONE
