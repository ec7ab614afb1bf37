"""Running the commands that still use argparse."""

from argparse import Action, ArgumentParser, Namespace
from collections.abc import Sequence
from types import ModuleType
from typing import Any, NoReturn

from phaseface.errors import InputError
from phaseface_cli import outs


class _Parser(ArgumentParser):
    def add_argument(self, *names: Any, **settings: Any) -> Action:
        if "--out" in names and "action" not in settings:
            settings |= {"action": outs.One, "type": str}
        return super().add_argument(*names, **settings)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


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


def run(module: ModuleType, names: Sequence[str], arguments: Sequence[str]) -> int:
    parser = _Parser(prog=" ".join(["phaseface", *names]), description=module.__doc__)
    module.configure(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(command=names[-1], family=names[0], out_texts=[])
    options = _parse(parser, arguments)
    with outs.guarded(options):
        return int(module.run(options))
