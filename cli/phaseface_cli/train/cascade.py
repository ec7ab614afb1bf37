"""Train a boosted Haar cascade, as OpenCV's XML, for the least work in the cascade core."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import asdict, replace

from phaseface_cli import data
from phaseface_cli import options as shared
from phaseface_cli.output import DONE, QUIET_SECONDS, progress, report


def configure(parser: ArgumentParser) -> None:
    data.add_scene_training(parser)
    data.add_window(parser)
    shared.add_scheduler(parser)
    meaning = "how far boxes are moved and scaled (2.2, or 1 for FDDB and WIDER)"
    parser.add_argument("--jitter", type=shared.within(float, 0.1, 4), metavar="F", help=meaning)
    shared.add_numbers(
        parser,
        ("--stages", 30, 1, 250, "at most"),
        ("--false-rate", 8e-6, 0, 1, "the share of non-face windows to let through"),
        (
            "--loss",
            0.045,
            0.001,
            0.3,
            "per cent of faces' windows worth giving up for 1%% of the others",
        ),
        ("--samples", 24_000, 100, 200_000, "of each class, for a stage"),
        ("--features", 10_000, 10, 200_000, "in a stage's pool"),
        ("--generations", 3, 0, 100, "of breeding better features from the pool's, for each node"),
        ("--depth", 2, 1, 4, "of the trees in late stages; 1 gives only stumps"),
        ("--stage-nodes", 500, 1, 4000, "at most"),
        ("--rounds", 4, 1, 1000, "of the pictures, in search of a stage's non-faces"),
    )


def run(options: Namespace) -> int:
    from phaseface.heartbeat import heartbeat

    with progress() as step, heartbeat(step, QUIET_SECONDS) as doing:
        doing("reading the labels")
        nodes, reason = _train(options, step, doing)
    record = {"out": str(options.out), "stages": len(nodes), "nodes": nodes, "stopped": reason}
    report(options, record, f"{options.out}: {len(nodes)} stages, {sum(nodes)} nodes; {reason}")
    return DONE


def _train(
    options: Namespace, step: Callable[[str], None], doing: Callable[[str], None]
) -> tuple[list[int], str]:
    """The nodes of each stage that was written, and why there are no more."""
    from phaseface.checkpoints import Checkpoint
    from phaseface.datasets.scenes import common_style, fingerprint
    from phaseface.files import write_text
    from phaseface.jobs.cluster import connect
    from phaseface.training.cascade import Recipe, train

    scenes, tuning = data.training_scenes(options)
    recipe = Recipe(
        window=data.window(options, scenes),
        samples=options.samples,
        features=options.features,
        generations=options.generations,
        loss=options.loss,
        # Several windows must fire on an object. Loosely boxed faces see to that themselves.
        jitter=options.jitter or (1 if common_style(scenes) in ("head", "face") else 2.2),
        false_rate=options.false_rate,
        depth=options.depth,
        most_nodes=options.stage_nodes,
        rounds=options.rounds,
        seed=options.seed,
    )
    checkpoint = Checkpoint(options.out, asdict(recipe) | {"data": fingerprint(scenes + tuning)})
    with connect(options.scheduler) if options.scheduler else nullcontext() as cluster:
        cascade, reason = train(
            recipe,
            scenes,
            tuning or scenes,
            stages=options.stages,
            checkpoint=checkpoint,
            progress=step,
            doing=doing,
            threads=options.threads,
            cluster=cluster,
        )
    write_text(options.out, replace(cascade, notice=data.notice(options, scenes)).to_xml())
    checkpoint.discard()
    return [sum(len(tree.nodes) for tree in stage.trees) for stage in cascade.stages], reason
