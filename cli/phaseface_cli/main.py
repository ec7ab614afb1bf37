"""Finding the command, and turning failures into one line and an exit status."""

import logging
import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from types import ModuleType

from cyclopts import App, CycloptsError, MissingArgumentError, Parameter, RepeatArgumentError

import phaseface
from phaseface.errors import InputError, ToolError
from phaseface.settings import british
from phaseface_cli.output import BAD_INPUT, DONE, complain

# Each names a module, which has a function `run` or, for a family, `COMMANDS`: functions by name.
COMMANDS = {
    "demo": "Run a photo through the Verilog, and check it against the golden models.",
    "design": "Design the fixed-point Hilbert filter and the Gabor filter bank.",
    "amfm": "Demodulate pictures and videos into amplitude, phase, FM and channel.",
    "detect": "Find faces in pictures and videos.",
    "classify": "Find faces, and label each with a trained classifier.",
    "saliency": "Rank the faces in a crowd by how much each stands out.",
    "dataset": "Check and count a labelled data set, and draw its contact sheets.",
    "train": "Train a detector or a classifier on labelled pictures.",
    "evaluate": "Score a detector or a classifier on labelled pictures.",
    "study": "Run a whole experiment, and write its tables and plots.",
    "verify": "Simulate a core's Verilog, and compare it with the golden model.",
    "export": "Write a core as Verilog, with its datasheet and test bench.",
    "build": "Synthesise, place and route a core for an FPGA or a board.",
    "bench": "Measure speed and accuracy on this machine.",
}


class _ToStandardError(logging.Handler):
    """Looks the stream up each time, as a progress display stands in for it while it runs."""

    def emit(self, record: logging.LogRecord) -> None:
        print(record.getMessage(), file=sys.stderr)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and give its exit status."""
    log = logging.getLogger("phaseface")
    log.handlers, log.propagate = [_ToStandardError()], False
    log.setLevel(logging.INFO)
    try:
        return _dispatch(list(sys.argv[1:] if arguments is None else arguments))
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


def _dispatch(words: list[str]) -> int:
    """Only the command that is named is imported."""
    if not words or words[0] not in COMMANDS:
        return _menu([], "Open FPGA cores for face analysis.", COMMANDS, words)
    names = [words.pop(0)]
    command = module = import_module(f"phaseface_cli.{names[0]}")
    if family := getattr(module, "COMMANDS", None):
        if not words or british(words[0]) not in family:
            docs = {name: getattr(run, "func", run).__doc__ for name, run in family.items()}
            summaries = {name: doc.splitlines()[0] for name, doc in docs.items()}
            return _menu(names, COMMANDS[names[0]], summaries, words)
        names.append(british(words.pop(0)))
        command = family[names[1]]
    from phaseface_cli.parsing import delimited, flattened, usage

    run = flattened(command.run if isinstance(command, ModuleType) else command)
    line = " ".join(["Usage: phaseface", *names, usage(run)])
    app = _app(names, default_command=run, usage=line, version_flags=[])
    app["--help"].show = False
    return _run(app, list(delimited(words)))


def _menu(names: list[str], title: str, summaries: Mapping[str, str], words: list[str]) -> int:
    app = _app(names, help=title, version=lambda: phaseface.__version__)
    if not {*words[:1]} & {*app.help_flags, *app.version_flags}:
        cause = f"invalid choice of command: {words[0]!r}" if words else "a command is required"
        raise InputError(f"{cause} (choose from {', '.join(summaries)})")
    for place, (name, summary) in enumerate(summaries.items()):
        app.command(f"phaseface_cli.{name}:run", name=name, help=summary, sort_key=place)
    return _run(app, words[:1])


def _app(names: list[str], **settings: object) -> App:
    return App(
        name=" ".join(["phaseface", *names]),
        help_format="plaintext",
        default_parameter=Parameter(negative=(), json_list=False, json_dict=False),
        result_action="return_value",
        suppress_keyboard_interrupt=False,
        **settings,  # type: ignore[arg-type]
    )


def _run(app: App, words: list[str]) -> int:
    try:
        return app(words, print_error=False, exit_on_error=False) or DONE
    except RepeatArgumentError as error:
        raise InputError(f"this command takes only one {error.token.keyword}") from None
    except CycloptsError as error:
        cause = error.__cause__ or error.__context__
        message = cause if isinstance(cause, InputError) else str(error).rstrip(".")
        if isinstance(error, MissingArgumentError) and error.argument and not error.keyword:
            message = f"{error.argument.name} is required"
        raise InputError(f"{message} (see {app.name[0]} --help)") from None
