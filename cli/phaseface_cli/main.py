"""Parsing the command line, and turning failures into one line and an exit status."""

import logging
import sys
from argparse import Action, ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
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


def _add_commands(
    parser: ArgumentParser, modules: Mapping[str, ModuleType], family: str = ""
) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, module in modules.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        if hasattr(module, "COMMANDS"):
            _add_commands(command, module.COMMANDS, name)
            continue
        module.configure(command)
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
        command.set_defaults(run=module.run, command=name, family=family or name, out_texts=[])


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


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="phaseface", description="Open FPGA cores for face analysis.")
    _add_commands(parser, COMMANDS)
    log = logging.getLogger("phaseface")
    log.handlers, log.propagate = [_ToStandardError()], False
    log.setLevel(logging.INFO)
    try:
        options = _parse(parser, arguments)
        with outs.guarded(options):
            return int(options.run(options))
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
