"""Parsing the command line, and turning failures into one line and an exit status."""

import logging
import sys
from argparse import Action, ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from phaseface.errors import InputError, ToolError
from phaseface_cli import (
    amfm,
    bench,
    build,
    classify,
    dataset,
    demo,
    design,
    detect,
    evaluate,
    export,
    outs,
    saliency,
    study,
    train,
    verify,
)
from phaseface_cli.output import BAD_INPUT, complain

COMMANDS = {
    module.__name__.rpartition(".")[2]: module
    for module in (
        *(demo, design, amfm, detect, classify, saliency),
        *(dataset, train, evaluate, study, verify, export, build, bench),
    )
}

_FILES_READ = ("data", "model", "design", "cascade", "boxes", "exclude", "eyes", "inputs")


class _Parser(ArgumentParser):
    def add_argument(self, *names: Any, **settings: Any) -> Action:
        if "--out" in names and "action" not in settings:
            settings |= {"action": outs.One, "type": str}
        return super().add_argument(*names, **settings)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


class _ToStandardError(logging.Handler):
    """Looks the stream up each time, as a progress display stands in for it while it runs."""

    def emit(self, record: logging.LogRecord) -> None:
        print(record.getMessage(), file=sys.stderr)


def _add_commands(parser: ArgumentParser, modules: Mapping[str, ModuleType]) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, module in modules.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        if hasattr(module, "COMMANDS"):
            _add_commands(command, module.COMMANDS)
            continue
        module.configure(command)
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
        command.set_defaults(run=module.run, command=name, out_texts=[])


def _parse(parser: ArgumentParser, arguments: Sequence[str] | None) -> Namespace:
    """Pictures may come after options too, which argparse does not allow under a subcommand."""
    options, rest = parser.parse_known_args(arguments)
    lists = [
        name for name in ("inputs", "images") if isinstance(getattr(options, name, None), list)
    ]
    if rest and (not lists or any(word.startswith("-") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    for name in lists:
        setattr(options, name, getattr(options, name) + rest)
    return options


def _run(options: Namespace) -> int:
    from phaseface.files import require_apart, reserved

    values = (getattr(options, name, None) or [] for name in _FILES_READ)
    read = chain(*(value if isinstance(value, list) else [value] for value in values))
    require_apart(map(Path, options.out_texts), read)
    # Two of these would take turns at one checkpoint.
    family = options.run.__module__.split(".")[1]
    work = {"train": "", "study": "study"}.get(family)
    with nullcontext() if work is None else reserved(options.out / work):
        return int(options.run(options))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="phaseface", description="Open FPGA cores for face analysis.")
    _add_commands(parser, COMMANDS)
    log = logging.getLogger("phaseface")
    log.handlers, log.propagate = [_ToStandardError()], False
    log.setLevel(logging.INFO)
    try:
        return _run(_parse(parser, arguments))
    except (InputError, ToolError) as error:
        complain(error)
    except BrokenPipeError:
        return 141
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
    except MemoryError:
        complain("not enough memory")
    except KeyboardInterrupt:
        return 130
    return BAD_INPUT
