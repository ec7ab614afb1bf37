"""Where results come from: a model, the simulator, or a board."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple, TypeVar

from phaseface.backends import Backend, FloatReference, GoldenModel
from phaseface.errors import InputError
from phaseface.settings import Settings, Size
from phaseface_cli import options as shared

if TYPE_CHECKING:
    from phaseface.amfm.design import Design
    from phaseface.amfm.result import Demodulator
    from phaseface.host.board import BoardLink
    from phaseface.media.grey import Grey
    from phaseface.words import Planes
    from phaseface_hw.core import Core

Sized = TypeVar("Sized", bound=Settings)

SERIAL = "a board's link is far slower than one pixel a clock, so it takes no --pixels-per-clock"


@dataclass(frozen=True, kw_only=True)
class BackendOptions(Settings):
    """The options that stand for a backend object."""

    backend: Literal["model", "float", "rtl", "board"] = "model"
    """Take results from the golden model, the floating-point reference (amfm only), the simulated
    Verilog, or a board. All but float give the same bits."""
    port: Annotated[str, "DEVICE"] | None = None
    """Reach the board on this serial port, or give `virtual` to simulate one."""
    resize: bool = False
    """Scale a picture that the board cannot take, rather than refuse it."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.backend == "board") != bool(self.port):
            raise InputError("--backend board and --port go together")
        if self.resize and not self.port:
            raise InputError("--resize needs --backend board")

    def make(self, size: Size | None = None, pixels_per_clock: int = 1) -> Backend:
        """Give the backend. Only a virtual board is built for ``size``."""
        if self.backend in ("model", "float"):
            return FloatReference() if self.backend == "float" else GoldenModel()
        from phaseface_sim.backends import SerialBoard, Simulated, VirtualBoard

        if not self.port:
            return Simulated(pixels_per_clock=pixels_per_clock)
        if pixels_per_clock > 1:
            raise InputError(SERIAL)
        if self.port == "virtual":
            return VirtualBoard(size, resize=self.resize)
        return SerialBoard(self.port, resize=self.resize)

    def scaling(self, settings: Sized) -> Sized:
        """Give the settings without their ``size``, if that is the virtual board's."""
        return replace(settings, size=None) if self.port == "virtual" else settings  # type: ignore[call-arg]


class Run(NamedTuple):
    words: "Planes"
    seen: "Grey"
    """The picture, as the core saw it, less any padding."""


def add_board(parser: ArgumentParser, *, size: bool = True) -> None:
    add = parser.add_argument
    add("--port", metavar="DEVICE", help="the board's serial port, or `virtual` to simulate one")
    add("--resize", action="store_true", help="scale a picture that the board cannot take")
    if size:
        meaning = "to scale each frame to, or to build the virtual board for"
        add("--size", type=shared.frame_size, metavar="WxH", help=meaning)


def check(options: Namespace) -> None:
    if (options.backend == "board") != bool(options.port):
        raise InputError("--backend board and --port go together")
    if options.port and _pixels_per_clock(options) > 1:
        raise InputError(SERIAL)
    if options.resize and not options.port:
        raise InputError("--resize needs --backend board")
    if getattr(options, "scheduler", None) and options.backend in ("rtl", "board"):
        raise InputError(f"--backend {options.backend} runs here, not on a --scheduler")


def _pixels_per_clock(options: Namespace) -> int:
    return getattr(options, "pixels_per_clock", None) or 1


def scaling(options: Namespace) -> Size | None:
    """The size that frames are scaled to before a backend sees them."""
    return None if options.port == "virtual" else options.size


def threads(options: Namespace, sources: Sequence[str]) -> tuple[int | None, int | None]:
    """How many frames to work on at once, and how many threads to give each."""
    from phaseface.media.sources import is_video

    alone = len(sources) == 1 and not is_video(sources[0]) and not options.scheduler
    return (
        (1, options.threads)
        if alone or options.backend in ("rtl", "board")
        else (options.threads, 1)
    )


@contextmanager
def demodulator(
    options: Namespace, design: "Design", threads: int | None
) -> Iterator["Demodulator"]:
    if options.backend == "model":
        from phaseface.amfm import model

        yield partial(model.demodulate, design=design, threads=threads)
    elif options.backend == "float":
        from phaseface.amfm import reference

        frequency = options.frequency
        yield partial(reference.demodulate, design=design, frequency=frequency, threads=threads)
    else:
        from phaseface.amfm.result import Demodulation
        from phaseface_hw.cores import amfm_cores

        with gateware(options, amfm_cores(design, _pixels_per_clock(options))["amfm"]) as run:
            yield lambda grey: Demodulation.from_words(run(grey).words, design)


@contextmanager
def gateware(options: Namespace, core: "Core") -> Iterator[Callable[["Grey"], Run]]:
    if options.backend == "rtl":
        from phaseface_sim import rtl

        yield lambda grey: Run(rtl.run(core, grey), grey)
        return
    from phaseface_hw.link.frames import run_frame

    with boards(options, core) as board_for:

        def run(grey: "Grey") -> Run:
            board = board_for((grey.shape[1], grey.shape[0]))
            seen, sent = fitted(grey, board, options.resize)
            return Run(run_frame(board, core, core.from_picture(sent)), seen)

        yield run


def fitted(grey: "Grey", board: "BoardLink", resize: bool) -> tuple["Grey", "Grey"]:
    from phaseface.host import fitting

    return fitting.fitted(grey, board, resize)


@contextmanager
def boards(options: Namespace, core: "Core") -> Iterator[Callable[[Size], "BoardLink"]]:
    """Yield a function from a picture's size to the board. A virtual one is built to suit."""
    from phaseface.host.board import connect

    if options.port != "virtual":
        with connect(options.port) as real:
            real.require(core.name, core.design)
            yield lambda size: real
        return

    from phaseface_hw.export.verilog import export
    from phaseface_sim import rtl, virtual

    with ExitStack() as stack:
        running: list[BoardLink] = []

        def board_for(size: Size) -> "BoardLink":
            if not running or not (options.size or running[0].takes(size)):
                stack.close()
                if options.size:
                    exported = export(core, options.size, size_ports=core.input.resizable)
                else:
                    exported = rtl.export_for(core, size)
                port = stack.enter_context(virtual.serve(exported))
                running[:] = [
                    stack.enter_context(connect(port, stall_seconds=virtual.STALL_SECONDS))
                ]
                running[0].require(core.name, core.design)
            return running[0]

        yield board_for
