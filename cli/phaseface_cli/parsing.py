"""Showing a typed function to Cyclopts, with the fields of its settings as options.

A command is a function ``run``. Its positional-only parameters are the arguments, and the others
are options, with help from the docstring's Parameters. A parameter or field whose type is a
dataclass is replaced by that class's fields, in a group that is named after the class.
``phaseface.settings`` says what annotations mean. A ``list`` option may be repeated, and a
``tuple[X, ...]`` option takes several values. The function returns its exit status, or None for 0.
A keyword that ``functools.partial`` has fixed is no option, even if it is a field of some settings.
"""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import is_dataclass
from functools import cache, partial
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

from cyclopts import Group, Parameter, Token
from docstring_parser import DocstringStyle, parse_from_object

from phaseface.errors import InputError
from phaseface.settings import Hint, Size, flag

Command = Callable[..., int | None]
_PLACEHOLDERS = {int: "N", float: "F", str: "NAME", Path: "FILE", Size: "WxH"}
_STOP = inspect.Parameter(
    "end_of_values",
    inspect.Parameter.KEYWORD_ONLY,
    default=False,
    annotation=Annotated[bool, Parameter(show=False, allow_repeating=True)],
)
"""A hidden flag that does nothing but end the values of the option before it."""


def flattened(command: Command) -> Command:
    """Give a function that takes every option by itself, and calls ``command``."""
    function, fixed = getattr(command, "func", command), getattr(command, "keywords", {})
    first = getattr(command, "args", ())
    declared = list(_declared(function).values())[len(first) :]
    listed = next(filter(_is_listed, declared), None)

    def run(*arguments: object, **options: object) -> int | None:
        if listed:
            place = declared.index(listed)
            if not (rest := arguments[place:]) and listed.default is listed.empty:
                raise InputError(f"{listed.name.upper()} is required")
            values = Hint.of(listed.annotation).checked(listed.name, rest)
            arguments = (*arguments[:place], values)
        return _call(function, (*first, *arguments), options | fixed)

    shown = {each.name: each for each in list(_parameters(function))[len(first) :]}
    ordered = sorted((shown[name] for name in shown if name not in fixed), key=attrgetter("kind"))
    run.__signature__ = inspect.Signature([*ordered, _STOP])  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in [*ordered, _STOP]}
    # Cyclopts would keep the line breaks of plain text, whatever the terminal's width.
    description = (inspect.getdoc(function) or "").partition("\nParameters\n")[0]
    run.__doc__ = re.sub(r"(?<=\S)\n(?=\S)", " ", description)
    return run


def delimited(words: Sequence[str]) -> Iterator[str]:
    """Let ``--option=value`` take that value alone, where Cyclopts would take the inputs too."""
    for place, word in enumerate(words):
        yield word
        if re.match(r"--[\w-]+=", word) and "--" not in words[:place]:
            yield flag(_STOP.name)


def usage(command: Command) -> str:
    """Spell out the arguments of a function from :func:`flattened`."""
    words = []
    for each in _declared(command).values():
        if each.kind <= each.VAR_POSITIONAL:
            word = each.name.upper() + "..." * (each.kind is each.VAR_POSITIONAL)
            words.append(word if each.default is each.empty else f"[{word}]")
        elif each.default is each.empty:
            words.append(f"{flag(each.name)} {get_args(each.annotation)[1].metavar}")
    return " ".join([*words, "[OPTIONS]"])


def _is_listed(parameter: inspect.Parameter) -> bool:
    """Such arguments reach Cyclopts as ``*arguments``, since only those may follow options."""
    return parameter.kind is parameter.POSITIONAL_ONLY and bool(Hint.of(parameter.annotation).item)


def _call(target: Callable[..., Any], arguments: Sequence[object], options: dict[str, Any]) -> Any:
    keywords = {}
    for name, parameter in _declared(target).items():
        if is_dataclass(kind := Hint.of(parameter.annotation).kind):
            keywords[name] = _call(kind, (), options)  # type: ignore[arg-type]
        elif name in options:
            keywords[name] = options[name]
    return target(*arguments, **keywords)


