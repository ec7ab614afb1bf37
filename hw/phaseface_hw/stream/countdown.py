"""Counting down with no comparison in the way."""

from typing import Any

from amaranth import Signal


class Countdown:
    """A counter whose ``ending`` flag, for a count of one, comes straight from a register."""

    def __init__(self, largest: int, *, name: str) -> None:
        self._left = Signal(range(max(largest, 2) + 1), name=f"{name}_left", reset_less=True)
        self.ending = Signal(name=f"{name}_ending", reset_less=True)

    def load(self, count: Any) -> list[Any]:
        return [self._left.eq(count), self.ending.eq(count == 1)]

    def count(self) -> list[Any]:
        return self.count_from(self._left)

    def count_from(self, count: Any) -> list[Any]:
        """Load and count on the same clock."""
        return [self._left.eq(count - 1), self.ending.eq(count == 2)]
