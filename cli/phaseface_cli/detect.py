"""Find faces in pictures and videos."""

from argparse import ArgumentParser, Namespace

from phaseface_cli import outs, records


def configure(parser: ArgumentParser) -> None:
    records.add_search(parser)


def run(options: Namespace) -> int:
    with outs.inputs(options) as found:
        return records.search(options, found, records.record_of)
