"""A design's modules, each different one written once."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from phaseface.errors import InputError
from phaseface_hw.export.writer.cells import (
    REGISTERS,
    REPORTS,
    Bit,
    Bits,
    Cell,
    Demand,
    Json,
    fresh,
    merge_twins,
    naturally,
    read_bits,
    read_cells,
)
from phaseface_hw.export.writer.expressions import attributes, constant, literal, message, span
from phaseface_hw.export.writer.memories import Memory, simulation_only
from phaseface_hw.export.writer.names import Names, Role, escaped, identifier
from phaseface_hw.export.writer.wires import Wires

# Icarus would wait for a command after $stop, and $finish would report success.
_STOP = ["`ifdef __ICARUS__", "$finish_and_return(1);", "`else", "$stop;", "`endif"]


class Port(NamedTuple):
    """A module's port, in that module's own nets."""

    name: str
    direction: str
    bits: Bits


def write_design(netlist: Json, top: str) -> str:
    """The Verilog of ``top``, after the modules that it needs, whose names all begin with its."""
    modules, written = netlist["modules"], dict[str, str]()

    def write(key: str, path: tuple[str, ...]) -> tuple[str, list[Port]]:
        merge_twins(modules[key])
        cells = list(read_cells(modules[key]))
        for cell in cells:
            if cell.kind in modules:
                inner = modules[cell.kind]
                cell.kind, ports = write(cell.kind, (*path, cell.name))
                _connect(cell, inner, ports)
        module = _Module(modules[key], cells, depth=len(path))
        body = module.text()
        if body not in written:
            stem = "__".join([top, *(identifier(each).rstrip("0123456789_") for each in path)])
            repeats = sum(bool(re.fullmatch(rf"{stem}(_\d+)?", x)) for x in written.values())
            written[body] = f"{stem}_{repeats + 1}" if repeats else stem
        return written[body], module.ports

    write(top, ())
    return "\n".join(f"module {name}{body}" for body, name in written.items())


def _connect(instance: Cell, inner: Json, ports: list[Port]) -> None:
    """Move an instance's connections from the netlist's ports to those that were written."""
    sources: dict[Bit, Bit] = {"0": "0", "1": "1"}
    sinks: dict[Bit, list[Bit]] = defaultdict(list)
    for name, port in inner["ports"].items():
        for bit, outer in zip(read_bits(port["bits"]), instance.inputs[name], strict=True):
            if port["direction"] == "input":
                sources[bit] = outer
            else:
                sinks[bit].append(outer)
    instance.inputs = {
        name: tuple(sources[bit] for bit in bits) for name, way, bits in ports if way == "input"
    }
    instance.outputs = {
        name: tuple(sinks[bit].pop(0) if sinks[bit] else fresh(1)[0] for bit in bits)
        for name, way, bits in ports
        if way == "output"
    }


class _Module:
    def __init__(self, module: Json, cells: list[Cell], *, depth: int) -> None:
        self._names = names = Names(module, depth)
        given = [Port(k, x["direction"], read_bits(x["bits"])) for k, x in module["ports"].items()]
        if any(port.direction == "inout" for port in given):
            raise InputError("a core cannot have a bidirectional port")
        outputs = [port for port in given if port.direction == "output"]
        if depth:
            outputs += self._unread_outputs(given)
            outputs = self._regroup(outputs, "output", set(chain(*(x.bits for x in outputs))))

        demand, self._kept = Demand(cells), [x for x in names.labels if "keep" in x.attributes]
        instances = [cell for cell in cells if cell.is_instance]
        demand.add(chain(*(x.bits for x in outputs), *(x.bits for x in self._kept)), instances)
        self._hardware = [cell for cell in cells if cell in demand.widths]
        reports = [cell for cell in cells if cell.kind in REPORTS]
        for cell in reports:
            clock = (cell.inputs["TRG"] or tuple(names.resets))[0]
            cell.inputs |= {"CLK": (clock,), "RESET": (names.resets[clock],)}
        hardware = set(self._hardware)
        demand.add(cells=reports)
        demand.trim()
        self._checks = [cell for cell in cells if cell in demand.widths and cell not in hardware]

        if depth:
            self.ports = self._regroup(given, "input", demand.bits) + outputs
        else:
            self.ports = [x._replace(name=names.reserve(x.name)) for x in given if x.bits]
        driven = {port.name: port.bits for port in self.ports if port.direction == "output"}
        self._wires = Wires(names, demand.widths, driven)
        self._registered: dict[str, str] = {}

    def _unread_outputs(self, given: list[Port]) -> list[Port]:
        """Amaranth leaves these out, which would make instances of one component differ."""
        members = (each.bits for each in self._names.labels if each.role is Role.OWN_PORT)
        known = {"0", "1", *chain(*(port.bits for port in given))}
        unread = dict.fromkeys(bit for bit in chain(*members) if bit not in known)
        return [Port("", "output", tuple(unread))]

    def _regroup(self, given: list[Port], direction: str, needed: set[Bit]) -> list[Port]:
        """Amaranth cuts ports wherever their drivers end. These follow the component's members."""
        given = [port for port in given if port.direction == direction]
        due = Counter(bit for port in given for bit in port.bits if bit in needed)
        crossing, ports = {"0", "1", *chain(*(port.bits for port in given))}, []
        for each in sorted(self._names.labels, key=lambda x: (x.is_field, x.role != Role.OWN_PORT)):
            is_wanted = any(due[bit] > 0 for bit in each.bits if isinstance(bit, int))
            if is_wanted and crossing.issuperset(each.bits):
                ports.append(Port(self._names.claim(each.name), direction, each.bits))
                due.subtract(each.bits)
        for port in given:
            if bits := tuple(bit for bit in port.bits if due[bit] > 0):
                ports.append(Port(self._names.claim(self._names.near(bits)), direction, bits))
                due.subtract(bits)
        return sorted(ports, key=lambda x: (x.name not in ("clk", "rst"), naturally(x.name)))

    def text(self) -> str:
        """Everything after the module's name."""
        wires = self._wires
        for name, direction, bits in self.ports:
            if direction == "input":
                wires.place(name, bits)
        self._write(self._hardware)
        for each in self._kept:
            wires.text(each.bits, each.name)
        for name, direction, bits in self.ports:
            if direction == "output":
                value = wires.text(bits, name)
                wires.lines += [] if wires.is_on(name, bits) else [f"assign {name} = {value};"]
        hardware, wires.lines = wires.lines, []
        self._write(self._checks)
        lines = [*hardware, *simulation_only(wires.lines)]
        ports = ",\n".join(
            f"  {direction} " + self._registered.get(name, f"wire {span(len(bits))}{name}")
            for name, direction, bits in self.ports
        )
        body = "".join(f"{line}\n" if line[0] == "`" else f"  {line}\n" for line in lines)
        return f"(\n{ports}\n);\n{body}endmodule\n"

    def _write(self, cells: list[Cell]) -> None:
        """Declare what holds state, and then write each such cell after the logic that it needs."""
        names, wires = self._names, self._wires
        instances = {cell: names.claim(cell.name) for cell in cells if cell.is_instance}
        memories = [
            Memory(cell, names.claim(cell.name), wires) for cell in cells if cell.kind == "$mem_v2"
        ]
        registers = {cell: self._declare(cell) for cell in cells if cell.kind in REGISTERS}
        for cell, name in instances.items():
            for port, bits in cell.outputs.items():
                self._declare_wire(f"{name}_{port}", bits)
        for cell, name in instances.items():  # a foreign module's ports have no known direction
            for port, bits in cell.inputs.items():
                if loose := tuple(bit for bit in bits if not wires.is_placed(bit)):
                    self._declare_wire(f"{name}_{port}", loose)
        for cell, name in registers.items():
            self._register(cell, name)
        for memory in memories:
            memory.write()
        for cell, name in instances.items():
            self._instance(cell, name)
        self._reports([cell for cell in cells if cell.kind in REPORTS])

    def _declare_wire(self, wish: str, bits: Bits) -> None:
        if ports := [x.name for x in self.ports if x.bits == bits and x.direction == "output"]:
            self._wires.place(ports[0], bits)
        else:
            self._wires.place(name := self._names.claim(wish), bits)
            self._wires.lines.append(f"wire {span(len(bits))}{name};")

    def _declare(self, register: Cell) -> str:
        bits = register.result
        name, is_port = self._wires.name(bits, self._names.near(bits))
        first = constant(tuple(self._names.initial.get(bit, "0") for bit in bits))
        declaration = f"reg {span(len(bits))}{name} = {first}"
        if is_port:
            self._registered[name] = declaration
        else:
            self._wires.lines += [*self._wires.attributes(bits), f"{declaration};"]
        return name

    def _register(self, cell: Cell, name: str) -> None:
        edge = "posedge" if cell.number("CLK_POLARITY") else "negedge"
        events = f"{edge} {self._wires.text(cell.inputs['CLK'], name)}"
        lines = list(self._update(name, cell.result, cell.inputs["D"]))
        if cell.kind == "$adff":
            reset = self._wires.text(cell.inputs["ARST"], name)
            high = cell.number("ARST_POLARITY")
            first = constant(tuple(cell.parameters["ARST_VALUE"][::-1]))
            events += f", {'posedge' if high else 'negedge'} {reset}"
            clears = f"if ({reset if high else f'!({reset})'}) {name} <= {first};"
            lines = [clears, *_guarded("else", lines)]
        if len(lines) == 1:
            self._wires.lines.append(f"always @({events}) {lines[0]}")
        elif lines:
            self._wires.lines += [f"always @({events})", *(f"  {line}" for line in lines)]

    def _update(self, name: str, held: Bits, value: Bits) -> Iterator[str]:
        """The statement that gives a register its next ``value``, with the source's branches."""
        wires, start = self._wires, "if"
        while branch := wires.branch(value):
            select = wires.expression(branch["S"], name)
            condition, chosen, value = select.text, branch["B"], branch["A"]
            if chosen == held:
                condition, chosen, value = f"!{select.within('$not')}", value, chosen
            yield from _guarded(f"{start} ({condition})", list(self._update(name, held, chosen)))
            start = "else if"
        if value != held:
            otherwise = "" if start == "if" else "else "
            yield f"{otherwise}{name} <= {wires.text(value, name, like=held)};"

    def _instance(self, cell: Cell, name: str) -> None:
        settings = []
        for key, value in cell.parameters.items():
            parameter, _, kind = key.partition("/")
            text = value.strip() if kind == "real" else literal(value, signed=kind == "signed")
            settings.append(f".{escaped(parameter)}({text})")
        connections = [
            f"  .{escaped(port)}({self._wires.text(bits, f'{name}_{port}')}),"
            for port, bits in (cell.inputs | cell.outputs).items()
            if bits
        ]
        connections[-1:] = [last.removesuffix(",") for last in connections[-1:]]
        module = escaped(cell.kind) + (f" #({', '.join(settings)})" if settings else "")
        self._wires.lines += [
            *attributes(cell.attributes),
            f"{module} {name} (",
            *connections,
            ");",
        ]

    def _reports(self, cells: list[Cell]) -> None:
        """Assertions and prints, which are silent until a reset has come and gone."""
        wires, armed = self._wires, dict[Bits, str]()

        def text(bits: Bits) -> str:
            return wires.expression(bits, "check").within("$and")

        for cell in cells:
            if cell.parameters.get("FLAVOR") == "cover":
                continue
            edge = (
                "negedge" if cell.inputs["TRG"] and not cell.number("TRG_POLARITY") else "posedge"
            )
            always, reset = f"always @({edge} {text(cell.inputs['CLK'])})", cell.inputs["RESET"]
            if reset not in armed:
                flag, level = self._names.claim("was_reset"), text(reset)
                armed[reset] = self._names.claim("checking")
                wires.lines += [
                    f"reg {flag} = 1'b{int(reset == ('0',))};",
                    f"{always} if ({level}) {flag} <= 1'b1;",
                    f"wire {armed[reset]} = {flag} & ~{level};",
                ]
            terms = [armed[reset], *([text(cell.inputs["EN"])] * (cell.inputs["EN"] != ("1",)))]
            if cell.kind == "$print":
                actions = [f"$write({message(cell, text)});"]
            else:
                terms.append("!" + wires.expression(cell.inputs["A"], "check").within("$not"))
                said = message(cell, text, before="Assertion failed in %m: ")
                actions = [f"$display({said});", *_STOP]
            wires.lines += _guarded(f"{always} if ({' && '.join(terms)})", actions)


def _guarded(head: str, lines: list[str]) -> list[str]:
    """``head`` and a statement. An inner ``if`` is enclosed, so that no ``else`` can stray."""
    if len(lines) == 1 and not lines[0].startswith("if ("):
        return [f"{head} {lines[0]}"]
    return [f"{head} begin", *(line if line[0] == "`" else f"  {line}" for line in lines), "end"]
