"""Where results come from. The backends that run gateware are in ``phaseface_sim``."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Self

from phaseface.errors import InputError

if TYPE_CHECKING:
    from phaseface.amfm.design import Design
    from phaseface.amfm.result import Demodulator
    from phaseface.haar.detector import WindowFinder
    from phaseface.haar.feature_set import FeatureSet
    from phaseface.haar.settings import CascadeSettings
    from phaseface.media.grey import Grey
    from phaseface.words import Planes


class Backend:
    """Runs the cores' arithmetic. Whatever a subclass does not replace, the golden model does.

    A backend is a context manager. One that holds a port or a simulator gives it up on leaving.
    """

    name: ClassVar[str]
    """What ``--backend`` calls it."""
    in_software: ClassVar[bool] = True
    """Whether it can work on several frames at once, and be sent to a cluster."""
    resize: bool = False
    """Whether it scales a picture that it cannot take."""
    size: tuple[int, int] | None = None
    """The size of frame that it was told to build its core for."""

    def arithmetic(self, scaled_to: tuple[int, int] | None) -> str:
        """Name what the results depend on. Every exact backend gives the same."""
        return "integer"

    def demodulator(
        self, design: "Design", threads: int | None = None, *, frequency: bool = False
    ) -> "Demodulator":
        """Give the function that the ``amfm`` core computes."""
        from phaseface.amfm import model

        refuse_frequency(frequency)
        return partial(model.demodulate, design=design, threads=threads)

    def window_finder(
        self, cascade: "CascadeSettings", lanes: int | None = None, threads: int | None = None
    ) -> "WindowFinder":
        """Give the function that the ``cascade`` core computes."""
        from phaseface.haar import model

        return partial(model.windows, spec=cascade.spec(), scan=cascade.scan(), threads=threads)

    def haar_core(self, features: "FeatureSet") -> "Callable[[Grey], Planes] | None":
        """Give the function that the ``haar`` core computes, or None to leave it to the model."""
        return None

    def close(self) -> None:
        """Give up whatever is held. The backend may still be used again."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@dataclass(frozen=True)
class GoldenModel(Backend):
    """The bit-exact model of the cores, compiled and threaded. It is the default."""

    name = "model"


@dataclass(frozen=True)
class FloatReference(Backend):
    """AM-FM demodulation with no rounding. Only it can give the instantaneous frequency."""

    name = "float"

    def arithmetic(self, scaled_to: tuple[int, int] | None) -> str:
        return "float"

    def demodulator(
        self, design: "Design", threads: int | None = None, *, frequency: bool = False
    ) -> "Demodulator":
        from phaseface.amfm import reference

        return partial(reference.demodulate, design=design, frequency=frequency, threads=threads)


def refuse_frequency(frequency: bool) -> None:
    """Refuse the instantaneous frequency, for a backend that has none."""
    if frequency:
        raise InputError("--frequency needs --backend float")


def or_model(backend: Backend | None) -> Backend:
    """Give the backend that a caller passed, or else the golden model."""
    if not isinstance(backend, Backend | None):
        raise InputError(
            f"a backend is an object, such as phaseface_sim.Simulated(), not {backend!r:.40}"
        )
    return backend or GoldenModel()
