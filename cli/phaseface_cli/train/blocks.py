"""Train a network on the AM-FM core's outputs. This needs PyTorch."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict, replace

from phaseface_cli import data
from phaseface_cli import options as shared
from phaseface_cli.output import DONE, progress, report
from phaseface_cli.train import negatives


def configure(parser: ArgumentParser) -> None:
    data.add_scene_training(parser)
    negatives.add(parser)
    add = parser.add_argument
    add("--network", choices=["frame", "single", "multi", "mobilenet"], default="frame")
    add(
        "--input",
        choices=["polar", "grey", "standardised", "ia", "fm", "iafm"],
        help="(polar for the frame network, else fm)",
    )
    add("--epochs", type=shared.within(int, 1, 10**5), metavar="N", help="(60 for frame, else 10)")
    add("--pool", type=shared.within(int, 1, 46), default=5, metavar="N", help="(5)")
    add(
        "--size",
        type=shared.frame_size,
        metavar="WxH",
        help="to cut blocks from (a short side of 250)",
    )
    shared.add_design(parser)


def run(options: Namespace) -> int:
    from phaseface.amfm.design import Design
    from phaseface.checkpoints import Checkpoint, begun_with
    from phaseface.datasets.scenes import fingerprint

    whole = options.network == "frame"
    design = (
        shared.design(options)
        if options.design
        else Design.to_resume(begun_with(options.out, "design"))
    )
    scenes, tuning = data.training_scenes(options)
    unseen = tuning + negatives.scenes(options, scenes + tuning)
    shared.use_torch(options)
    from phaseface.evaluation.plots import plot_history
    from phaseface.training.blocks import Recipe, train, with_threshold

    recipe = Recipe(
        network=options.network,
        input=options.input or ("polar" if whole else "fm"),
        epochs=options.epochs or (60 if whole else 10),
        seed=options.seed,
        pool=options.pool,
        size=options.size,
    )
    settings = asdict(recipe) | {"design": design.digest, "data": fingerprint(scenes)}
    checkpoint = Checkpoint(options.out, settings)
    checkpoint.load()  # a refusal should come before the pictures are read
    with progress() as step:
        model, history = train(recipe, design, scenes, tuning, checkpoint, step)
        step("setting the threshold")
        model = with_threshold(model, unseen, options.threads)
    card = model.card | data.card(options, scenes) | {"epochs": recipe.epochs}
    replace(model, card=card).save(options.out)
    plot_history(history, curves := options.out.with_name(f"{options.out.stem}-curves.png"))
    checkpoint.discard()
    record = {"out": str(options.out), "curves": str(curves), **card, "history": history}
    record["min_score"] = model.least
    text = "{out}: {parameters} parameters; threshold {min_score:g}; curves in {curves}"
    report(options, record, text.format(**record))
    return DONE