def _declared(target: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    return dict(inspect.signature(target, eval_str=True).parameters)


def _parameters(target: Callable[..., Any]) -> Iterator[inspect.Parameter]:
    owners = getattr(target, "__mro__", [target, None])[:-1]
    for name, parameter in _declared(target).items():
        hint = Hint.of(parameter.annotation)
        if isinstance(hint.kind, type) and is_dataclass(hint.kind):
            yield from _parameters(hint.kind)
            continue
        owner = next((each for each in owners if name in _help(each)), owners[0])
        is_option = parameter.kind > parameter.VAR_POSITIONAL
        sentences = [_help(owner).get(name, "")]
        if get_origin(kind := (hint.item or hint).kind) is Literal:
            # Cyclopts would list them, but would then refuse their American spellings.
            sentences.append(f"The choices are {', '.join(map(str, get_args(kind)))}.")
        if parameter.default not in (None, parameter.empty) and hint.kind is not bool:
            sentences.append(_default(parameter.default, hint))
        group = _group(owner if is_option else "Positional arguments")
        notes = Parameter(help=" ".join(sentences).strip(), group=group, show_default=False)
        if _is_listed(parameter):
            many = Annotated[str, notes]
            yield inspect.Parameter(name, parameter.VAR_POSITIONAL, annotation=many)
            continue
        use = Parameter(allow_repeating=True) if hint.kind is bool else _valued(parameter, hint)
        notes = Parameter.combine(notes, use)
        is_list = hint.item and hint.kind != Size
        kind = bool if hint.kind is bool else list[str] if is_list else str
        yield parameter.replace(annotation=Annotated[kind, notes])


def _default(value: object, hint: Hint) -> str:
    joint = "x" if hint.kind == Size else ","
    shown = joint.join(map(str, value)) if isinstance(value, tuple | list) else str(value)
    return shown and f"Default: {shown}."


def _valued(parameter: inspect.Parameter, hint: Hint) -> Parameter:
    is_option = parameter.kind > parameter.VAR_POSITIONAL
    item = hint if hint.kind == Size else hint.item or hint
    spaced = is_option and item is not hint and get_origin(hint.kind) is tuple
    kind = type(get_args(item.kind)[0]) if get_origin(item.kind) is Literal else item.kind
    placeholder = (item.placeholder or _PLACEHOLDERS.get(kind, "NAME")) + "..." * spaced
    return Parameter(
        converter=partial(_converted, parameter.name, hint, item, spaced),
        metavar=(hint.placeholder or placeholder) if is_option else None,
        consume_multiple=(0 if hint.placeholder == "[NAME...]" else 1) if spaced else False,
        allow_repeating=parameter.name != "out" or item is not hint,
    )


def _converted(
    name: str, hint: Hint, item: Hint, spaced: bool, _: object, tokens: Sequence[Token]
) -> object:
    texts = [token.value for token in tokens]
    is_free_text = item.kind is Path or "=" in (hint.placeholder or "")  # which may hold a comma
    if spaced and not is_free_text:
        texts = [part.strip() for text in texts for part in text.split(",") if part.strip()]
    values = [_value(name, item, text) for text in texts]
    return hint.checked(name, values[-1] if item is hint else values)


def _value(name: str, hint: Hint, text: str) -> object:
    if hint.kind == Size:
        text = f"{text}x{text}" if text.isdecimal() and hint.placeholder == "N|WxH" else text
        if not (match := re.fullmatch(r"([0-9]{1,9})[xX]([0-9]{1,9})", text)):
            raise InputError(f"{flag(name)} takes WIDTHxHEIGHT, such as 640x480, not {text!r}")
        return int(match[1]), int(match[2])
    try:
        return hint.kind(text) if hint.kind in (int, float) else text
    except ValueError:
        return text  # which the check refuses


@cache
def _help(owner: object) -> dict[str, str]:
    described = parse_from_object(owner, DocstringStyle.NUMPYDOC).params
    return {each.arg_name: " ".join((each.description or "").split()) for each in described}


@cache
def _group(owner: object) -> Group:
    if isinstance(owner, type):
        words = re.findall("[A-Z][a-z0-9]*", re.sub("(Settings|Options)$", "", owner.__name__))
        return Group.create_ordered(" ".join([*words, "options"]).capitalize())
    return Group.create_ordered(owner if isinstance(owner, str) else "Options")
