"""Typed settings, from which Python's keywords and the command line's options both come.

A settings class is a frozen, keyword-only dataclass that derives from :class:`Settings`. A field's
docstring is the option's help. A string in ``Annotated`` is the placeholder that the help shows for
the value, and a :class:`Range` there is checked. Modules of settings import nothing heavy.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cache
from numbers import Integral, Real
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from phaseface.errors import InputError

MAX_SIDE = 16384
MOST_THREADS = 1024
_BRITISH = {"neighbor": "neighbour", "gray": "grey", "color": "colour", "ardiz": "ardis"}


class Range(NamedTuple):
    """The lowest and the highest value of a number, or of each number in a tuple."""

    low: float
    high: float


Size = tuple[int, int]
FrameSize = Annotated[Size, "WxH", Range(1, MAX_SIDE)]
FaceSize = Annotated[Size, "N|WxH", Range(0, 10**9)]
"""One number stands for a square."""
Names = Annotated[tuple[str, ...], "NAME..."]
"""On the command line they may stand apart or be joined by commas, as a tuple's numbers may."""
Threads = Annotated[int, Range(1, MOST_THREADS)]
File = Annotated[str | Path, "FILE"]


class Hint(NamedTuple):
    """What an annotation says, once ``Annotated`` and ``| None`` are taken off it."""

    kind: Any
    placeholder: str | None
    range: Range | None

    @classmethod
    def of(cls, annotation: object) -> "Hint":
        origin, parts = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            notes, inner = {type(note): note for note in parts[1:]}, cls.of(parts[0])
            return cls(inner.kind, notes.get(str, inner.placeholder), notes.get(Range, inner.range))
        if origin in (Union, UnionType):
            return cls.of(next(part for part in parts if part is not NoneType))
        return cls(annotation, None, None)

    @property
    def item(self) -> "Hint | None":
        """The hint for each item, if this is a tuple or a list."""
        if get_origin(self.kind) not in (tuple, list):
            return None
        item = Hint.of(get_args(self.kind)[0])
        return item._replace(range=self.range or item.range)

    def checked(self, name: str, value: Any) -> Any:
        """Give the value in its usual form, or refuse it."""
        if self.kind == Size:
            value = (value, value) if isinstance(value, Real) else value
            if not isinstance(value, Iterable) or len(value := tuple(value)) != 2:
                raise InputError(f"{flag(name)} takes a width and a height, not {value!r:.40}")
            if self.range and self.range.low == 1 and 0 in value:
                raise InputError("{} cannot be {}x{}".format(flag(name), *value))
        if item := self.item:
            values = [value] if isinstance(value, str | Path | Real) else value
            return get_origin(self.kind)(item.checked(name, each) for each in values)
        if get_origin(self.kind) is Literal:
            return chosen(name, value, get_args(self.kind))
        if self.kind in (int, float):
            return self._number(name, value)
        return Path(value) if self.kind is Path else value

    def _number(self, name: str, value: Any) -> float:
        kind, words = (Integral, "an integer") if self.kind is int else (Real, "a number")
        is_number = isinstance(value, kind) and not isinstance(value, bool)
        if is_number and (not self.range or self.range.low <= value <= self.range.high):
            return self.kind(value)
        span = " from {} to {}".format(*self.range) if self.range else ""
        raise InputError(f"{flag(name)} must be {words}{span}, not {value!r:.40}")


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Checks each field against its annotation. A subclass may add checks after ``super()``'s."""

    def __post_init__(self) -> None:
        kind: type = type(self)
        for name, hint in hints(kind).items():
            if (value := getattr(self, name)) is not None:
                object.__setattr__(self, name, hint.checked(name, value))

    def given(self, *names: str) -> dict[str, Any]:
        """Give those of the named fields, or of all, that do not have their default."""
        values = {each.name: (getattr(self, each.name), each.default) for each in fields(self)}
        return {name: values[name][0] for name in names or values if _differ(*values[name])}


def _differ(value: object, default: object) -> bool:
    return value is not default and value != default


@cache
def hints(settings: type) -> dict[str, Hint]:
    """Give the hint of each field of a dataclass."""
    annotations = get_type_hints(settings, include_extras=True)
    return {each.name: Hint.of(annotations[each.name]) for each in fields(settings)}


Choice = TypeVar("Choice")


def chosen(name: str, value: object, choices: Iterable[Choice]) -> Choice:
    """Give the choice that ``value`` names, in British or American spelling."""
    spelt = {british(str(choice)): choice for choice in choices}
    if (key := british(str(value))) not in spelt:
        listed = ", ".join(map(str, spelt.values()))
        raise InputError(f"invalid choice of {name}: {value!r:.40} (choose from {listed})")
    return spelt[key]


def british(name: str) -> str:
    """Respell an American name, such as ``neighbors``, as this project spells it."""
    return re.sub("|".join(_BRITISH), lambda match: _BRITISH[match[0]], name)


def flag(name: str) -> str:
    """Give the command line's name for a field."""
    return "--" + name.replace("_", "-")
