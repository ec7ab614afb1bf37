"""The FPGAs that the open tools can build for."""

import re
from typing import NamedTuple

from phaseface.errors import InputError


class Family(NamedTuple):
    name: str
    synthesis: str
    cells: dict[str, str]
    """nextpnr's name for each resource of a report."""
    block_bits: int
    placer: tuple[str, ...]
    constraints: str
    """The kind of file, which is also nextpnr's option for it."""
    placed_option: str
    packer: tuple[str, ...]
    bitstream: str


class Part(NamedTuple):
    name: str
    family: Family
    flags: tuple[str, ...]
    ram_blocks: int
    plain: "Part | None" = None
    """The same die without the 5G grade, as which a design must meet timing too.

    nextpnr gives that grade's RAM a third of the plain one's delay, but its multiplier 83%, which
    looks like a fault in the table.
    """


ECP5 = Family(
    name="ecp5",
    synthesis="synth_ecp5",
    cells={"luts": "TRELLIS_COMB", "rams": "DP16KD", "dsps": "MULT18X18D"},
    block_bits=18 * 1024,
    # This placer keeps each block RAM near the register after it, which sets the clock rate.
    placer=("--placer", "static"),
    constraints="lpf",
    placed_option="--textcfg",
    packer=("ecppack", "--compress"),
    bitstream="bit",
)
ICE40 = Family(
    name="ice40",
    synthesis="synth_ice40 -dsp",
    cells={"luts": "ICESTORM_LC", "rams": "ICESTORM_RAM", "dsps": "ICESTORM_DSP"},
    block_bits=4 * 1024,
    placer=("--placer-heap-timingweight", "30"),
    constraints="pcf",
    placed_option="--asc",
    packer=("icepack",),
    bitstream="bin",
)
UP5K = Part("iCE40UP5K-SG48", ICE40, ("--up5k", "--package", "sg48"), 30)
_RAM_BLOCKS = {"12": 32, "25": 56, "45": 108, "85": 208}


def ecp5(name: str, balls: int = 381) -> Part:
    """Give the ECP5 of that name, in the package that has so many balls."""
    match = re.fullmatch(r"LFE5(U|UM|UM5G)-(12|25|45|85)F-([678])", name.upper())
    series, size, grade = match.groups() if match else ("", "", "")
    if not match or (size == "12" and series != "U") or (series == "UM5G" and grade != "8"):
        raise InputError(f"unknown part {name!r}: expected an ECP5, such as LFE5U-25F-8")
    device = f"--{size}k" if series == "U" else f"--{series.lower()}-{size}k"
    flags = (device, "--speed", grade, "--package", f"CABGA{balls}")
    plain = ecp5(f"LFE5U-{size}F-8", balls) if series == "UM5G" else None
    return Part(match[0], ECP5, flags, _RAM_BLOCKS[size], plain)
