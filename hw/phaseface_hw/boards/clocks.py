"""Each family's PLL: which clocks it can make, and how to wire it."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any, NamedTuple

from amaranth import Instance, Module, Signal
from amaranth.lib import io


class Setting(NamedTuple):
    mhz: float
    dividers: tuple[int, ...]


class Pll(NamedTuple):
    settings: Callable[[float], Iterator[Setting]]
    """From the reference in MHz. Of equal outputs, the first is preferred."""
    build: Callable[[Module, Any, Setting, Any, Signal], None]
    """Given the reference's port, drive a clock and a locked flag."""

    def at_most(self, reference_mhz: float, mhz: float) -> Setting | None:
        slower = (each for each in self.settings(reference_mhz) if each.mhz <= mhz + 1e-6)
        return max(slower, key=lambda each: round(each.mhz, 6), default=None)


def _buffered(m: Module, port: Any) -> Any:
    m.submodules.reference = buffer = io.Buffer("i", port)
    return buffer.i


def _ecp5_settings(reference: float) -> Iterator[Setting]:
    """The phase detector runs at 10 MHz or more, and the oscillator at 400 to 800."""
    for divide, multiply in product(range(1, int(reference // 10) + 1), range(1, 41)):
        if (mhz := reference / divide * multiply) <= 400:
            yield Setting(mhz, (divide, multiply, round(600 / mhz)))


def _ecp5(m: Module, port: Any, setting: Setting, clock: Any, locked: Signal) -> None:
    divide, multiply, output = setting.dividers
    unused = ["RST", "STDBY", "PHASESEL0", "PHASESEL1", "PLLWAKESYNC", "ENCLKOP"]
    m.submodules.pll = Instance(
        "EHXPLLL",
        a_ICP_CURRENT="12",
        a_LPF_RESISTOR="8",
        a_MFG_ENABLE_FILTEROPAMP="1",
        a_MFG_GMCREF_SEL="2",
        p_CLKI_DIV=divide,
        p_CLKFB_DIV=multiply,
        p_CLKOP_DIV=output,
        p_CLKOP_CPHASE=output - 1,
        p_CLKOP_ENABLE="ENABLED",
        p_FEEDBK_PATH="CLKOP",
        i_CLKI=_buffered(m, port),
        i_CLKFB=clock,
        o_CLKOP=clock,
        o_LOCK=locked,
        **{f"i_{name}": 0 for name in unused},
    )


def _ice40_settings(reference: float) -> Iterator[Setting]:
    """The oscillator runs at 533 to 1066 MHz."""
    for multiply, shift in product(range(1, 129), range(1, 7)):
        if 533 <= reference * multiply <= 1066:
            yield Setting(reference * multiply / 2**shift, (multiply - 1, shift))


def _ice40(m: Module, port: Any, setting: Setting, clock: Any, locked: Signal) -> None:
    # The iCEBreaker's oscillator is on the PLL's own pad, which then has no input buffer.
    m.submodules.pll = Instance(
        "SB_PLL40_PAD",
        p_FEEDBACK_PATH="SIMPLE",
        p_DIVR=0,
        p_DIVF=setting.dividers[0],
        p_DIVQ=setting.dividers[1],
        p_FILTER_RANGE=1,  # for a reference below 17 MHz
        i_PACKAGEPIN=port.io,
        i_RESETB=1,
        i_BYPASS=0,
        o_PLLOUTGLOBAL=clock,
        o_LOCK=locked,
    )


def _series7_settings(reference: float) -> Iterator[Setting]:
    """The oscillator runs at 800 to 1600 MHz."""
    for multiply, divide in product(range(2, 65), range(2, 129)):
        if 800 <= reference * multiply <= 1600:
            yield Setting(reference * multiply / divide, (multiply, divide, round(reference)))


def _series7(m: Module, port: Any, setting: Setting, clock: Any, locked: Signal) -> None:
    multiply, divide, reference_mhz = setting.dividers
    feedback = Signal()
    unbuffered = Signal()
    m.submodules.pll = Instance(
        "PLLE2_BASE",
        p_CLKIN1_PERIOD=1000 / reference_mhz,
        p_CLKFBOUT_MULT=multiply,
        p_CLKOUT0_DIVIDE=divide,
        i_CLKIN1=_buffered(m, port),
        i_CLKFBIN=feedback,
        i_RST=0,
        i_PWRDWN=0,
        o_CLKFBOUT=feedback,
        o_CLKOUT0=unbuffered,
        o_LOCKED=locked,
    )
    m.submodules.clock_buffer = Instance("BUFG", i_I=unbuffered, o_O=clock)


ECP5 = Pll(_ecp5_settings, _ecp5)
ICE40 = Pll(_ice40_settings, _ice40)
SERIES7 = Pll(_series7_settings, _series7)
