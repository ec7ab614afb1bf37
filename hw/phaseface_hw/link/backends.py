"""The backends whose results come out of a core: what they share, and a board on a serial port."""

import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from phaseface.amfm.design import Design
from phaseface.amfm.result import Demodulation, Demodulator
from phaseface.backends import Backend, refuse_frequency
from phaseface.errors import InputError
from phaseface.haar.detector import WindowFinder, listed_windows
from phaseface.haar.feature_set import FeatureSet
from phaseface.haar.model import Windows
from phaseface.haar.settings import CascadeSettings
from phaseface.host.board import BoardLink, connect
from phaseface.host.fitting import fitted, in_original
from phaseface.media.grey import Grey
from phaseface.settings import Size, hints
from phaseface.words import Planes
from phaseface_hw.catalogue import make_core
from phaseface_hw.core import Core
from phaseface_hw.cores import amfm_cores, haar_core
from phaseface_hw.link.frames import run_frame
from phaseface_hw.settings import CoreOptions


class CoreOutput(NamedTuple):
    words: Planes
    seen: Grey
    """The picture as the core saw it, less any padding."""


class Gateware(Backend, ABC):
    """Makes the core that a job needs, and leaves it to a subclass to run pictures through it."""

    in_software = False
    pixels_per_clock = 1

    @abstractmethod
    def runner(self, core: Core) -> Callable[[Grey], CoreOutput]:
        """Give a function that runs one picture through the core."""

    def demodulator(
        self, design: Design, threads: int | None = None, *, frequency: bool = False
    ) -> Demodulator:
        refuse_frequency(frequency)
        run = self.runner(amfm_cores(design, self.pixels_per_clock)["amfm"])
        return lambda grey: Demodulation.from_words(run(grey).words, design)

    def window_finder(
        self, cascade: CascadeSettings, lanes: int | None = None, threads: int | None = None
    ) -> WindowFinder:
        if not isinstance(cascade.cascade, str | Path | None):
            raise InputError("a core is made from a cascade's name or file")
        options = CoreOptions(**cascade.given(*hints(CascadeSettings)), lanes=lanes)
        run = self.runner(make_core("cascade", options))

        def windows(grey: Grey) -> Windows:
            words, seen = run(grey)
            return in_original(listed_windows(words), seen, grey)

        return windows

    def haar_core(self, features: FeatureSet) -> Callable[[Grey], Planes]:
        run = self.runner(haar_core(features))
        return lambda grey: run(grey).words


class SerialBoard(Gateware):
    """A board that holds a bitstream from ``phaseface build``.

    Parameters
    ----------
    port
        The board's serial port, such as ``/dev/ttyUSB0``. It is opened on first use.
    resize
        Whether to scale a picture that the board cannot take, rather than refuse it.
    """

    name = "board"

    def __init__(self, port: str, *, resize: bool = False) -> None:
        self.port, self.resize = port, resize
        self._link: BoardLink | None = None
        self._held = ExitStack()
        weakref.finalize(self, self._held.close)

    def arithmetic(self, scaled_to: Size | None) -> str:
        return f"resized for {self.port} {self.size or scaled_to}" if self.resize else "integer"

    def link(self, core: Core, size: Size | None = None) -> BoardLink:
        """Give the link to the board, which must hold that core, for a picture of ``size``."""
        self._link = self._link or self._held.enter_context(connect(self.port))
        self._link.require(core.name, core.design)
        return self._link

    def runner(self, core: Core) -> Callable[[Grey], CoreOutput]:
        self.link(core)  # so that the wrong board is refused before any work
        return self._through(core)

    def _through(self, core: Core) -> Callable[[Grey], CoreOutput]:
        def run(grey: Grey) -> CoreOutput:
            link = self.link(core, (grey.shape[1], grey.shape[0]))
            seen, sent = fitted(grey, link, self.resize)
            return CoreOutput(run_frame(link, core, core.from_picture(sent)), seen)

        return run

    def close(self) -> None:
        self._link = None
        self._held.close()
