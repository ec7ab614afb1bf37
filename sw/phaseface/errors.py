"""The failures that a user can mend. Their messages are one line, and name the cause."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from numbers import Integral
from typing import cast


class InputError(ValueError):
    """A file, array or option that cannot be used."""


class NoColour(InputError):
    def __init__(self, message: str = "there is no colour here, and the skin method needs it"):
        super().__init__(message)


class ToolError(RuntimeError):
    """An outside program or package that is missing, or that failed."""


def require_package(name: str, purpose: str) -> None:
    """Refuse the ``purpose`` if it needs a package that not every platform has."""
    if not find_spec(name):
        # Amaranth would add a warning for each part of a design that this leaves half built.
        warnings.filterwarnings("ignore", ".* created but never used")
        raise ToolError(
            f"{purpose} needs the package {name}, which is not installed;"
            " docs/installing.md says which platforms have it"
        )


def require_opencv_4(present: object, purpose: str) -> None:
    """Refuse the ``purpose`` unless a part of OpenCV that version 5 left out is ``present``."""
    if not present:
        raise ToolError(
            f"{purpose} needs OpenCV 4, which another version has replaced:"
            ' pip install --force-reinstall --no-deps "opencv-python-headless<5"'
        )


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Say which input a refusal is about."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


@contextmanager
def ignoring_warnings(module: str) -> Iterator[None]:
    """Ignore the warnings of the modules whose names begin with this pattern.

    ``catch_warnings`` swaps the whole list of filters, and threads put back each other's.
    """
    filters = cast("list[object]", warnings.filters)
    filters.insert(0, own := ("ignore", None, Warning, re.compile(module), 0))
    try:
        yield
    finally:
        with suppress(ValueError):  # the caller has reset them
            filters.remove(own)


def require_integer(name: str, value: object, low: int, high: int) -> None:
    if not isinstance(value, Integral) or isinstance(value, bool) or not low <= int(value) <= high:
        raise InputError(f"{name} must be an integer from {low} to {high}, not {value!r:.40}")
