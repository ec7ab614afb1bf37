"""What the wires and ports of a module are called."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum

from amaranth import ClockSignal, Fragment, ResetSignal, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.memory import Memory

from phaseface_hw.export.keywords import KEYWORDS
from phaseface_hw.export.writer.cells import Bit, Bits, Json, naturally, read_bits

_UNNAMED = re.compile(r"\$|port\$|@")


def label(fragment: Fragment, instance: str = "", depth: int = 0) -> None:
    """Put into the names of an elaborated design's signals what its netlist would forget.

    A component's port becomes ``depth/instance/member``. Each module also gets ``@clock/domain``
    and ``@reset/domain``, which only its checks will use.
    """
    for origin in (fragment.origins or ()) if depth else ():
        for member, value in _members(origin):
            if isinstance(signal := Value.cast(value), Signal):
                signal.name = f"{depth}/{instance}/{member}"
    domains = dict.fromkeys(each for each in fragment.statements if each != "comb")
    if re.search(r"\((assert|assume|print) ", repr(fragment.statements.get("comb"))):
        domains["sync"] = None
    for domain in domains:
        fragment.add_statements(
            "comb",
            Signal(name=f"@clock/{domain}").eq(ClockSignal(domain)),
            Signal(name=f"@reset/{domain}").eq(ResetSignal(domain, allow_reset_less=True)),
        )
    for child, name, _ in fragment.subfragments:
        label(child, name or "unit", depth + 1)


def _members(origin: object) -> Iterator[tuple[str, Value]]:
    if isinstance(origin, Memory):
        for kind, ports in [("read", origin.read_ports), ("write", origin.write_ports)]:
            for k, port in enumerate(ports):
                for path, _, value in port.signature.flatten(port):
                    yield f"{kind}{k if len(ports) > 1 else ''}_{path[0]}", value
    elif isinstance(origin, wiring.Component):
        for path, _, value in origin.signature.flatten(origin):
            yield "_".join(map(str, path)), value


class Role(IntEnum):
    """Whose name it is. Of two names for the same bits, the earlier kind is the better."""

    LOCAL = 0
    OWN_PORT = 1
    INNER_PORT = 2


@dataclass(frozen=True)
class Label:
    """A name that the source gave to some bits."""

    name: str
    bits: Bits
    role: Role
    is_field: bool
    attributes: Mapping[str, str]


class Names:
    """The source's names within one module, and the identifiers that have been given out."""

    def __init__(self, module: Json, depth: int) -> None:
        nets = module["netnames"]
        self.labels = sorted(
            (
                _read_label(name, nets[name], depth, is_port=not depth and name in module["ports"])
                for name in sorted(nets, key=naturally)
                if nets[name]["bits"] and not _UNNAMED.match(name)
            ),
            key=lambda each: (each.is_field, each.role, each.name not in ("clk", "rst")),
        )
        self._starting: dict[Bit, list[Label]] = defaultdict(list)
        for each in self.labels:
            self._starting[each.bits[0]].append(each)
        self.initial = {
            bit: digit
            for net in nets.values()
            for bit, digit in zip(
                net["bits"], net["attributes"].get("init", "")[::-1], strict=False
            )
        }
        """Each register bit's first value."""
        self.resets = {
            nets[name]["bits"][0]: nets[name.replace("@clock", "@reset")]["bits"][0]
            for name in sorted(nets, key=lambda name: name != "@clock/sync")
            if name.startswith("@clock/")
        }
        """The reset of each clock, with that of the ``sync`` domain first."""
        self._taken: set[str] = set(KEYWORDS)
        self._repeats: Counter[str] = Counter()

    def of(self, bits: Bits) -> list[Label]:
        """The names of just these bits, extended or not, the best first."""
        return [
            each
            for each in self._starting[bits[0]]
            if each.bits[: len(bits)] == bits and set(each.bits[len(bits) :]) <= {"0", bits[-1]}
        ]

    def near(self, bits: Bits) -> str:
        """A name for bits that may be only part of something with a name."""
        if exact := self.of(bits):
            return exact[0].name
        holder = next((each for each in self.labels if bits[0] in each.bits), None)
        return f"{holder.name}_from{holder.bits.index(bits[0])}" if holder else "unnamed"

    def reserve(self, name: str) -> str:
        """Keep a name exactly as it is."""
        self._taken.add(name)
        return escaped(name)

    def claim(self, wish: str) -> str:
        """A plain identifier that is still free, as near to ``wish`` as can be."""
        name = stem = identifier(wish) + "_" * (wish in KEYWORDS)
        while name in self._taken:
            self._repeats[stem] += 1
            name = f"{stem.rstrip('_')}_{self._repeats[stem] + 1}"
        self._taken.add(name)
        return name


def _read_label(name: str, net: Json, depth: int, *, is_port: bool) -> Label:
    role, is_field = Role.OWN_PORT if is_port else Role.LOCAL, bool(re.search(r"[.\[]", name))
    if port := re.fullmatch(r"(\d+)/(.*)/(.*)", name):
        own = int(port[1]) == depth
        role, name = (Role.OWN_PORT, port[3]) if own else (Role.INNER_PORT, f"{port[2]}_{port[3]}")
    return Label(identifier(name), read_bits(net["bits"]), role, is_field, net["attributes"])


def identifier(name: str) -> str:
    """Letters, digits and single underscores, without the number that Amaranth gives a repeat."""
    plain = "_".join(re.findall(r"[A-Za-z0-9]+", re.sub(r"\$\d+", "", name)))
    return plain if plain[:1].isalpha() else f"n{plain}"


def escaped(name: str) -> str:
    """A name that others depend on, in a form that Verilog accepts."""
    return name if re.fullmatch(r"[A-Za-z_]\w*", name) and name not in KEYWORDS else f"\\{name} "
