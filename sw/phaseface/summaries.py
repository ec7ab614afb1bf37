"""Results as the commands print them, and as tables hold them."""

import json
from dataclasses import asdict, dataclass

Row = dict[str, str | float | None]
"""A line of a table, by the names of its columns."""


@dataclass(frozen=True, kw_only=True)
class Summary:
    """A typed result. Its ``str`` is the text that the command prints."""

    def record(self) -> dict[str, object]:
        """Give the object that the command prints with ``--json``."""
        return dict(json.loads(json.dumps(asdict(self), default=str)))


def as_text(value: object, shield: str = "'") -> object:
    """Give a CSV's cell, shielded if a spreadsheet would run it, as it would =1+1."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"{shield}{value}" if is_formula else value
