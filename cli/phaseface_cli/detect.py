"""Find faces in pictures and videos."""

from argparse import ArgumentParser, Namespace

from phaseface_cli import records


def configure(parser: ArgumentParser) -> None:
    records.add_search(parser)


def run(options: Namespace) -> int:
    return records.search(options, records.record_of)
