"""Where results come from: a model, the simulator, or a board."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeVar

from phaseface.backends import Backend, FloatReference, GoldenModel
from phaseface.errors import InputError
from phaseface.settings import Settings, Size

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
