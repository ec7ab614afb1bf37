"""Train the skin-blob detector on colour crops, of which some have landmarks."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from phaseface_cli import crops, data
from phaseface_cli import options as shared
from phaseface_cli.output import DONE, progress, report
from phaseface_cli.train import negatives


def configure(parser: ArgumentParser) -> None:
    crops.add_crops(parser, labels=False)
    data.add_training(parser)
    crops.add_backgrounds(parser)
    negatives.add(parser)
    crops.add_finder(parser)
    shared.add_numbers(parser, ("--scenes", 6000, 50, 50_000, "to stage, for the rules"))


def run(options: Namespace) -> int:
    from phaseface.detectors.eyes import EyeFinder
    from phaseface.training.skin import train

    chosen, finder = (
        crops.to_train_on(options),
        EyeFinder.load(options.eyes),
    )
    scenes, backgrounds = min(options.scenes, 10 * len(chosen)), crops.backgrounds(options)
    unseen = negatives.scenes(options)
    with progress() as step:
        model = train(
            chosen,
            backgrounds,
            finder,
            unseen=unseen,
            scenes=scenes,
            seed=options.seed,
            progress=step,
        )
    replace(model, notice=crops.notice(options, len(chosen))).save(options.out)
    record = {"out": str(options.out), "faces": len(chosen), "scenes": scenes}
    record["min_score"] = model.least
    text = "{out}: {faces} faces, in {scenes} scenes; threshold {min_score:g}"
    report(options, record, text.format(**record))
    return DONE
