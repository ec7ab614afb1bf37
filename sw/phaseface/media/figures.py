"""Saving Matplotlib's figures."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.text import Text

from phaseface.files import replacing


def save(figure: Figure, path: Path) -> None:
    """Write the figure with its text as it was given. A PNG replaces no file of the user's."""
    for text in figure.findobj(Text):
        if "\\mathdefault" not in text.get_text():  # a user's name stays text, dollars and all
            text.set_parse_math(False)
    with replacing(path) as scratch:
        figure.savefig(scratch)
