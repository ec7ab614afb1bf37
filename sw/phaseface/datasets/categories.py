"""Choosing which categories of box are the objects to find."""

import logging
import unicodedata
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from phaseface.errors import InputError

FACES = {"face", "faces", "human face"}
MOST_LISTED = 100

_log = logging.getLogger(__name__)


def choose_categories(counts: Counter[str], asked: Sequence[str]) -> set[str]:
    """Return the categories asked for, or else the only one, or else the one called face.

    ``counts`` has the boxes in each. Letter case does not matter, and ``all`` asks for every one.
    """
    known = set(map(_plain, counts))
    listed = ", ".join(f"{name or 'unnamed'} ({n})" for name, n in counts.most_common(MOST_LISTED))
    if asked and known == {""}:
        _log.info("these labels have no categories, so every box counts")
        wanted = known
    elif asked:
        wanted = _named(asked, known)
        if unknown := wanted - known:
            raise InputError(
                f"no box is in the category {min(unknown)}; there are {listed or 'none'}"
            )
        if any(_alike(name, other) for name in wanted for other in known - wanted):
            _log.info(f"using only {', '.join(sorted(wanted))} among {listed}")
    elif len(known) < 2:
        wanted = known
    elif wanted := known & FACES:
        _log.info(f"using only the faces among {listed}; see --category")
    else:
        raise InputError(f"choose with --category from {listed}, or all")
    return {name for name in counts if _plain(name) in wanted}


def _named(asked: Sequence[str], known: set[str]) -> set[str]:
    """A category's own name may hold a comma, or be "all"."""
    lists = ([words] if _plain(words) in known else words.split(",") for words in asked)
    names = {_plain(name) for each in lists for name in each}
    return known if "all" in names - known else names


def _alike(name: str, other: str) -> bool:
    """The other may be a slip of the hand, or blank."""
    return name in other or other in name or SequenceMatcher(None, name, other).ratio() >= 0.5


def _plain(name: str) -> str:
    """What is the same however a name was typed."""
    words = unicodedata.normalize("NFKC", name).casefold().split()
    return " ".join("".join(filter(str.isprintable, word)) for word in words).rstrip(".")
