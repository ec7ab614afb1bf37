"""The failures that a user can mend. Their messages are one line, and name the cause."""

from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Integral


class InputError(ValueError):
    """A file, array or option that cannot be used."""


class NoColour(InputError):
    def __init__(self, message: str = "there is no colour here, and the skin method needs it"):
        super().__init__(message)


class ToolError(RuntimeError):
    """An outside program that could not be installed, or that failed."""


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Say which input a refusal is about."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def require_integer(name: str, value: object, low: int, high: int) -> None:
    if not isinstance(value, Integral) or isinstance(value, bool) or not low <= int(value) <= high:
        raise InputError(f"{name} must be an integer from {low} to {high}, not {value!r:.40}")
