"""What an export holds, counted from its Verilog with no synthesis."""

import re
from collections import Counter
from typing import NamedTuple

_LEAST_BLOCK_WORDS = 256


class Resources(NamedTuple):
    register_bits: int = 0
    small_memory_bits: int = 0
    large_memory_bits: int = 0
    """In memories of 256 words or more, which synthesis puts in block RAM."""
    multipliers: int = 0


def count_resources(verilog: str) -> Resources:
    """Count a module that is written once for each of its instances."""
    totals, total = dict[str, Counter[str]](), Counter[str]()
    for name, body in re.findall(r"(?ms)^module (\w+)(.*?)^endmodule", verilog):  # the top is last
        total = totals[name] = Counter(multipliers=body.count(" * "))
        declared = r"(?m)^  (?:output )?reg (?:\[(\d+):0\] )?\w+(?: \[(\d+):0\];)?"
        for top, last in re.findall(declared, body):
            words = int(last or 0) + 1
            size = "large" if words >= _LEAST_BLOCK_WORDS else "small"
            total[f"{size}_memory_bits" if last else "register_bits"] += (int(top or 0) + 1) * words
        for inner in re.findall(r"(?m)^  (\w+) \w+ \($", body):
            total.update(totals.get(inner, {}))
    return Resources(**total)
