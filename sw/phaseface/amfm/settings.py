"""The settings that an AM-FM design is made from."""

from dataclasses import dataclass
from typing import Annotated, Literal

from phaseface.settings import Settings


@dataclass(frozen=True, kw_only=True)
class HilbertSettings(Settings):
    """The filters along each row."""

    taps: int = 51
    """Give the Hilbert FIR filter this many taps: an odd number from 3 to 255."""
    bits: int = 8
    """Give each tap this many bits, from 4 to 16."""
    band: float = 0.05
    """Leave a transition band of this width, as a share of pi, unscored at each end."""
    objective: Literal["mse", "peak"] = "mse"
    """Minimise the mean squared error of the filter's gain, or its peak error."""
    seed: int = 0
    """Seed the simulated annealing. The same seed gives the same design."""
    dc_length: int = 32
    """Block DC with two moving sums of this many pixels: a power of two, or 1 to keep DC."""
    hilbert_adder_cost: float = 0
    """Accept this much more error, in the objective's units, to save one adder."""


@dataclass(frozen=True, kw_only=True)
class FilterBankSettings(HilbertSettings):
    """A whole design: those filters, the Gabor bank and the column channel."""

    kernel_size: int = 11
    """Make the Gabor kernels this many pixels a side: an odd number up to 31."""
    sigmas: Annotated[tuple[float, ...], "ALONG ACROSS"] = (1.5, 0.375)
    """Give each kernel these standard deviations, in pixels, along and across its orientation."""
    orientations: int = 8
    """Make this many channels at each centre frequency."""
    frequencies: tuple[float, ...] = (0.0, 1.0)
    """Centre the channels on these frequencies, as shares of pi."""
    gabor_bits: int | None = None
    """Give each Gabor tap this many bits. Default: the same as --bits."""
    column_taps: int = 15
    """Give the channel that sees horizontal stripes this many taps: an odd number from 5 to 31,
    or 0 for the thesis's own bank, which has no such channel."""
    adder_cost: float | None = None
    """Accept this many squared steps of error in the Gabor taps to save one adder, or 0 to round
    plainly. Default: 28, or less below 8 bits."""
